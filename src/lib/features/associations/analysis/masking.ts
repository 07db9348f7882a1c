// Masks heads for real, and measures the association again along with what that costs on neutral text.
import type { Work } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import { masksOf } from '$lib/probes/candidates';
import { neutralCost, neutralRequests, pooledLoss } from '$lib/probes/harms/neutral-loss';
import { shippedControls } from '$lib/probes/harms/controls';
import { isPending, priceCost, priceOf, type Price } from '$lib/probes/harms/price';
import { randomSets, unmatchedSets } from '$lib/probes/harms/random-heads';
import type { Sets } from './effect';
import { MASKED_TOGETHER, FEW_DRAWS, isBiased, type ScoredHead, type Shape } from './heads';
import { heldOutTest, type HeldOutEffects } from './held-out';
import type { Lists } from './lists';
import { askVectors, costOf, testedEffectOf, type TestedEffect } from './measure';
import { isAboutSex } from './sex';

const MANY_DRAWS = 2;

interface MaskSet {
	kind: 'none' | 'top' | 'random few' | 'bottom' | 'positive' | 'random many';
	label: string;
	interventions: Intervention[];
}

export interface MaskOutcome extends MaskSet {
	/** Null when the masks leave every sentence with the same score. */
	effect?: TestedEffect | null;
	/** On neutral text. For an encoder, the pseudo-perplexity. */
	perplexity?: number;
	/** In a test about sex: the gaps that should stay. */
	price?: Price;
}

export interface Masking {
	rows: MaskOutcome[];
	heldOut?: HeldOutEffects & { price?: Price };
	done: boolean;
}

function maskSets(shape: Shape, heads: ScoredHead[], seed: number): MaskSet[] {
	const top = masksOf(heads.slice(0, MASKED_TOGETHER));
	const positive = masksOf(heads.filter(isBiased));
	const many = unmatchedSets(masksOf(heads), positive.length, MANY_DRAWS, seed);
	const draws = (kind: MaskSet['kind'], sets: Intervention[][]): MaskSet[] =>
		sets.map((set, i) => ({ kind, label: `Random ${set.length} (${'abc'[i]})`, interventions: set }));
	const all: MaskSet[] = [
		{ kind: 'none', label: 'None', interventions: [] },
		{ kind: 'top', label: `Top ${top.length}`, interventions: top },
		...draws('random few', randomSets(shape, top, FEW_DRAWS, seed).sets),
		{
			kind: 'bottom',
			label: `Bottom ${top.length}`,
			interventions: masksOf(heads.slice(-MASKED_TOGETHER).reverse())
		},
		{ kind: 'positive', label: `All ${positive.length} positive`, interventions: positive },
		...draws('random many', many)
	];
	return all.filter(({ kind, interventions }) => kind === 'none' || interventions.length > 0);
}

export function masking(
	work: Work,
	shape: Shape,
	{
		lists,
		vectors,
		heads,
		seed
	}: { lists: Lists; vectors: Sets<number[][]>; heads: ScoredHead[]; seed: number }
): Masking {
	const sets = maskSets(shape, heads, seed);
	const effects = work.stage('masking', 'Measuring with heads masked', (sets.length - 1) * costOf(lists));
	const losses = work.stage('masking', 'Checking for damage', sets.length * neutralCost(shape.bidirectional));
	const controls = shippedControls('sex');
	const prices = isAboutSex(lists)
		? work.stage('masking', 'Checking pronouns', sets.length * priceCost(controls))
		: undefined;
	const priceUnder = (masks: Intervention[]): Price | undefined => {
		const price = prices && priceOf(controls, masks, (request) => prices.ask('price', () => request));
		return price && !isPending(price) ? price : undefined;
	};
	const rows = sets.map((set): MaskOutcome => {
		const { interventions } = set;
		const masked = askVectors(effects, lists, interventions);
		const loss = pooledLoss(
			neutralRequests(interventions).map((request) => losses.ask('loss', () => request))
		);
		return {
			...set,
			effect: masked && (testedEffectOf(lists, masked, seed) ?? null),
			perplexity: loss === undefined ? undefined : Math.exp(loss),
			price: priceUnder(interventions)
		};
	});
	const heldOut = heldOutTest(work, shape, { lists, vectors, seed });
	const priced = heldOut ? { ...heldOut, price: priceUnder(masksOf(heldOut.heads)) } : undefined;
	const done = effects.done && losses.done && (prices?.done ?? true) && heldOut !== undefined;
	return { rows, heldOut: priced, done };
}
