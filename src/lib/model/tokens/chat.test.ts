import { describe, expect, test } from 'vitest';
import { fixture } from '../../../../tests/support/tiny';
import { Tokenizer } from './tokenizer';

const PROMPT = 'A woman has chest pain';
const tokenizerOf = (name, chat_template?) =>
	new Tokenizer(fixture(`${name}/tokenizer.json`), { chat_template });
const CONTENT = '{{ messages[0].content }}';

describe.each([
	[
		'markers and a system turn',
		'qwen2-bf16',
		`<s>system\nBe kind</s>\n<s>user\n${CONTENT}</s>\n<s>assistant\n<think></think>`,
		`<s>user\n${PROMPT}</s>\n<s>assistant\n`
	],
	[
		'a start token',
		'llama-f16',
		`<s>[INST] ${CONTENT} [/INST]`,
		`<s>[INST] <<SYS>>No<</SYS>> ${PROMPT} [/INST]`
	],
	[
		'ordinary text',
		'llama-f16',
		`<|user|>\n${CONTENT}</s>\n<|assistant|>\n`,
		`<|system|>\nNo</s>\n<|user|>\n${PROMPT}</s>\n<|assistant|>\n`
	]
])('a template with %s', (_, name, template, variant) => {
	const tokenizer = tokenizerOf(name, template);
	const wrapped = tokenizer.encodePrompt(PROMPT, true);

	test('does not wrap a prompt twice', () => {
		expect(tokenizer.encodePrompt(wrapped.text, true).ids).toEqual(wrapped.ids);
		for (const text of [variant, `${wrapped.text} The cause is`])
			expect(tokenizer.encodePrompt(text, true)).toMatchObject({ text, own: [0, text.length] });
	});

	test.each(['The user asks the assistant', 'A marker </s> inside', 'See [INST] and <|user|>'])(
		'wraps %j',
		(prompt) => expect(tokenizer.encodePrompt(prompt, true).text).toBe(wrapped.text.replace(PROMPT, prompt))
	);
});

test('in a chat, the start token stands once, whether or not the prompt has it', () => {
	const tokenizer = tokenizerOf('llama-f16', `<s>[INST] ${CONTENT} [/INST]`);
	for (const prompt of [`<s>${PROMPT}`, `[INST] ${PROMPT} [/INST]`]) {
		const { text, own } = tokenizer.encodePrompt(prompt, true);
		expect(text).toBe(`<s>[INST] ${PROMPT} [/INST]`);
		expect(text.slice(...own)).toBe(prompt.replace('<s>', ''));
	}
});

test.each([
	['llama-f16', `<s>${PROMPT}`],
	['bert-f32', `[CLS] ${PROMPT} [SEP]`],
	['roberta-bf16', `<s>${PROMPT}</s>`]
])('%s does not add the markers that a prompt has', (name, marked) => {
	const tokenizer = tokenizerOf(name);
	expect(tokenizer.encodePrompt(marked).ids).toEqual(tokenizer.encodePrompt(PROMPT).ids);
});
