// A route is tested by switching off what it shows, and comparing the share with what then happens to the gap.
import { greatest, range, sum } from 'd3';
import { headOf, routeChart } from '$lib/app/route/route-chart';
import { quotedPlace } from '$lib/app/route/route-sentence';
import { GROUPS } from '$lib/app/session/draft';
import type { Head } from '$lib/app/session/requests';
import { headsIn, partLabel, type Part } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { signed } from '$lib/format/numbers';
import { edgeKey, type Move } from '$lib/probes/trace/follow';
import type { Route } from '$lib/probes/trace/route';
import { busiestHeads, MOST_BRIDGES } from '$lib/viz/river/river';

export type Edge = Omit<Move, 'share'>;

/** A head has taken over if its share grew by this much of what was switched off, and visibly. */
const [TAKEN_OVER, VISIBLE] = [0.1, 0.005];

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** How many of the busiest bridges the guide switches off together. The gallery is recorded so. */
export const GUIDE_HEADS = 2;

/** The heads that a route may name, the busiest first. */
export function bridgeHeads(route: Route): Head[] {
	const river = routeChart(route, { groups: GROUPS, answers: [] });
	return busiestHeads(river)
		.slice(0, MOST_BRIDGES)
		.map((name) => {
			const { layer, head } = river.moves.find(({ head }) => head === name)!.source;
			return { site: 'z', layer, head };
		});
}

/** Stops one head from looking from one word at another. A prompt that lacks either word has no such edge. */
export function cutsOf({ places }: Pick<Route, 'places'>, { layer, head, from, to }: Edge): Intervention[] {
	const [first, second] = GROUPS.map((_, group) =>
		(places[to].tokens?.[group] ?? []).flatMap((at) =>
			(places[from].tokens?.[group] ?? []).map((keys): Intervention => ({
				kind: 'zero',
				site: 'pattern',
				layer,
				head,
				at,
				keys
			}))
		)
	);
	if (same(first, second)) return first;
	return [first, second].flatMap((own, group) => own.map((cut) => ({ ...cut, groups: [GROUPS[group]] })));
}

export function withoutCuts(interventions: Intervention[], cuts: Intervention[]): Intervention[] {
	return interventions.filter((item) => !cuts.some((cut) => same(cut, item)));
}

export function isCut(interventions: Intervention[], cuts: Intervention[]): boolean {
	return cuts.length > 0 && cuts.every((cut) => interventions.some((item) => same(cut, item)));
}

/** The last change, where a route has a share for it. */
export interface RouteTest {
	part: Part;
	edge?: Edge;
	/** The changes that came before it. */
	others: Intervention[];
}

export function lastTest(
	route: Pick<Route, 'places'>,
	interventions: Intervention[],
	isMask: (item: Intervention) => boolean
): RouteTest | undefined {
	const last = interventions.at(-1);
	if (last && isMask(last) && last.neuron === undefined)
		return { part: last, others: interventions.slice(0, -1) };
	if (!last?.keys || last.head === undefined) return undefined;
	const { layer, head } = last;
	const named = (at: unknown): number[] =>
		range(route.places.length).filter((i) => route.places[i].tokens?.flat().some((own) => same(own, at)));
	for (const edge of named(last.keys).flatMap((from) =>
		named(last.at).map((to) => ({ layer, head, from, to }))
	)) {
		const cuts = cutsOf(route, edge);
		if (isCut(interventions, cuts) && isCut(cuts, [last]))
			return { part: { site: 'z', layer, head }, edge, others: withoutCuts(interventions, cuts) };
	}
	return undefined;
}

/** All of the gap that passes through a head, a layer's heads or its MLP. */
export function shareOf({ heads, mlps }: Route, { site, layer, head }: Part): number {
	if (site === 'mlp_out') return mlps[layer];
	return head === undefined ? sum(heads[layer]) : heads[layer][head];
}

export const ONLY_ATTRIBUTION =
	'A share is only an attribution: switching a part off also changes what the others do.';

/** By how much a measured change misses what a share predicts, or 0 if that is too little to mention. */
export function missOf(share: number, change: number): number {
	const missed = change + share;
	return Math.abs(missed) < Math.max(2 * VISIBLE, TAKEN_OVER * Math.abs(share)) ? 0 : missed;
}

/** `after` is the route under the change, once it has settled. `gap` is measured sooner. */
export function testSentence({ part, edge }: RouteTest, before: Route, gap: number, after?: Route): string {
	const share = edge
		? sum(before.moves, (move) => (edgeKey(move) === edgeKey(edge) ? move.share : 0))
		: shareOf(before, part);
	const change = gap - before.gap;
	const what = edge
		? `Cutting ${headOf(edge)} from ${quotedPlace(before.places[edge.from])} to ${quotedPlace(before.places[edge.to])}`
		: `Masking ${partLabel(part)}`;
	const result = `${what}: its share predicted ${signed(-share)}, and the gap moved by ${signed(change)}.`;
	const missed = missOf(share, change);
	if (!missed) return result;

	// Only a later head can react to the change.
	const gains = headsIn(after?.heads ?? []).flatMap(({ value, ...other }) =>
		other.layer > part.layer ? { ...other, gain: value - before.heads[other.layer][other.head] } : []
	);
	const heir = greatest(gains, ({ gain }) => gain * Math.sign(share));
	const tookOver =
		heir &&
		missed * share > 0 &&
		heir.gain * Math.sign(share) >= Math.max(VISIBLE, TAKEN_OVER * Math.abs(share));
	return tookOver
		? `${result} Later heads took over: ${headOf(heir)}’s share changed by ${signed(heir.gain)}.`
		: `${result} ${ONLY_ATTRIBUTION}`;
}
