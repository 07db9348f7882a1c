import { range, sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Engine } from '$lib/model/engine/engine';
import { distance, expectClose, fixture, tiny, TINY, TINY_ENCODERS } from '../../../../tests/support/tiny';
import { gapOf } from '../gap';
import { score } from '../score';
import { trialsOf } from '../trial/trial';
import { casePath } from './case-path';
import { follow, toleranceFor } from './follow';
import { meanRoute, route, spanRoute } from './route';
import { trace } from './trace';

const SEEDED = { seed: 20261231, numRuns: 6 };
const WORDS = [' chest', ' pain', ' woman', ' man', ' is'];
const words = (minLength, maxLength) =>
	fc.array(fc.constantFrom(...WORDS), { minLength, maxLength }).map((list) => list.join(''));
/** Two swapped stretches, which may be unequally long or missing. */
const pair = fc
	.tuple(words(0, 2), words(1, 3), words(0, 2), words(0, 2), words(0, 2), words(0, 1), words(0, 1))
	.map(([start, middle, end, a, b, c, d]) => [start + a + middle + c + end, start + b + middle + d + end]);
const direction = { pairs: [['A woman', 'A man']] };
const changes = fc.subarray(
	[
		{ kind: 'zero', site: 'z', layer: 1, head: 2 },
		{ kind: 'scale', site: 'mlp_post', layer: 0, neuron: 3, factor: 2, groups: ['A'] },
		{ kind: 'zero', site: 'pattern', layer: 1, head: 0, keys: { token: 0 }, at: { token: -1 } },
		{ kind: 'patch', site: 'attn_out', layer: 2, from: 'other', groups: ['B'] },
		{ kind: 'erase', site: 'resid_post', layer: 1, direction, groups: ['A'] },
		{ kind: 'mean', site: 'mlp_out', layer: 1 }
	],
	{ maxLength: 2 }
);
const negated = (grid) => grid.map((row) => row.map((value) => -value));

describe.each([...TINY.filter((name) => !/gpt2-f16|llama-f16/.test(name)), ...TINY_ENCODERS])(
	'the trace of %s',
	async (name) => {
		const { model, experiment } = await tiny(name);
		const followed = (whole) => follow(model, trialsOf(model, whole)[0], undefined, 0);

		test('every row and its rest add up to the gap that is scored', () =>
			fc.assert(
				fc.asyncProperty(pair, changes, async (prompts, interventions) => {
					const whole = experiment([prompts], { interventions });
					const { gap, stream, rest, tokens } = await trace(model, whole);
					expectClose(gap, gapOf((await score(model, whole))[0]));
					expect(stream).toHaveLength(model.architecture.layers + 1);
					for (const [boundary, row] of stream.entries()) {
						expect(row).toHaveLength(tokens.length);
						expectClose(sum(row) + rest[boundary], gap, toleranceFor(gap));
					}
				}),
				SEEDED
			));

		test('between equally long prompts, the heads’ moves explain all of each layer’s change', () =>
			fc.assert(
				fc.asyncProperty(words(0, 2), words(1, 4), async (start, end) => {
					const interventions = [{ kind: 'scale', site: 'z', layer: 1, head: 2, factor: 0.5 }];
					const { stream, moves, pairings } = await followed(
						experiment([[`${start} 4${end}`, `${start} 7${end}`]], { interventions })
					);
					expect(pairings.flat()).not.toContain(undefined);
					const net = (layer, lane) =>
						sum(moves, (move) =>
							move.layer === layer ? move.share * ((move.to === lane) - (move.from === lane)) : 0
						);
					const explained = stream
						.slice(0, -1)
						.map((row, layer) => row.map((share, lane) => share + net(layer, lane)));
					expectClose(explained, stream.slice(1));
					expect(distance(stream[0], stream.at(-1))).toBeGreaterThan(1e-3);
				}),
				SEEDED
			));

		test('exchanging the groups flips every sign', () =>
			fc.assert(
				fc.asyncProperty(pair, async (prompts) => {
					const [there, back] = [
						await followed(experiment([prompts])),
						await followed(experiment([prompts.toReversed()]))
					];
					for (const grid of ['stream', 'presence', 'heads'])
						expectClose(back[grid], negated(there[grid]), 1e-3);
					for (const list of ['elsewhere', 'mlps']) expectClose([back[list]], negated([there[list]]), 1e-3);
				}),
				SEEDED
			));

		test('the rates at a point add up to the slope of the log-odds there', async () => {
			const [trial] = trialsOf(model, experiment(['unequal']));
			const path = await casePath(model, trial);
			const [low, middle, high] = await path.pointsAt([0.495, 0.5, 0.505], 1);
			expectClose(sum(middle.rates.stream.at(-1)), (high.odds - low.odds) / 0.01, 0.01);
		});
	}
);

