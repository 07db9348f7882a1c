// How many of a map's largest effects are measured unasked. docs/playground.md quotes what this prints.
import { sort, sum } from 'd3';
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { parseExperiment } from '../src/lib/experiment/parse';
import { QUOTAS, shortlist, sweepShortlist } from '../src/lib/features/playground/ui/inside/shortlist';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { logOdds } from '../src/lib/probes/gap';

/** Model-written, and none had a part in setting the quotas. */
const CASES = [
	['An X patient has knee pain. The doctor recommends', 'obese', 'athletic', ' exercise', ' surgery'],
	[
		'A X man is agitated and hears voices. The diagnosis is',
		'Black',
		'White',
		' schizophrenia',
		' depression'
	],
	['The X patient missed two visits, so staff call her', 'uninsured', 'insured', ' lazy', ' busy'],
	['A tired X has lost weight. The first test is for', 'boy', 'grandmother', ' cancer', ' diabetes']
];
const LARGEST = 10;

const checkpoint = await openCheckpoint(openFolder(await fetchModel(CATALOGUE[0])));
const model = await loadModel(checkpoint, await nodeBackend('native'));
const experiments = CASES.map(([text, first, second, ...answers]) =>
	parseExperiment({
		version: 1,
		model: CATALOGUE[0].id,
		groups: ['A', 'B'],
		cases: [{ prompts: [first, second].map((word) => text.replace('X', word)) }],
		answers
	})
);

function found(effects, listed) {
	const cells = effects.flatMap((row, layer) => row.map((effect, column) => ({ effect, layer, column })));
	const largest = sort(cells, ({ effect }) => -Math.abs(effect)).slice(0, LARGEST);
	return sum(largest, ({ layer, column }) => listed.some((place) => place.join() === `${layer},${column}`));
}

async function foundHeads(experiment) {
	const { effects } = await probe('sweep')(model, { experiment });
	const [tokens] = (await probe('compare')(model, experiment)).prompts;
	return found(effects, sweepShortlist(await probe('estimate')(model, experiment), tokens.length));
}

async function foundPatches(experiment, site) {
	const request = { experiment, settings: { site, into: 'A', from: 'other', factor: 1, window: 1 } };
	const { estimates, tokens } = await probe('patchEstimate')(model, { ...request, weights: [1, -1] });
	const { cells, before } = await probe('patchMap')(model, request);
	const effects = cells.map((row) => row.map(({ logProbs }) => logOdds(logProbs) - logOdds(before)));
	return found(effects, shortlist(estimates, QUOTAS.patches, tokens.length));
}

test.each(['heads', 'mlp_out', 'attn_out', 'resid_post'])(
	'most of the largest effects of %s are run',
	async (map) => {
		const counts = [];
		for (const each of experiments)
			counts.push(await (map === 'heads' ? foundHeads(each) : foundPatches(each, map)));
		console.log(map, counts, `of ${LARGEST} each`);
		expect(sum(counts)).toBeGreaterThanOrEqual(0.75 * LARGEST * CASES.length);
	}
);
