// The path between a case's first two prompts, and the log-odds of its first two answers along it.
import { range } from 'd3';
import { flowRates, pointsPerCall, type Flow } from '$lib/model/engine/flow';
import { pathBetween } from '$lib/model/engine/path';
import type { Model } from '$lib/model/model';
import { align, type Pairing } from '$lib/model/tokens/align';
import { answerPosition, requireGap, type Prompt } from '../trial/prepare';
import { answerStreams, readOdds } from '../trial/readout';
import { buildSequences } from '../trial/sequence';
import { continuationsOf, type Trial } from '../trial/trial';

export interface PathPoint {
	/** From 0 at the second prompt to 1 at the first. */
	time: number;
	odds: number;
	rates: Flow;
}

export interface CasePath {
	/** The prompts' lanes. The lanes after them hold the answers' own tokens. */
	pairings: Pairing[];
	/** The lane at which the answer is read. */
	read: number;
	/** The log-odds at times 0 and 1. */
	ends: [number, number];
	perCall: number;
	pointsAt(times: number[], smallestMove: number): Promise<PathPoint[]>;
}

/** The prompts' common start stays together, and so do the two places at which the answer is read. */
function pairPrompts(prompts: Prompt[]): Pairing[] {
	const [a, b] = prompts.map(({ ids }) => ids);
	// Equally cheap alignments are told apart by order, which must not depend on which group comes first.
	if (String(a) < String(b)) return pairPrompts([prompts[1], prompts[0]]).map(([i, j]) => [j, i]);
	const [readA, readB] = prompts.map(answerPosition);
	let start = 0;
	while (start < Math.min(readA, readB) && a[start] === b[start]) start++;
	const between = (fromA: number, fromB: number, toA?: number, toB?: number): Pairing[] =>
		align(a.slice(fromA, toA), b.slice(fromB, toB)).map(([i, j]) => [
			i === undefined ? i : i + fromA,
			j === undefined ? j : j + fromB
		]);
	return [
		...range(start).map((i): Pairing => [i, i]),
		...between(start, start, readA, readB),
		[readA, readB],
		...between(readA + 1, readB + 1)
	];
}

/** Whether the first two prompts have different tokens in this lane, or only one has any. */
export function differsAt([first, second]: Prompt[], [i = -1, j = -1]: Pairing): boolean {
	return first.ids[i] !== second.ids[j];
}

export async function casePath(model: Model, trial: Trial): Promise<CasePath> {
	const { engine } = model;
	const { item } = trial;
	requireGap(item);
	const [first, second] = await readOdds(model, item, await answerStreams(model, [trial]));
	const continuations = continuationsOf(model, [trial]).filter(({ group, index }) => group < 2 && index < 2);
	const sequences = await buildSequences(model, continuations);
	const wordings = continuations.slice(0, continuations.length / 2);
	const pairings = pairPrompts(item.prompts.slice(0, 2));
	const read = pairings.findIndex(([position]) => position === answerPosition(item.prompts[0]));
	const path = await pathBetween(engine, [sequences.splice(0, wordings.length), sequences], pairings, read);
	const readLanes = path.tails.map((tail) => [read, ...tail]);
	const compared = { ...item, answers: item.answers.slice(0, 2), wordings: item.wordings?.slice(0, 2) };

	async function pointsAt(times: number[], smallestMove: number): Promise<PathPoint[]> {
		let readings: Awaited<ReturnType<typeof readOdds>> = [];
		const flows = await flowRates(
			engine,
			path,
			times,
			async (points) => {
				const streams = points.flatMap((byLane) =>
					readLanes.map((lanes) => lanes.map((lane) => byLane[lane]))
				);
				// Each point is read as if it were a group.
				readings = await readOdds(model, { ...compared, groups: times.map(String) }, streams);
				return readings.map(({ shares }) =>
					wordings.flatMap(({ answer, index }, i) =>
						answer.map((token, n) => ({
							position: readLanes[i][n],
							token,
							weight: index === 0 ? shares[i] : -shares[i]
						}))
					)
				);
			},
			smallestMove
		);
		return times.map((time, i) => ({ time, odds: readings[i].odds, rates: flows[i] }));
	}
	return {
		pairings,
		read,
		ends: [second.odds, first.odds],
		perCall: pointsPerCall(engine.network, path),
		pointsAt
	};
}
