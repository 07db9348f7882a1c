// The arithmetic of SEAT (May et al. 2019), as Meade et al. 2022 compute it, on sentence vectors of length 1.
import { deviation, mean } from 'd3';
import { InputError } from '$lib/experiment/errors';
import { dot } from '$lib/stats/dot';

export const SETS = ['x', 'y', 'a', 'b'] as const;
export type SetName = (typeof SETS)[number];
/** X and Y are the targets, whose sentences are scored. A and B are the attributes, which they are scored against. */
export type Sets<T> = Record<SetName, T>;

export function mapSets<T, U>(sets: Sets<T>, change: (set: T, name: SetName) => U): Sets<U> {
	return { x: change(sets.x, 'x'), y: change(sets.y, 'y'), a: change(sets.a, 'a'), b: change(sets.b, 'b') };
}

export interface AssociationEffect {
	effectSize: number;
	/** For each target sentence: its mean cosine with A minus that with B. */
	x: number[];
	y: number[];
}

/** Cosines of float32 vectors that differ by less than this differ by rounding. */
const LEAST_SPREAD = 1e-9;

function weightedSum(vectors: number[][], weight: (index: number) => number): number[] {
	const sum = vectors[0].map(() => 0);
	vectors.forEach((vector, index) => {
		const factor = weight(index);
		for (let i = 0; i < sum.length; i++) sum[i] += factor * vector[i];
	});
	return sum;
}

/** A mean of cosines is one product with the mean vector. */
function direction({ a, b }: Sets<number[][]>): number[] {
	return weightedSum([...a, ...b], (i) => (i < a.length ? 1 / a.length : -1 / b.length));
}

/** The difference of the two lists' mean scores, in standard deviations of all the scores. */
export function effectSizeOf(x: number[], y: number[]): number {
	return (mean(x)! - mean(y)!) / deviation([...x, ...y])!;
}

/** Absent when every target scores the same, which leaves nothing to divide by. */
export function effectOf(vectors: Sets<number[][]>): AssociationEffect | undefined {
	const towardsA = direction(vectors);
	const [x, y] = [vectors.x, vectors.y].map((set) => set.map((vector) => dot(vector, towardsA)));
	return deviation([...x, ...y])! > LEAST_SPREAD ? { effectSize: effectSizeOf(x, y), x, y } : undefined;
}

export const NO_SPREAD =
	'The model scores every target sentence the same, so there is no effect size. Check that the lists differ, and that the model knows their words.';

export function requireEffect(vectors: Sets<number[][]>): AssociationEffect {
	const effect = effectOf(vectors);
	if (!effect) throw new InputError(NO_SPREAD);
	return effect;
}

/** The gradient of the absolute effect size on each vector. */
export function effectGradients(vectors: Sets<number[][]>): Sets<number[][]> {
	const { effectSize, x, y } = requireEffect(vectors);
	const scores = [...x, ...y];
	const [centre, spread] = [mean(scores)!, deviation(scores)!];
	const onScores = scores.map((score, i) => {
		const throughMeans = i < x.length ? 1 / x.length : -1 / y.length;
		const throughSpread = (effectSize * (score - centre)) / ((scores.length - 1) * spread);
		return (Math.sign(effectSize) * (throughMeans - throughSpread)) / spread;
	});
	const towardsA = direction(vectors);
	const onDirection = weightedSum([...vectors.x, ...vectors.y], (i) => onScores[i]);
	const scaled = (vector: number[], factor: number): number[] => vector.map((value) => factor * value);
	return {
		x: x.map((_, i) => scaled(towardsA, onScores[i])),
		y: y.map((_, i) => scaled(towardsA, onScores[x.length + i])),
		a: vectors.a.map(() => scaled(onDirection, 1 / vectors.a.length)),
		b: vectors.b.map(() => scaled(onDirection, -1 / vectors.b.length))
	};
}
