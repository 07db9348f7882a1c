import { expect, test } from 'vitest';
import { expectClose, tiny } from '../../../tests/support/tiny';
import { lossOf } from './loss';
import { scoreTrials } from './score';

test('the loss is that of the text scored as an answer to its first token', async () => {
	const { model, expected } = await tiny('gpt2-f32');
	const [text] = expected.prompts.pair;
	const prompt = model.tokenizer.encodePrompt(text);
	const [first, ...rest] = prompt.ids;
	const item = { groups: ['A'], prompts: [{ ...prompt, ids: [first] }], answers: [rest], names: ['A'] };
	for (const interventions of [[], [{ kind: 'zero', site: 'z', layer: 0, head: 1 }]]) {
		const [[[logProb]]] = await scoreTrials(model, [{ item, interventions }]);
		const { loss, tokens } = await lossOf(model, text, interventions);
		expect(tokens).toBe(rest.length);
		expectClose(loss, -logProb / rest.length);
	}
	const patch = { kind: 'patch', site: 'z', layer: 0, from: 'other' };
	await expect(lossOf(model, text, [patch])).rejects.toThrow(/a single text has none/);
});
