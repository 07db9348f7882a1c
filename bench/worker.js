// The benchmark's workloads, in a browser worker set up as the page's is.
import { range } from 'd3';
import { Machine } from '../src/lib/model/backends/wasm/machine';
import { CATALOGUE, HUB } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { gapOf, logOdds } from '../src/lib/probes/gap';
import { prepareCase } from '../src/lib/probes/trial/prepare';
import { chooseBackend } from '../src/lib/worker/backend';
import { Queue } from '../src/lib/worker/queue';
import { fetchFiles } from '../src/lib/worker/store';
import job from './job.json';

const queue = new Queue();
let model;
/** Time inside the matrix products, which is all that there would be in a perfect engine. */
let inProducts = 0;
const { run: runKernel } = Machine.prototype;
Machine.prototype.run = function (kernel, values, parts) {
	if (!kernel.name.startsWith('product')) return runKernel.call(this, kernel, values, parts);
	inProducts -= performance.now();
	runKernel.call(this, kernel, values, parts);
	inProducts += performance.now();
};

const experiment = (cases, answers = job.pair.answers) => ({
	version: 1,
	model: job.model,
	groups: ['first', 'second'].slice(0, cases[0].length),
	cases: cases.map((prompts) => ({ prompts })),
	answers,
	interventions: []
});
const pair = experiment([job.pair.prompts]);
const longPair = experiment([job.pair.prompts.map((prompt) => Array(10).fill(prompt).join(' '))]);
const tenPairs = experiment(
	range(10).map((i) => job.pair.prompts.map((prompt) => prompt.replace('54', `${i}4`)))
);
const run = (name, request) => probe(name)(model, request);

/** Scores, with every head's attention at every token. */
async function withAttention(whole) {
	const requests = prepareCase(model, whole).prompts.map(({ ids }) => ({
		sequence: { tokens: ids, edits: [] },
		reads: range(model.architecture.layers).flatMap((layer) =>
			ids.map((_, position) => ({ layer, position, site: 'pattern' }))
		)
	}));
	await model.engine.run(requests);
	return gapOf((await run('score', whole))[0]);
}

/** Each starts from an empty cache, plus whatever its `prepare` leaves there. */
const WORKLOADS = {
	pair: { work: () => withAttention(pair) },
	mask: {
		prepare: () => run('score', pair),
		work: async () =>
			gapOf(
				(await run('compare', { ...pair, interventions: [{ kind: 'zero', site: 'z', ...job.mask }] })).after
			)
	},
	headSweep: { work: async () => (await run('sweep', { experiment: pair })).effects.flat() },
	patchGrid: {
		async work() {
			const { prompt, answers, source, anchor, factor } = job.grid;
			const from = { prompt: source, at: { lastTokenOf: anchor } };
			const settings = { site: 'mlp_out', into: 'first', from, factor, window: 1 };
			const { cells } = await run('patchMap', { experiment: experiment([[prompt]], answers), settings });
			return cells.flat().map(({ logProbs }) => logOdds(logProbs));
		}
	},
	gradient: { work: () => run('estimate', pair) },
	generate: {
		async work() {
			const { samples } = await run('generate', {
				experiment: pair,
				settings: { samples: 8, tokens: 24, temperature: 0.7 }
			});
			return samples.flat().flatMap(({ ids }) => ids).length;
		}
	},
	score: { work: () => run('score', pair) },
	scoreTenTokens: { work: () => run('score', longPair) },
	scoreTenCases: { work: () => run('score', tenPairs) },
	gradientTenTokens: { work: () => run('estimate', longPair) },
	gradientTenCases: { work: () => run('estimate', tenPairs) }
};

async function load() {
	const { files } = await fetchFiles(
		{ entry: CATALOGUE.find(({ id }) => id === job.model), site: `${location.origin}/`, hub: HUB },
		() => {}
	);
	const checkpoint = await openCheckpoint(files);
	const { backend, label } = await chooseBackend('wasm', checkpoint.architecture);
	model = await loadModel(checkpoint, backend, { pause: () => queue.pause() });
	return label;
}

async function measure({ prepare, work }) {
	model.engine.cache.clear();
	await prepare?.();
	inProducts = 0;
	const start = performance.now();
	const result = await queue.submit(0, 0, work);
	const total = performance.now() - start;
	return { seconds: total / 1000, productShare: inProducts / total, result };
}

onmessage = ({ data: name }) =>
	(name === 'load' ? load() : measure(WORKLOADS[name])).then(postMessage, (error) =>
		postMessage({ error: String(error) })
	);
