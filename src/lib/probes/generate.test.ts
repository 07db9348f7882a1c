import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { expectClose, tiny, TINY } from '../../../tests/support/tiny';
import { draw, generate } from './generate';

test.each(TINY)('%s continues as PyTorch does, under interventions', async (name) => {
	const { model, expected, experiment } = await tiny(name);
	const { samples } = await generate(model, {
		experiment: experiment(['unequal'], { interventions: expected.mixed }),
		settings: { samples: 1, tokens: 8, temperature: 0 }
	});
	expect(samples.map(([sample]) => sample.ids)).toEqual(expected.greedy);
});

test('a sample depends on the seed and its number, not on what is packed beside it', async () => {
	const { model, experiment } = await tiny('llama-bf16');
	const run = async (samples, seed) =>
		(
			await generate(model, {
				experiment: experiment(['pair'], { seed }),
				settings: { samples, tokens: 6, temperature: 0.7 }
			})
		).samples;
	const many = await run(11, 1);
	expect(await run(2, 1)).toEqual(many.map((group) => group.slice(0, 2)));
	expect(await run(11, 2)).not.toEqual(many);
	expect(new Set(many[0].map(({ text }) => text)).size).toBe(11);
});

test.each([0.5, 1, 2])(
	'tokens are drawn in proportion to their probability at temperature %d',
	async (temperature) => {
		const { engine, architecture } = (await tiny('llama-bf16')).model;
		const reads = [{ layer: architecture.layers - 1, site: 'resid_post', position: 1 }];
		const [streams] = await engine.run([{ sequence: { tokens: [5, 9], edits: [] }, reads }]);
		const [weights] = await engine.predict(streams, (row) =>
			Array.from(row, (x) => Math.exp(x / temperature))
		);
		const counts = weights.map(() => 0);
		const drawAll = (logProbs, _, blocks) =>
			range(4600).forEach((i) => counts[draw(logProbs, blocks, (i + 0.5) / 4600)]++);
		await engine.predict(streams, drawAll, temperature);
		expectClose(
			counts,
			weights.map((weight) => (4600 * weight) / sum(weights)),
			1.5
		);
	}
);

test('settings out of range are refused', async () => {
	const { model, experiment } = await tiny('gpt2-f32');
	const settings = { samples: 1, tokens: 1000, temperature: 1 };
	await expect(generate(model, { experiment: experiment(['pair']), settings })).rejects.toThrow(
		/tokens to a whole number from 1 to 100/
	);
});
