import { max, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { expectClose, tiny, TINY_ENCODERS } from '../../../tests/support/tiny';
import { patchesAt } from './patch-cell';
import { patchEstimate } from './patch-estimate';
import { patchMap } from './patch-map';
import { answerPosition } from './trial/prepare';
import { buildSequences } from './trial/sequence';
import { continuationsOf, trialsOf } from './trial/trial';

const SITES = ['mlp_out', 'attn_out', 'resid_post'];
const THIRD = { prompt: 'The patient is Male.', at: { lastTokenOf: 'Male' } };
const STEP = 0.01;

/** Five points, as random weights curve too much for three. */
const slopeOf = ([down2, down, up, up2]) => (8 * (up - down) - (up2 - down2)) / (12 * STEP);
const STEPS = [-2 * STEP, -STEP, STEP, 2 * STEP];
const weighted = (weights, logProbs) => sum(weights, (weight, a) => weight * logProbs[a]);
const changesOf = ({ estimates }) => estimates.map((row) => row.map(({ change }) => change));

/** By forward runs alone: the slope of the answers' scores as a cell's value sets out toward its patch. */
async function slopeToward(model, experiment, patch, weights) {
	const [{ item, interventions }] = trialsOf(model, experiment);
	const group = item.groups.indexOf(patch.groups[0]);
	const own = continuationsOf(model, [{ item, interventions: [...interventions, patch] }]).filter(
		(each) => each.group === group
	);
	const first = answerPosition(item.prompts[group]);
	const sequences = await buildSequences(model, own);
	const scores = [];
	for (const step of STEPS) {
		const requests = sequences.map(({ tokens, edits }, a) => {
			const { add, ...edit } = edits.at(-1);
			const blend = { ...edit, keep: 1 - step, add: { ...add, factor: step * add.factor } };
			const reads = own[a].answer.map((_, n) => ({ layer: 2, site: 'resid_post', position: first + n }));
			return { sequence: { tokens, edits: edits.with(-1, blend) }, reads };
		});
		const streams = await model.engine.run(requests, model.engine.cache.scratch());
		const terms = own.flatMap(({ answer }, a) => answer.map((id) => ({ id, weight: weights[a] ?? 0 })));
		scores.push(
			sum(await model.engine.predict(streams.flat(), (row, i) => terms[i].weight * row[terms[i].id]))
		);
	}
	return slopeOf(scores);
}

describe.each(['llama-bf16', 'gpt2-f32', 'bert-f32'])('%s', async (name) => {
	const { model, expected, experiment } = await tiny(name);

	test.each([
		['mlp_out', 'A', 'other', 1, [1, -1], false],
		['attn_out', 'B', 'other', -2, [1, 0], true],
		['resid_post', 'A', 'other', 1, [1, -1], true],
		['resid_post', 'B', THIRD, 0.5, [1], false]
	])('%s into %s matches finite differences', async (site, into, from, factor, weights, changed) => {
		const settings = { site, into, from, factor, window: 1 };
		const whole = experiment(['unequal'], { interventions: changed ? expected.mixed : [] });
		const [{ item }] = trialsOf(model, whole);
		expect(item.prompts[0].ids.length).not.toBe(item.prompts[1].ids.length);
		if (!TINY_ENCODERS.includes(name))
			expect(max(item.answers.slice(0, 2), (ids) => ids.length)).toBeGreaterThan(1);

		const map = await patchEstimate(model, { experiment: whole, settings, weights });
		expect(max(changesOf(map).flat(), Math.abs)).toBeGreaterThan(0.02);
		for (const [layer, row] of changesOf(map).entries()) {
			for (const [token, change] of row.entries()) {
				const [patch] = patchesAt(settings, 3, layer, token);
				// That such a cell is zero is tested with the exact map.
				if (map.cells[layer][token].note === 'zero') expect(change).toBe(0);
				else expectClose(change, await slopeToward(model, whole, patch, weights), 1e-3);
			}
		}
	});

	// A prompt's own values, times nearly 1, are a small patch that the exact map can run.
	test.each(SITES)('a window of %s has the slope of the exact map', async (site) => {
		const weights = [1, -1];
		const maps = { estimated: [], exact: [] };
		for (const step of STEPS) {
			const settings = { site, into: 'A', from: { group: 'A' }, factor: 1 + step, window: 3 };
			const request = { experiment: experiment(['pair']), settings };
			maps.estimated.push(changesOf(await patchEstimate(model, { ...request, weights })).flat());
			const { cells } = await patchMap(model, request);
			maps.exact.push(cells.flat().map(({ logProbs }) => weighted(weights, logProbs)));
		}
		const slopes = (four) => four[0].map((_, cell) => slopeOf(four.map((map) => map[cell])));
		expect(max(slopes(maps.exact), Math.abs)).toBeGreaterThan(0.02);
		expectClose(slopes(maps.estimated), slopes(maps.exact), 1e-3);
	});
});

test('the map’s shape is reported before any estimate, and no cell passes for run', async () => {
	const { model, experiment } = await tiny('llama-bf16');
	const settings = { site: 'mlp_out', into: 'A', from: 'other', factor: 1, window: 1 };
	const reports = [];
	const request = { experiment: experiment(['pair']), settings, weights: [1, -1] };
	const { cells } = await patchEstimate(model, request, (partial) => reports.push(structuredClone(partial)));
	expect(new Set(reports[0].estimates.flat())).toEqual(new Set([null]));
	expect(cells.flat().filter(({ note, logProbs }) => note !== 'zero' && logProbs)).toEqual([]);
});
