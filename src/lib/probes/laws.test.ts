import { range, sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasHeads } from '$lib/experiment/part';
import { SITES } from '$lib/experiment/schema';
import { Engine } from '$lib/model/engine/engine';
import { distance, expectClose, tiny } from '../../../tests/support/tiny';
import { attention } from './attention';
import { score } from './score';
import { prepareCase } from './trial/prepare';

const SEEDED = { seed: 20261225, numRuns: 40 };

// Few words, so that prompts often share a start.
const text = fc
	.array(fc.constantFrom(' chest', ' pain', ' woman', ' é'), { minLength: 1, maxLength: 9 })
	.map((words) => words.join(''));
const pair = fc.tuple(text, text);
const target = fc
	.record({
		site: fc.constantFrom(...SITES),
		layer: fc.nat(2),
		head: fc.option(fc.nat(3), { nil: undefined }),
		at: fc.constantFrom(undefined, 'prompt', { token: -1 }, { token: 0 }),
		groups: fc.constantFrom(undefined, ['A'], ['B'])
	})
	.map((each) => ({ ...each, head: hasHeads(each.site) ? each.head : undefined }));
const action = fc.constantFrom(
	{ kind: 'zero' },
	{ kind: 'mean' },
	{ kind: 'scale', factor: 2 },
	{ kind: 'scale', factor: -0.5 },
	{ kind: 'patch', from: 'other' },
	{ kind: 'patch', factor: 2, from: { prompt: 'A man', at: { token: -1 } } }
);
const interventions = fc.array(
	fc
		.tuple(action, target)
		.map(([a, b]) => ({ ...a, ...b }))
		.filter(({ site, kind, from }) => site !== 'pattern' || (kind !== 'mean' && !from?.at)),
	{ maxLength: 4 }
);

