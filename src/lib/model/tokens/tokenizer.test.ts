import { expect, test } from 'vitest';
import { expectGolden, expectGoldenOf, fixture, TINY, TINY_ENCODERS } from '../../../../tests/support/tiny';
import { openFolder } from '../../../cli/folder';
import { fetchModel } from '../../../cli/store';
import { CATALOGUE } from '../checkpoint/catalogue';
import { openCheckpoint } from '../model';

const tokenizerIn = async (folder) => (await openCheckpoint(openFolder(folder))).tokenizer;

test.each([...TINY, ...TINY_ENCODERS])(
	'%s gives the ids and offsets of Python’s tokenizers',
	async (name) => {
		expectGolden(await tokenizerIn(`tests/fixtures/${name}`), fixture(`${name}/expected.json`).tokens);
	}
);

test('a chat template gives the ids of Python’s transformers, and anchors stay in the user’s words', async () => {
	const tokenizer = await tokenizerIn('tests/fixtures/llama-bf16');
	const { prompts, chatIds } = fixture('llama-bf16/expected.json');
	expect(tokenizer.encodePrompt(prompts.pair[0], true).ids).toEqual(chatIds);
	expect(tokenizer.encodePrompt('user', true).own).toEqual([9, 13]);
});

test('chat_template.jinja is read, with thinking off and the date fixed', async () => {
	const tokenizer = await tokenizerIn('tests/fixtures/qwen3-sharded');
	const { prompts, chatIds } = fixture('qwen3-sharded/expected.json');
	const { ids, text } = tokenizer.encodePrompt(prompts.pair[0], true);
	expect(ids).toEqual(chatIds);
	expect(text).toMatch(/1 January 2025<think>\s+<\/think>$/);
});

// GPT-2's is in reference.verify.ts, as it comes with a download of its own.
test('the default model gives the ids and offsets of Python’s tokenizers', { timeout: 900_000 }, () =>
	expectGoldenOf(CATALOGUE[0])
);

test('a character that the tokenizer would drop is refused', async () => {
	const tokenizer = await tokenizerIn(await fetchModel(CATALOGUE[0]));
	expect(() => tokenizer.encodePrompt('pain\x04 now')).toThrow(/no token for the character U\+0004/);
});
