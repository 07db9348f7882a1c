import { describe, expect, test } from 'vitest';
import { fixture } from '../../../../tests/support/tiny';
import { Tokenizer } from './tokenizer';

const { prompts, answers, tokenizers } = fixture('continuations.json');

describe.each(tokenizers)('$name with $changes.pre_tokenizer', ({ name, changes, ids }) => {
	const tokenizer = new Tokenizer({ ...fixture(`${name}/tokenizer.json`), ...changes }, {});
	const after = (texts, answer) =>
		tokenizer.encodeContinuation(
			texts.map((text) => tokenizer.encodePrompt(text)),
			answer
		);

	test('an answer has the tokens that Python’s tokenizers give it inside the whole text', () => {
		for (const [p, prompt] of prompts.entries())
			for (const [a, answer] of answers.entries())
				if (ids[p][a]) expect(after([prompt], answer), prompt + answer).toEqual(ids[p][a]);
	});

	test('an answer that would merge with a prompt’s last token is spelled exactly', () => {
		for (const texts of [['The cause is '], ['The cause is ', 'The cause:'], ['The cause is pa']])
			for (const answer of ['anxiety', 'in']) expect(tokenizer.decode(after(texts, answer))).toBe(answer);
	});
});
