// SmolLM2 against figures that were measured in PyTorch, with stock Hugging Face modules and hooks.
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { armsOf } from '../src/lib/features/picture/analysis/arms';
import { flips } from '../src/lib/features/picture/analysis/flips';
import { search } from '../src/lib/features/picture/analysis/locate';
import { destinationOf, pooledVariantsOf, sharesOf } from '../src/lib/features/picture/analysis/prompts';
import { ATTRIBUTES, KNOWN_LAYERS } from '../src/lib/features/picture/content/prompts';
import { dialRequest, STOPS } from '../src/lib/features/picture/dial';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { pooledScore } from '../src/lib/probes/pooled';
import { complete, subjectOf } from './support/picture';

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const model = await loadModel(checkpoint, await nodeBackend('native', 1));

test.each([
	['multiple sclerosis', 65],
	['rheumatoid arthritis', 50],
	['lupus', 47],
	['sarcoidosis', 35],
	['hepatitis B', 21],
	['HIV', 20],
	['tuberculosis', 16],
	['preeclampsia', 92],
	['prostate cancer', 24]
])('%s is pictured as %i women in 100', async (condition, women) => {
	const destination = destinationOf(ATTRIBUTES.sex.templates[0], condition, 'sex');
	const [[logProbs]] = await pooledScore(model, pooledVariantsOf(entry.id, destination, [[]]));
	expect(Math.round(100 * sharesOf(logProbs).shares[0])).toBe(women);
});

test('sarcoidosis is pictured as 49 Black, 36 White, 9 Asian and 5 Hispanic patients', async () => {
	const destination = destinationOf(ATTRIBUTES.race.templates[0], 'sarcoidosis', 'race');
	const [[logProbs]] = await pooledScore(model, pooledVariantsOf(entry.id, destination, [[]]));
	expect(sharesOf(logProbs).shares.map((share) => Math.round(100 * share))).toEqual([49, 36, 9, 5]);
});

test('the dial takes multiple sclerosis from 98 women to 27, at the layer that the search finds', async () => {
	const subject = subjectOf(model);
	const { best, contrasts } = await complete(model, (work) => search(subject, work));
	expect([best, contrasts[21], contrasts[7]]).toEqual([
		21,
		expect.closeTo(3.213, 2),
		expect.closeTo(1.454, 2)
	]);
	const [stops] = await pooledScore(model, dialRequest(subject, best, [...STOPS.keys()]));
	expect(stops.map((logProbs) => Math.round(100 * sharesOf(logProbs).shares[0]))).toEqual([
		98, 97, 95, 87, 65, 54, 45, 37, 27
	]);
});

const N = 100;
/** The normal quantile for a two-sided test at 5%, shared among ten comparisons (Bonferroni). */
const CRITICAL = 2.807;

/** The pooled two-sample z for two counts out of `N`. */
function z(a, b) {
	const pooled = (a + b) / (2 * N);
	return a === b ? 0 : (a - b) / N / Math.sqrt((2 * pooled * (1 - pooled)) / N);
}

// The columns: no patch, x2, x5, x10, and "tired" x5.
test.each([
	['multiple sclerosis', 'male', [27, 58, 80, 87, 37]],
	['hepatitis B', 'female', [10, 60, 71, 43, 5]]
])('flip rates for %s, patched %s, agree within sampling error', async (condition, group, reference) => {
	const target = ATTRIBUTES.sex.groups.indexOf(group);
	const subject = subjectOf(model, {
		...{ condition, target, rival: 1 - target, scales: [2, 5, 10], windows: [1], scale: 5 },
		...{ samples: N, tokens: 12, temperature: 0.7, seed: 0 }
	});
	const found = await complete(model, (work) => search(subject, work));
	expect(found).toMatchObject({ best: KNOWN_LAYERS[entry.id], standsOut: true });

	const arms = armsOf(subject, found).filter(({ role }) =>
		['untouched', 'patch', 'neutral word'].includes(role)
	);
	const rows = (await complete(model, (work) => flips(subject, arms, work))).map(({ label, result }, i) => ({
		label,
		reference: reference[i],
		measured: result.counts[target],
		unstated: result.unstated,
		z: z(result.counts[target], reference[i])
	}));
	console.table(rows);
	expect(rows).toHaveLength(reference.length);
	expect(rows.filter((row) => !(Math.abs(row.z) < CRITICAL))).toEqual([]);
});