describe.each(['gpt2-f32', 'llama-f16', 'bert-f32'])('laws of %s', async (name) => {
	const { model, expected, experiment } = await tiny(name);
	const { bidirectional } = model.architecture;
	const answers = fc.array(bidirectional ? fc.constantFrom(...expected.answers) : text, {
		minLength: 1,
		maxLength: 3
	});
	const withEngine = (changes, cacheBytes) => {
		const { network } = model.engine;
		return {
			...model,
			engine: new Engine({ ...network, ...changes }, cacheBytes)
		};
	};

	/** One answer of one case at a time, each on an engine that has seen nothing. */
	async function plainly(whole) {
		const result = [];
		for (const item of whole.cases) {
			const columns = [];
			for (const answer of whole.answers) {
				columns.push((await score(withEngine({}), { ...whole, cases: [item], answers: [answer] }))[0]);
			}
			result.push(whole.groups.map((_, group) => columns.map((column) => column[group][0])));
		}
		return result;
	}

	test('scaling by one and patching a prompt with itself change nothing', () =>
		fc.assert(
			fc.asyncProperty(pair, answers, target, async (prompts, answers, part) => {
				const untouched = await score(model, experiment([prompts], { answers }));
				for (const idle of [
					{ ...part, kind: 'scale', factor: 1 },
					{ ...part, kind: 'patch', groups: ['A'], from: { group: 'A' } },
					{ ...part, kind: 'patch', groups: ['B'], from: { prompt: prompts[1] } }
				]) {
					expectClose(
						await score(model, experiment([prompts], { answers, interventions: [idle] })),
						untouched
					);
				}
			}),
			SEEDED
		));

	test('a prompt scores the same alone as beside another', () =>
		fc.assert(
			fc.asyncProperty(pair, answers, async (prompts, answers) => {
				const [together] = await score(model, experiment([prompts], { answers }));
				for (const [group, prompt] of prompts.entries()) {
					const [[alone]] = await score(withEngine({}), experiment([[prompt]], { answers, groups: ['A'] }));
					expectClose(together[group], alone);
				}
			}),
			SEEDED
		));

	test.each([
		['packed, shared and resumed from earlier runs', {}, undefined],
		['cut into calls of three rows', { rowsPerCall: 3 }, undefined],
		['with a cache that keeps almost nothing', { rowsPerCall: 7 }, 30_000]
	])('runs that are %s equal plain runs', (_, changes, cacheBytes) => {
		const reused = withEngine(changes, cacheBytes);
		return fc.assert(
			fc.asyncProperty(
				fc.array(pair, { minLength: 1, maxLength: 3 }),
				answers,
				interventions,
				async (cases, answers, list) => {
					for (const interventions of [list.slice(1), list]) {
						const whole = experiment(cases, { answers, interventions });
						expectClose(await score(reused, whole), await plainly(whole));
					}
				}
			),
			SEEDED
		);
	});

	test('a run that is interrupted by another, or cancelled and repeated, equals the plain run', () =>
		fc.assert(
			fc.asyncProperty(
				pair,
				interventions,
				fc.nat(5),
				fc.boolean(),
				async (prompts, interventions, when, cancel) => {
					const [whole, urgent] = [experiment([prompts], { interventions }), experiment([prompts])];
					let pauses = 0;
					const pause = async () => {
						if (pauses++ !== when) return;
						expectClose(await score(shared, urgent), await plainly(urgent));
						if (cancel) throw 'cancelled';
					};
					const shared = withEngine({ pause, rowsPerCall: 8 }, 30_000);
					const result = await score(shared, whole).catch((error) =>
						error === 'cancelled' ? score(shared, whole) : Promise.reject(error)
					);
					expectClose(result, await plainly(whole));
				}
			),
			SEEDED
		));

	test('masking a head leaves its own pattern as it was', async () => {
		const masked = experiment(['pair'], { interventions: [{ kind: 'zero', site: 'z', layer: 1, head: 2 }] });
		const own = await attention(model, { experiment: masked, layer: 1, head: 2 });
		expectClose(own.after, own.before, 1e-6);
		const later = await attention(model, { experiment: masked, layer: 2, head: 2 });
		expect(later.after).not.toEqual(later.before);
	});

	test('a patched pattern’s rows sum to one, whatever the lengths', () =>
		fc.assert(
			fc.asyncProperty(pair, async (prompts) => {
				const interventions = [{ kind: 'patch', site: 'pattern', layer: 1, from: 'other' }];
				const { after } = await attention(model, {
					experiment: experiment([prompts], { interventions }),
					layer: 1,
					head: 2
				});
				for (const row of after.flat()) expectClose(sum(row), 1, 1e-5);
			}),
			SEEDED
		));

	test('cutting every edge of a head, or every neuron of a layer, equals masking it', async () => {
		const under = (interventions) => score(model, experiment(['pair'], { interventions }));
		const head = { kind: 'zero', layer: 1, head: 2, at: 'prompt' };
		const [{ length }] = prepareCase(model, experiment(['pair'])).prompts.map(({ ids }) => ids);
		const edges = range(length).map((token) => ({
			...head,
			site: 'pattern',
			keys: { token },
			groups: ['A']
		}));
		const masked = await under([{ ...head, site: 'z', groups: ['A'] }]);
		expectClose(await under(edges), masked);
		expect(distance(await under(edges.slice(0, 2)), masked)).toBeGreaterThan(1e-3);

		const layer = { kind: 'mean', site: 'mlp_post', layer: 1 };
		const neurons = range(model.architecture.dMlp).map((neuron) => ({ ...layer, neuron }));
		expectClose(await under(neurons), await under([{ ...layer, site: 'mlp_out' }]));
	});

	test('only work that changed is done again', async () => {
		const rows = [0, 0, 0];
		const { network } = model.engine;
		const blocks = network.blocks.map((program, layer) => ({
			run: (feeds, outputs) => (
				(rows[layer] += (feeds.x.shape ?? feeds.x.tensor.dims)[0]),
				program.run(feeds, outputs)
			)
		}));
		const counted = { ...model, engine: new Engine({ ...network, blocks }) };
		const prompts = [' chest pain woman pain', ' chest pain man pain'];
		const [a, b] = prepareCase(model, experiment([prompts])).prompts.map(({ ids }) => ids);
		const distinct = a.length + b.length - (bidirectional ? 0 : a.findIndex((id, i) => id !== b[i]));

		await score(counted, experiment([prompts], { answers: ['a'] }));
		expect(rows).toEqual([distinct, distinct, distinct]);
		rows.fill(0);
		const interventions = [{ kind: 'zero', site: 'mlp_out', layer: 1, at: { token: -1 }, groups: ['A'] }];
		await score(counted, experiment([prompts], { answers: ['a'], interventions }));
		expect(rows).toEqual([0, 1, bidirectional ? a.length : 1]);
	});
});
