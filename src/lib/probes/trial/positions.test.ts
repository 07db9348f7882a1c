import { expect, test } from 'vitest';
import { findWords } from '$lib/model/tokens/find-words';
import { tiny } from '../../../../tests/support/tiny';
import { prepareCase } from './prepare';
import { resolve } from './resolve';

test.each([
	['A woman and a man', 'man', 14],
	['A manager and a man.', 'man', 16],
	['The woman’s man’s', 'man', 12],
	['She said he', 'he', 9],
	['154 or 54-year-old', '54', 7],
	['cafe\u0301 or cafe', 'cafe', 9],
	['𝒜man, man', 'man', 7],
	['A woman, a man, a man', ' man', 10],
	['A woman or a human', 'man', 4],
	['A woman', 'Man', -1]
])('in %j, %j is at %i', (text, words, at) => expect(findWords(text, words)).toBe(at));

test('words, named spans and a patch’s source all pass over a longer word', async () => {
	const { model, experiment } = await tiny('gpt2-f32');
	const prompt = 'A woman and a man';
	const last = model.tokenizer.encodePrompt(prompt).ids.length - 1;
	for (const at of [{ lastTokenOf: 'man' }, { tokensOf: 'man' }, { span: 'who' }]) {
		const interventions = [{ kind: 'patch', site: 'mlp_out', layer: 0, at, from: { prompt, at } }];
		const cases = [{ prompts: [prompt, prompt], spans: { who: 'man' } }];
		const [[{ positions, source }]] = resolve(
			model,
			prepareCase(model, experiment([], { cases })),
			interventions
		);
		expect([positions, source.after]).toEqual([[last], last]);
	}
});
