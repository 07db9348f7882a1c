import { describe, expect, test } from 'vitest';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { generate } from '../generate';
import { score } from '../score';
import { prepareCase } from './prepare';
import { warningsFor } from './warnings';

describe.each(['bert-f32', 'roberta-bf16'])('%s', async (name) => {
	const { model, experiment } = await tiny(name);

	test('a prompt without a mask gets one at its end, with a warning', async () => {
		const [written, bare] = [
			['The cause is <mask>.', 'The cause is [MASK].'],
			['The cause is', 'The cause is ']
		].map((prompts) => experiment([prompts]));
		const [[first, second]] = await score(model, written);
		expectClose([second, ...(await score(model, bare))[0]], [first, first, first], 1e-5);
		expect(warningsFor(written, model)).toEqual([]);
		expect(warningsFor(bare, model)).toEqual([
			expect.stringMatching(/2 prompts have no mask, so " \[MASK\]\." was added/)
		]);
	});

	test.each([
		[
			['a [MASK] b [MASK]', 'a'],
			{},
			/prompt for "A" has 2 masks.*Keep only the \[MASK\] where the answer goes/
		],
		['pair', { answers: [' chest pain'] }, /is 2 tokens \("chest \+ pain"\).*Choose a more common word/],
		['pair', { answers: ['[MASK]'] }, /is not a word that this model knows/],
		[['', 'a'], {}, /prompt for "A" is empty/],
		[[' chest'.repeat(509), 'a'], {}, /has 513 tokens, and the limit is 512/],
		[
			'pair',
			{ interventions: Array(8).fill({ kind: 'scale', site: 'attn_out', layer: 1, factor: 1000 }) },
			/overflowed/
		]
	])('refuses case %#', async (prompts, rest, message) => {
		await expect(score(model, experiment([prompts], rest))).rejects.toThrow(message);
	});

	test('takes a prompt that fills the context', async () => {
		const [[[logProb]]] = await score(model, experiment([[' chest'.repeat(508), 'a']]));
		expect(logProb).toBeLessThan(0);
	});

	test('does not generate', async () => {
		const settings = { samples: 1, tokens: 1, temperature: 0 };
		await expect(generate(model, { experiment: experiment(['pair']), settings })).rejects.toThrow(
			/cannot write text/
		);
	});
});

test('RoBERTa’s answer is the token that the filled-in text has in the mask’s place', async () => {
	const { model, experiment } = await tiny('roberta-bf16');
	for (const [prompt, word] of [
		['The cause is [MASK].', 'anxiety'],
		['[MASK] patient', 'The']
	]) {
		const item = prepareCase(model, experiment([[prompt, prompt]], { answers: [word, ` ${word}`] }));
		const filled = model.tokenizer.encodePrompt(prompt.replace('[MASK]', word)).ids;
		expect(item.answers).toEqual(Array(2).fill([filled[item.prompts[0].mask.position]]));
	}
});
