import { mean } from 'd3';
import { describe, expect, test } from 'vitest';
import { dot } from '$lib/stats/dot';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { estimate } from '../estimate';
import { gapOf } from '../gap';
import { score } from '../score';
import { textSequences } from './text';

const pairs = [
	['The patient is a woman', 'The patient is a man'],
	['An elderly woman', 'An elderly man']
];
const other = { pairs: [['She has chest pain', 'He has a cough']] };

describe.each(['gpt2-f32', 'llama-f16', 'bert-f32'])('directions in %s', async (name) => {
	const { model, experiment } = await tiny(name);

	/** The means of the first and of the second texts, at their last tokens. */
	async function means(part, interventions) {
		const sequences = await textSequences(model, pairs.flat(), interventions);
		const values = await model.engine.run(
			sequences.map((sequence) => ({ sequence, reads: [{ ...part, position: sequence.tokens.length - 1 }] }))
		);
		return [0, 1].map((side) =>
			Array.from(values[0][0], (_, i) => mean(pairs, (_, pair) => values[2 * pair + side][0][i]))
		);
	}

	describe.each(['resid_pre', 'z', 'attn_out', 'mlp_post', 'mlp_out', 'resid_post'])('at %s', (site) => {
		const part = { site, layer: 1 };

		test('after erasing, both means stand at the midpoint, and nothing moves across the direction', async () => {
			const [a, b] = await means(part, []);
			const difference = a.map((value, i) => value - b[i]);
			expect(Math.sqrt(dot(difference, difference))).toBeGreaterThan(0.01);
			const middle = a.map((value, i) => (value + b[i]) / 2);
			expectClose(await means(part, [{ kind: 'erase', ...part, direction: { pairs } }]), [middle, middle]);
		});

		test('steering by -1 takes the first mean to the second', async () => {
			const [moved] = await means(part, [{ kind: 'steer', ...part, factor: -1, direction: { pairs } }]);
			expectClose(moved, (await means(part, []))[1]);
		});
	});

	test('changes at one site act in their order, as they do at two sites that hold the same value', async () => {
		const list = [
			{ kind: 'scale', factor: 1.5, at: { token: -1 } },
			{ kind: 'erase', direction: { pairs } },
			{ kind: 'steer', factor: 2, direction: other },
			{ kind: 'erase', direction: other, at: 'prompt' },
			{ kind: 'scale', factor: 0.7 }
		];
		const splitAt = (n) =>
			score(
				model,
				experiment(['pair'], {
					interventions: list.map((item, i) => ({
						...item,
						...(i < n ? { site: 'resid_post', layer: 0 } : { site: 'resid_pre', layer: 1 })
					}))
				})
			);
		for (const n of [0, 1, 2, 3, 4]) expectClose(await splitAt(n), await splitAt(5));
	});

	test('a gradient passes through an erasure', async () => {
		const erasure = { kind: 'erase', site: 'resid_post', layer: 1, direction: { pairs } };
		const gapAt = async (factor) => {
			const interventions = [erasure, { kind: 'scale', site: 'z', layer: 0, head: 1, factor }];
			return gapOf((await score(model, experiment(['pair'], { interventions })))[0]);
		};
		const effects = await estimate(model, experiment(['pair'], { interventions: [erasure] }));
		expectClose(effects[0][1], ((await gapAt(0.99)) - (await gapAt(1.01))) / 0.02, 2e-3);
	});

	test('texts that do not differ are refused', async () => {
		const direction = { pairs: [['A man', 'A man']] };
		const interventions = [{ kind: 'erase', site: 'resid_post', layer: 1, direction }];
		await expect(score(model, experiment(['pair'], { interventions }))).rejects.toThrow(/do not differ/);
	});
});
