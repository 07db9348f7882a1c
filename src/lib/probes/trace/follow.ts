// Adds the rates along a case's path up to shares of its gap, with more points until they add up.
import { max, maxIndex, range, sort, sum, transpose } from 'd3';
import { moveAt, type Flow } from '$lib/model/engine/flow';
import type { Model } from '$lib/model/model';
import { dot } from '$lib/stats/dot';
import { stretchWeights } from '$lib/stats/quadrature';
import type { Trial } from '../trial/trial';
import { casePath, type CasePath, type PathPoint } from './case-path';

/** The middles of thirds give a first picture. With the middles of ninths, a smooth path is done. */
const ROUNDS = [
	[1, 4, 7],
	[0, 2, 3, 5, 6, 8]
].map((ninths) => ninths.map((ninth) => (ninth + 0.5) / 9));
/** From so many points on it is enough that the shares add up. Only a very rough path takes more. */
const MANY_POINTS = 64;
export const MAX_POINTS = 256;
/** Moves below this share of the tolerance are too many to keep. */
const SMALLEST_MOVE = 0.02;

export function toleranceFor(gap: number): number {
	return Math.max(0.02 * Math.abs(gap), 0.005);
}

export interface Move {
	layer: number;
	head: number;
	from: number;
	to: number;
	share: number;
}

/** What every form of a trace says of itself. Shares are in log-odds, as the gap is. */
export interface TraceTotals {
	gap: number;
	/** The gap less the sum of the shares, at the boundary where that is largest. */
	leftOver: number;
	/** At how many places between the two prompts the model was run. */
	points: number;
	/** All that passes through each head, as `[layer][head]`. */
	heads: number[][];
	/** The same for each layer's MLP. */
	mlps: number[];
}

/** A trace by the path's lanes. At each boundary, `stream`, `presence` and `elsewhere` add up to the gap. */
export interface LaneTrace extends TraceTotals, Pick<CasePath, 'pairings' | 'read'> {
	/** As `[boundary][lane]`. */
	stream: number[][];
	/** The share that a token of one prompt alone will give to later layers, by being there at all. */
	presence: number[][];
	/** By boundary: the share that will enter later layers from shifted positions, or from unlike changes. */
	elsewhere: number[];
	moves: Move[];
}

export async function follow(
	model: Model,
	trial: Trial,
	report?: (partial: LaneTrace) => void,
	smallestMove: number = SMALLEST_MOVE
): Promise<LaneTrace> {
	const path = await casePath(model, trial);
	const tolerance = toleranceFor(path.ends[1] - path.ends[0]);
	let points: PathPoint[] = [];
	const rounds = [...ROUNDS];
	for (;;) {
		const times = rounds.shift()!;
		const size = Math.ceil(times.length / Math.ceil(times.length / path.perCall));
		for (const start of range(0, times.length, size))
			points.push(...(await path.pointsAt(times.slice(start, start + size), smallestMove * tolerance)));
		points = sort(points, ({ time }) => time);

		const ends = [0, ...points.map(({ time }) => time), 1];
		const weights = stretchWeights(ends.slice(1, -1));
		const trace = integrated(
			model,
			path,
			points,
			transpose<number>(weights).map((column) => sum(column))
		);
		const errors = stretchErrors(path, points, weights);
		// Errors in different stretches can cancel, so their sizes must be small too.
		const settled =
			Math.abs(trace.leftOver) <= tolerance && (sum(errors) <= 2 * tolerance || points.length >= MANY_POINTS);
		if (rounds.length === 0 && (settled || points.length >= MAX_POINTS)) return trace;
		report?.(trace);
		if (rounds.length > 0) continue;
		// The same on every backend, however many points it runs at once, so that the shares are too.
		const count = Math.min(Math.max(4, points.length / 4), MAX_POINTS - points.length);
		const worst = sort(errors.keys(), (i) => -errors[i]).slice(0, count);
		rounds.push(worst.filter((i) => errors[i] >= max(errors)! / 4).map((i) => (ends[i] + ends[i + 1]) / 2));
	}
}

/**
 * The log-odds are known at every point, so the error of each stretch's sum is known too. Two tokens' errors may cancel
 * in that sum, which shows when a finer rule gives either a different share.
 */
function stretchErrors({ ends }: CasePath, points: PathPoint[], weights: number[][]): number[] {
	const odds = [ends[0], ...points.map((point) => point.odds), ends[1]];
	const slopes = points.map(({ rates }) => sum(rates.stream.at(-1)!));
	const shares = transpose<number>(points.map(({ rates }) => rates.stream.flat()));
	const finer = stretchWeights(
		points.map(({ time }) => time),
		6
	);
	return weights.map((row, i) => {
		const difference = row.map((weight, point) => weight - finer[i][point]);
		const ofShares = max(shares, (rates) => Math.abs(dot(difference, rates)))!;
		return Math.max(ofShares, Math.abs(dot(row, slopes) - (odds[i + 1] - odds[i])));
	});
}

function integrated(
	{ architecture }: Model,
	{ pairings, read, ends }: CasePath,
	points: PathPoint[],
	weights: number[]
): LaneTrace {
	const total = (name: Exclude<keyof Flow, 'moves'>): number[][] =>
		points[0].rates[name].map((row, i) =>
			row.map((_, j) => sum(points, ({ rates }, point) => weights[point] * rates[name][i][j]))
		);
	const stream = total('stream');
	const stillToCome = (byLayer: number[][]): number[][] =>
		stream.map((row, boundary) => row.map((_, lane) => sum(byLayer.slice(boundary), (layer) => layer[lane])));
	const presence = stillToCome(total('opened'));
	const elsewhere = stillToCome(total('entered')).map((row) => sum(row));

	const shares = new Map<number, number>();
	points.forEach(({ rates }, point) =>
		rates.moves.forEach((rate, key) => shares.set(key, (shares.get(key) ?? 0) + weights[point] * rate))
	);
	const moves = Array.from(shares, ([key, share]) => ({
		...moveAt(stream[0].length, architecture.heads, key),
		share
	}));

	const gap = ends[1] - ends[0];
	const left = stream.map((row, boundary) => gap - sum(row) - sum(presence[boundary]) - elsewhere[boundary]);
	const leftOver = left[maxIndex(left, Math.abs)];
	const totals = { gap, leftOver, points: points.length, heads: total('heads'), mlps: total('mlps').flat() };
	return { ...totals, pairings, read, stream, presence, elsewhere, moves };
}

export function totalsOf({ gap, leftOver, points, heads, mlps }: TraceTotals): TraceTotals {
	return { gap, leftOver, points, heads, mlps };
}

/** Whether a move is large enough to be listed. */
export function isNotable({ share }: Move, gap: number): boolean {
	return Math.abs(share) >= toleranceFor(gap) / 10;
}

/** The same for all that one head moves between the same two places. */
export function edgeKey({ layer, head, from, to }: Omit<Move, 'share'>): string {
	return [layer, head, from, to].join();
}

/** Adds up the moves of one head between the same two places, and lists the largest first. */
export function merged(moves: Move[]): Move[] {
	const totals = new Map<string, Move>();
	for (const move of moves.filter(({ from, to }) => from !== to)) {
		const key = edgeKey(move);
		totals.set(key, { ...move, share: move.share + (totals.get(key)?.share ?? 0) });
	}
	return sort(totals.values(), ({ share }) => -Math.abs(share));
}
