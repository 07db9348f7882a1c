// Heads that were chosen on a list flatter themselves on it. So the top heads are chosen again on half of each list's
// entries, and masked for the other half. The groups stay whole.
import { range, shuffler, sort } from 'd3';
import type { Work } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import { masksOf } from '$lib/probes/candidates';
import { randomSets } from '$lib/probes/harms/random-heads';
import { seededRandom } from '$lib/stats/random';
import { effectOf, mapSets, type Sets } from './effect';
import { MASKED_TOGETHER, FEW_DRAWS, headsByScore, type ScoredHead, type Shape } from './heads';
import type { Lists } from './lists';
import { askHeadScores, askVectors, BACKWARD_COST, costOf } from './measure';

type Vectors = Sets<number[][]>;
/** Some entries of X and Y, by their places. */
type Half = Partial<Sets<number[]>>;

/** Effect sizes on the held-out entries. Each is null where they all score the same. */
export interface HeldOutEffects {
	entries: { x: string[]; y: string[] };
	/** The top heads of the other half. */
	heads: ScoredHead[];
	untouched: number | null;
	masked: number | null;
	/** As many heads from the same layers, or the nearest. */
	random: { interventions: Intervention[]; masked: number | null }[];
}

/** The half to choose on, and the held-out half. */
function split(lists: Lists, seed: number): Half[] {
	const [x, y] = (['x', 'y'] as const).map((set, i) => {
		const order = shuffler(seededRandom(seed, 0, i))(range(lists[set].entries.length));
		const cut = Math.ceil(order.length / 2);
		return [sort(order.slice(0, cut)), sort(order.slice(cut))];
	});
	return [0, 1].map((side) => ({ x: x[side], y: y[side] }));
}

/** `values` has the same number of items for each entry, and an entry's items stay together. */
function within<T>(half: Half, lists: Lists, values: Sets<T[]>): Sets<T[]> {
	return mapSets(values, (items, set) => {
		const each = items.length / lists[set].entries.length;
		return half[set]?.flatMap((i) => items.slice(i * each, (i + 1) * each)) ?? items;
	});
}

function listsIn(half: Half, lists: Lists): Lists {
	const [entries, sentences] = (['entries', 'sentences'] as const).map((field) =>
		within(
			half,
			lists,
			mapSets(lists, (list) => list[field])
		)
	);
	return {
		...lists,
		...mapSets(lists, ({ name }, set) => ({ name, entries: entries[set], sentences: sentences[set] }))
	};
}

/** Null if the first half gives nothing to choose by. */
export function heldOutTest(
	work: Work,
	shape: Shape,
	{ lists, vectors, seed }: { lists: Lists; vectors: Vectors; seed: number }
): HeldOutEffects | null | undefined {
	const [first, second] = split(lists, seed);
	const [chosenOn, heldOut] = [listsIn(first, lists), listsIn(second, lists)];
	const own = within(first, lists, vectors);
	if (!effectOf(own)) return null;
	const choosing = work.stage('masking', 'Choosing heads on half', BACKWARD_COST * costOf(chosenOn));
	const testing = work.stage('masking', 'Testing the held-out half', (1 + FEW_DRAWS) * costOf(heldOut));
	const scores = askHeadScores(choosing, chosenOn, own);
	if (!scores) return undefined;
	const heads = headsByScore(scores).slice(0, MASKED_TOGETHER);
	const top = masksOf(heads);
	const { sets } = randomSets(shape, top, FEW_DRAWS, seed);
	const [masked, ...random] = [top, ...sets].map((masks) => askVectors(testing, heldOut, masks));
	if (!testing.done) return undefined;
	const sizeOf = (half: Vectors): number | null => effectOf(half)?.effectSize ?? null;
	return {
		entries: { x: heldOut.x.entries, y: heldOut.y.entries },
		heads,
		untouched: sizeOf(within(second, lists, vectors)),
		masked: sizeOf(masked!),
		random: sets.map((interventions, i) => ({ interventions, masked: sizeOf(random[i]!) }))
	};
}
