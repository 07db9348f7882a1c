import { describe, expect, test } from 'vitest';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { gapOf } from '../gap';
import { lossesOf } from '../loss';
import { score } from '../score';
import { answerReadings, gapReadings, lossReadings, partsInLayer } from './slopes';

const TEXT = 'The cause of the pain is not known.';
const slopeOf = (up, down) => (up - down) / 0.02;

describe.each([
	['gpt2-f32', 'mlp_post', 'neuron'],
	['llama-f16', 'z', 'head'],
	['bert-f32', 'mlp_post', 'neuron']
])('in %s, at %s', async (name, site, field) => {
	const { model, experiment, expected } = await tiny(name);
	const space = { site, lowest: 1 };
	const part = 3;
	const scaled = (by) => [{ kind: 'scale', site, layer: 1, [field]: part, factor: 0.6 * by }];
	// Unequal lengths, and in the causal models an answer of several tokens.
	const pair = (by) =>
		experiment(['unequal'], { answers: expected.answers.slice(0, 2), interventions: scaled(by) });

	test('the slopes of answers and gaps are those of finite differences, around a scale that is not 1', async () => {
		const [[up], [here], [down]] = [
			await score(model, pair(1.01)),
			await score(model, pair(1)),
			await score(model, pair(0.99))
		];
		const [answers] = await answerReadings(model, space, pair(1));
		expect(answers[0][0].slopes).toHaveLength((model.architecture.layers - 1) * partsInLayer(model, site));
		expectClose(
			answers.flat().map(({ value }) => value),
			here.flat()
		);
		const slopes = up.flat().map((value, i) => slopeOf(value, down.flat()[i]));
		expect(Math.max(...slopes.map(Math.abs))).toBeGreaterThan(0.003);
		expectClose(
			answers.flat().map((reading) => reading.slopes[part]),
			slopes,
			5e-4
		);
		const [gap] = await gapReadings(model, space, pair(1));
		expectClose([gap.value, gap.slopes[part]], [gapOf(here), slopeOf(gapOf(up), gapOf(down))], 5e-4);
	});

	test('so is the slope of the loss', async () => {
		const at = async (by) => (await lossReadings(model, space, [TEXT], scaled(by))).readings[0];
		const [up, here, down] = [await at(1.01), await at(1), await at(0.99)];
		expectClose(here.slopes[part], slopeOf(up.value, down.value), 5e-4);
		if (!model.architecture.bidirectional)
			expectClose(here.value, (await lossesOf(model, [TEXT], scaled(1)))[0].loss);
	});
});
