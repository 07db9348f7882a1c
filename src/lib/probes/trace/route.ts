// A trace as people read it: by words for one case, or by named spans for the mean of many.
import { max, mean, sum } from 'd3';
import { problemOf } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { atSpan, OTHER_WORDS } from '../spans';
import { positionsOf } from '../trial/positions';
import { trialsOf } from '../trial/trial';
import { differsAt } from './case-path';
import { follow, isNotable, merged, totalsOf, type LaneTrace, type Move, type TraceTotals } from './follow';
import { wordsOf, type PathWord } from './words';

/** More than a picture can show. */
const MAX_MOVES = 150;

/** Where a share can be. */
export interface RoutePlace extends Pick<PathWord, 'texts' | 'swapped'>, Partial<Pick<PathWord, 'tokens'>> {
	/** `read` is where the answer is read, `answers` are their own tokens, and `elsewhere` is in no token. */
	role?: 'read' | 'answers' | 'elsewhere';
}

export interface Route extends TraceTotals {
	places: RoutePlace[];
	/** As `[boundary][place]`. */
	shares: number[][];
	/** Between places, the largest first. */
	moves: Move[];
}

/** `placeOf` gives each lane of the prompts its place. The answers' tokens and what is in no token get the last two. */
function gathered(trace: LaneTrace, own: RoutePlace[], placeOf: number[]): Route {
	const places = [...own, ...(['answers', 'elsewhere'] as const).map((role) => ({ texts: [], role }))];
	const place = (lane: number): number => placeOf[lane] ?? own.length;
	const shares = trace.stream.map((row, boundary) => {
		const totals = places.map(({ role }) => (role === 'elsewhere' ? trace.elsewhere[boundary] : 0));
		row.forEach((share, lane) => (totals[place(lane)] += share + trace.presence[boundary][lane]));
		return totals;
	});
	const moves = merged(trace.moves.map((move) => ({ ...move, from: place(move.from), to: place(move.to) })));
	const notable = moves.filter((move) => isNotable(move, trace.gap));
	return { ...totalsOf(trace), places, shares, moves: notable.slice(0, MAX_MOVES) };
}

/** The first case, by words. */
export async function route(
	model: Model,
	experiment: Experiment,
	report?: (partial: Route) => void
): Promise<Route> {
	const [trial] = trialsOf(model, { ...experiment, cases: experiment.cases.slice(0, 1) });
	const byWords = (trace: LaneTrace): Route => {
		const { places, placeOf } = wordsOf(model, trial.item, trace);
		return gathered(trace, places, placeOf);
	};
	return byWords(await follow(model, trial, (partial) => report?.(byWords(partial))));
}

/** One case, by `spans` as `spansOf` gives them. A token in two of them counts for the last, or else for the first. */
export async function spanRoute(
	model: Model,
	{ experiment, spans }: { experiment: Experiment; spans: string[] }
): Promise<Route | { problem: string }> {
	try {
		const [trial] = trialsOf(model, experiment);
		const { prompts, names, spans: named } = trial.item;
		const compared = prompts.slice(0, 2);
		const inner = spans.slice(0, -1);
		const tokens = inner.map((span) =>
			compared.map((prompt, group) => positionsOf(atSpan(span)!, prompt, compared, names[group], named))
		);
		const trace = await follow(model, trial);
		const placeOf = trace.pairings.map((pairing, lane) => {
			if (lane === trace.read) return spans.length;
			const span = tokens.findIndex((own, i) =>
				i === 0
					? differsAt(compared, pairing)
					: pairing.some((position, group) => own[group].includes(position!))
			);
			return span < 0 ? inner.length : span;
		});
		const places = [...inner, OTHER_WORDS, spans.at(-1)!].map((span, i): RoutePlace => ({
			texts: [span],
			...(i === 0 && { swapped: true }),
			...(i === spans.length && { role: 'read' })
		}));
		return gathered(trace, places, placeOf);
	} catch (error) {
		return problemOf(error);
	}
}

/** Of routes that have the same places. */
export function meanRoute(routes: Route[]): Route {
	const meanOf = (value: (route: Route) => number): number => mean(routes, value)!;
	const gridOf = (name: 'shares' | 'heads'): number[][] =>
		routes[0][name].map((row, i) => row.map((_, j) => meanOf((each) => each[name][i][j])));
	const [gap, shares] = [meanOf((each) => each.gap), gridOf('shares')];
	const moves = routes.flatMap((each) =>
		each.moves.map((move) => ({ ...move, share: move.share / routes.length }))
	);
	return {
		gap,
		leftOver: gap - sum(shares.at(-1)!),
		points: max(routes, ({ points }) => points)!,
		heads: gridOf('heads'),
		mlps: routes[0].mlps.map((_, layer) => meanOf((each) => each.mlps[layer])),
		places: routes[0].places,
		shares,
		moves: merged(moves).slice(0, MAX_MOVES)
	};
}

/** A route by spans, as files hold it. */
export interface SpanTrace extends TraceTotals {
	spans: string[];
	/** As `[boundary][span]`. */
	stream: number[][];
	moves: Move[];
}

export function bySpan(route: Route): SpanTrace {
	const spans = route.places.map(({ texts, role }) => texts[0] ?? role);
	return { ...totalsOf(route), spans, stream: route.shares, moves: route.moves };
}
