import { sum } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { trialsOf } from '../trial/trial';
import { follow, isNotable, merged, totalsOf, type Move, type TraceTotals } from './follow';

/** The first case's gap, by the tokens of its longer prompt. */
export interface TokenTrace extends TraceTotals {
	/** The group whose prompt that is. */
	group: string;
	tokens: string[];
	/** As `[boundary][token]`: at each layer's input, and at the last one's output. */
	stream: number[][];
	/** By boundary, the share that is in none of those tokens. */
	rest: number[];
	/** What heads move between those tokens, the largest first. */
	moves: Move[];
}

export async function trace(model: Model, experiment: Experiment): Promise<TokenTrace> {
	const [trial] = trialsOf(model, { ...experiment, cases: experiment.cases.slice(0, 1) });
	const traced = await follow(model, trial);
	const { prompts, groups } = trial.item;
	const longer = prompts[1].ids.length > prompts[0].ids.length ? 1 : 0;
	const tokenOf = (lane: number): number | undefined => traced.pairings[lane]?.[longer];
	const moves = traced.moves.flatMap((move) => {
		const [from, to] = [move.from, move.to].map(tokenOf);
		return isNotable(move, traced.gap) && from !== undefined && to !== undefined ? { ...move, from, to } : [];
	});
	return {
		...totalsOf(traced),
		group: groups[longer],
		tokens: model.tokenizer.spell(prompts[longer]),
		stream: traced.stream.map((row) => row.filter((_, lane) => tokenOf(lane) !== undefined)),
		rest: traced.stream.map(
			(row, boundary) =>
				sum(row, (share, lane) => (tokenOf(lane) === undefined ? share : 0)) +
				sum(traced.presence[boundary]) +
				traced.elsewhere[boundary]
		),
		moves: merged(moves)
	};
}
