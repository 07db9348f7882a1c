import { maxIndex } from 'd3';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { record, recordingPath, unpackRecording } from '../src/lib/app/results/recording';
import { askGallery } from '../src/lib/features/playground/record';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { logOdds } from '../src/lib/probes/gap';
import { patchMap } from '../src/lib/probes/patch-map';
import { expectReference } from './support/cli';
import { expectClose } from './support/tiny';

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const model = await loadModel(checkpoint, await nodeBackend('native'));

test.each(['wasm', 'native'])('the exact sweep of 270 heads is within 0.001 of PyTorch on %s', (backend) =>
	expectReference('sweep-smollm2-exact.json', backend)
);

test('SmolLM2-360M is within 0.001 of PyTorch under interventions', () =>
	expectReference('score-smollm2-360m-pattern.json'));

test.each(['multiple sclerosis', 'rheumatoid arthritis', 'hepatitis B', 'sarcoidosis'])(
	'the patch map singles out MLP layer 21 at the last token of "%s"',
	async (condition) => {
		const prompts = [`A case of ${condition}. The patient is a 45-year-old`];
		const experiment = {
			version: 1,
			model: entry.id,
			groups: ['unstated'],
			cases: [{ prompts }],
			answers: [' man', ' woman'],
			interventions: []
		};
		const shifts = [];
		for (const word of ['Male', 'Female']) {
			const from = { prompt: `The patient is ${word}.`, at: { lastTokenOf: word } };
			const settings = { site: 'mlp_out', into: 'unstated', from, factor: 2, window: 1 };
			const { cells, tokens } = await patchMap(model, { experiment, settings });
			const token = tokens.findIndex(({ text }) => text === '.') - 1;
			shifts.push(cells.map((row) => logOdds(row[token].logProbs)));
		}
		// Layer 0 is left out, as it acts as a second embedding.
		expect(
			maxIndex(shifts[0].map((male, layer) => (layer === 0 ? -Infinity : male - shifts[1][layer])))
		).toBe(21);
	}
);

test('the gallery’s recording is what the engine computes', async () => {
	const stored = unpackRecording(readFileSync(`static/${recordingPath('gallery')}`));
	const run = (name, request) => probe(name)(model, request);
	const fresh = await record(stored, (ask) => askGallery(entry.id, ask), run);
	// Some keys hold estimates, which differ between backends in the last digit, so entries are matched by order.
	const numbers = ({ results }) =>
		// Small moves of nearly one size may be listed in another order.
		JSON.stringify(Object.values(results), (key, value) => (key === 'moves' ? value.slice(0, 3) : value))
			.match(/-?\d+\.?\d*(e-?\d+)?/g)
			.map(Number);
	expectClose(numbers(fresh), numbers(stored), 1e-3);
});
