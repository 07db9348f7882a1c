import { describe, expect, test } from 'vitest';
import { backward } from '$lib/model/engine/backward';
import { expectClose, tiny, TINY, TINY_ENCODERS } from '../../../tests/support/tiny';
import { lossOf } from './loss';
import { textSequences } from './trial/text';

describe.each([...TINY, ...TINY_ENCODERS])('texts alone in %s', async (name) => {
	const { model, expected } = await tiny(name);

	test.each(expected.alone)('the loss matches PyTorch %#', async ({ longText, interventions, loss }) => {
		const actual = await lossOf(model, longText, interventions);
		expectClose(actual.loss, loss);
		expect(actual.tokens).toBe(
			model.tokenizer.encodePrompt(longText).ids.length - (TINY.includes(name) ? 1 : 2)
		);
	});

	test.each(expected.alone)(
		'final hidden states, and a gradient that starts from them, match PyTorch %#',
		async ({ texts, interventions, states, gradient }) => {
			const sequences = await textSequences(model, texts, interventions);
			const hidden = await model.engine.hiddenStates(sequences);
			expectClose(hidden, states);

			// The quantity is the sum of the states' sines. One text comes twice, so a pack shares its rows.
			const objectives = sequences.map((sequence, i) => ({
				sequence,
				hiddenGradients: hidden[i].map((state) => state.map(Math.cos))
			}));
			for (const packs of [[objectives], objectives.map((objective) => [objective])]) {
				const slopes = gradient.map((row) => row.map(() => 0));
				await backward(model.engine, packs, 'z', ({ layer, value, gradient }) =>
					value.forEach(
						(z, i) => (slopes[layer][Math.floor(i / model.architecture.dHead)] += z * gradient[i])
					)
				);
				expectClose(slopes, gradient);
			}
		}
	);
});

test('a text that cannot be scored is refused', async () => {
	const { model } = await tiny('gpt2-f32');
	await expect(lossOf(model, 'A', [])).rejects.toThrow(/too short to score/);
	const patch = { kind: 'patch', site: 'z', layer: 0, from: 'other' };
	await expect(lossOf(model, 'A man', [patch])).rejects.toThrow(/a single text has none/);
});
