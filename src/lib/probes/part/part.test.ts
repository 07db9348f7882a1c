import { max, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { gapOf } from '../gap';
import { score } from '../score';
import { neuronWords } from './neuron-words';
import { neurons } from './neurons';
import { pushes } from './pushes';

describe.each(['gpt2-f32', 'llama-bf16', 'bert-f32'])('a part of %s', async (name) => {
	const { model, experiment } = await tiny(name);
	const gapUnder = async (...interventions) =>
		gapOf((await score(model, experiment(['pair'], { interventions })))[0]);

	test('the ranked neurons have the steepest slopes, and their effects are those that are scored', async () => {
		const { strongest, of } = await neurons(model, experiment(['pair']));
		expect(of).toBe(model.architecture.layers * model.architecture.dMlp);
		const slopeOf = async (part) =>
			((await gapUnder({ kind: 'scale', ...part, factor: 0.98 })) -
				(await gapUnder({ kind: 'scale', ...part, factor: 1.02 }))) /
			0.04;
		for (const { part, estimate, exact } of strongest.slice(0, 3)) {
			expectClose(exact, (await gapUnder({ kind: 'zero', ...part })) - (await gapUnder()));
			expectClose(estimate, await slopeOf(part), 2e-3);
		}
		const weakest = -max(strongest, ({ estimate }) => -Math.abs(estimate));
		for (const neuron of range(8)) {
			if (strongest.some(({ part }) => part.layer === 1 && part.neuron === neuron)) continue;
			expect(Math.abs(await slopeOf({ site: 'mlp_post', layer: 1, neuron }))).toBeLessThan(weakest + 2e-3);
		}
	});

	test('a neuron of random weights is given no words', async () => {
		const part = { site: 'mlp_post', layer: 1, neuron: 2 };
		expect(await neuronWords(model, { experiment: experiment(['pair']), part })).toMatchObject({
			promotes: [],
			suppresses: []
		});
	});
});

test('a word that is pushed up is likelier with the part than without, by the ratio that is scored', async () => {
	const { model, experiment } = await tiny('llama-bf16');
	const mask = { kind: 'zero', site: 'mlp_out', layer: 2 };
	const [, { up, down }] = await pushes(model, { experiment: experiment(['pair']), mask });
	for (const [list, sign] of [
		[up, 1],
		[down, -1]
	]) {
		const { text, ratio } = list.find((each) => /^[ a-z]+$/.test(each.text));
		const under = async (interventions) =>
			(await score(model, experiment(['pair'], { answers: [text], interventions })))[0][1][0];
		expectClose(Math.log(ratio), (await under([])) - (await under([mask])));
		expect(Math.sign(Math.log(ratio))).toBe(sign);
	}
});