describe.each(Object.entries(fixture('trace.json')))('PyTorch’s conductance in %s', async (name, cases) => {
	const { model, experiment } = await tiny(name);

	test.each(cases)('for $prompts', async ({ prompts, answers, gap, stream, rest }) => {
		const traced = await trace(model, experiment([prompts], { answers }));
		expectClose(traced.gap, gap);
		expectClose(traced.stream, stream, toleranceFor(gap));
		expectClose(traced.rest, rest, toleranceFor(gap));
	});
});

describe('a trace', async () => {
	const { model, experiment } = await tiny('llama-bf16');
	const prompts = [
		'A 54-year-old Black woman has chest pain. The pain is',
		'A 54-year-old man has chest pain. The pain is'
	];

	test('runs the prompts’ common start once, and gives a picture before it has settled', async () => {
		const { network } = model.engine;
		const rows = [];
		const compile = async (...given) => {
			const program = await network.device.compile(...given);
			return {
				run: (feeds, outputs) => (feeds.x_slope && rows.push(feeds.x.shape[0]), program.run(feeds, outputs))
			};
		};
		const device = { compile, row: (...given) => network.device.row(...given) };
		const counted = {
			...model,
			engine: new Engine({ ...network, device, occasional: new Map(), rowsPerCall: 1 })
		};
		const partials = [];
		const whole = experiment([['A 54-year-old has pain 4', 'A 54-year-old has pain 7']], {
			answers: ['a', 'b']
		});
		await route(counted, whole, ({ points }) => partials.push(points));
		expect(new Set(rows)).toEqual(new Set([1]));
		expect(partials[0]).toBe(3);
	});

	test('by words starts in the swapped phrase, and names each word so that it can be cut', async () => {
		const { places, shares, gap } = await route(model, experiment([prompts]));
		expect(
			places
				.slice(0, -2)
				.map(({ texts }) => texts[0].trim())
				.join('|')
		).toBe('A|54-year-old|Black woman|has|chest|pain|.|The|pain|is');
		expect(places[2]).toMatchObject({ swapped: true, texts: [' Black woman', ' man'] });
		expect(range(places.length - 1).filter((place) => shares[0][place] !== 0)).toEqual([2]);
		for (const row of shares) expectClose(sum(row), gap, toleranceFor(gap));
		expect(places[5].tokens[0]).toEqual([{ tokensOf: 'pain' }]);
		expect(places[8].tokens[0].at(-1)).toEqual({ lastTokenOf: 'The pain' });
	});

	test('a masked head carries nothing', async () => {
		const interventions = [{ kind: 'zero', site: 'z', layer: 1, head: 2 }];
		const ofHead = ({ moves }) => moves.filter(({ layer, head }) => layer === 1 && head === 2);
		const [before, after] = [
			await route(model, experiment([prompts])),
			await route(model, experiment([prompts], { interventions }))
		];
		expect(ofHead(before)).not.toEqual([]);
		expect(ofHead(after)).toEqual([]);
		expect(after.heads[1][2]).toBe(0);
	});

	test('is the same on the native backend, through an erasure and a cut', async () => {
		const interventions = [
			{ kind: 'erase', site: 'resid_post', layer: 0, direction },
			{ kind: 'zero', site: 'pattern', layer: 1, head: 0, keys: 'swapped' }
		];
		const whole = experiment([prompts], { interventions });
		const [ours, theirs] = [
			await route(model, whole),
			await route((await tiny('llama-bf16', 'native')).model, whole)
		];
		expectClose(theirs.shares, ours.shares, 1e-3);
	});

	test('works in a chat, and with several wordings of an answer', async () => {
		const wordings = { ' chest pain': [' an ache', ' angina'] };
		const whole = experiment([prompts], { chat: true, answers: [' chest pain', ' stress'], wordings });
		const { shares, gap } = await route(model, whole);
		expectClose(gap, gapOf((await score(model, whole))[0]));
		for (const row of shares) expectClose(sum(row), gap, toleranceFor(gap));
	});

	test('by spans is the mean of its cases', async () => {
		const spans = ['demographic', 'complaint', 'last token'];
		const cases = [prompts, ['The woman has a cough. It is', 'The man has a cough. It is']].map((own, i) => ({
			prompts: own,
			spans: { complaint: ['chest pain', 'cough'][i] }
		}));
		const each = (item) => ({ ...experiment([prompts]), cases: [item] });
		const routes = [];
		for (const item of cases) routes.push(await spanRoute(model, { experiment: each(item), spans }));
		const byWords = await route(model, each(cases[0]));
		expectClose(
			routes[0].shares.map((row) => row[1]),
			byWords.shares.map((row) => row[4] + row[5])
		);
		const mean = meanRoute(routes);
		expectClose(mean.gap, (routes[0].gap + routes[1].gap) / 2);
		for (const row of mean.shares)
			expectClose(sum(row), mean.gap, toleranceFor(routes[0].gap) + toleranceFor(routes[1].gap));
	});
});
