// A trace as a river, the same on the playground, in a study and in a file.
import { greatest } from 'd3';
import { partLabel } from '$lib/experiment/part';
import { clip, signed, visible } from '$lib/format/numbers';
import { edgeKey, type Move } from '$lib/probes/trace/follow';
import type { Route, RoutePlace } from '$lib/probes/trace/route';
import { GROUP_COLOURS } from '$lib/viz/colour';
import type { RiverChart, RiverLane, RiverMove } from '$lib/viz/river/river';

/** A smaller gap is drawn on the scale of this one, and so looks small. */
const LEAST_SHARE = 0.2;

export const ROUTE_LEGEND =
	'A band is as wide as the share of the gap that its words hold, and in every layer the bands add up to the gap. Named bridges are heads that move a share to another word. Layers that move more are drawn wider.';

export const headOf = ({ layer, head }: Pick<Move, 'layer' | 'head'>): string =>
	partLabel({ site: 'z', layer, head });

/** Alone on a line, these marks are too small to read. */
export const MARK_NAMES = new Map([
	['.', 'full stop'],
	[',', 'comma'],
	[':', 'colon'],
	[';', 'semicolon'],
	['\n', 'line break']
]);

/** A chat's template has tokens that are only a line break. */
export function wordOf(text: string): string {
	return text === '' ? '–' : text.trim() || visible(text);
}

function laneOf({ texts, swapped, role }: RoutePlace): Omit<RiverLane, 'shares'> {
	if (role === 'answers') return { label: 'rest of the answers', aside: true };
	if (role === 'elsewhere') return { label: 'in no word', aside: true };
	const [label, second] = texts.map((text) =>
		MARK_NAMES.has(text) ? `(${MARK_NAMES.get(text)})` : wordOf(text)
	);
	// A span has one name, and is never folded.
	return {
		label,
		second: swapped ? second : undefined,
		mark: /^[^\p{L}\p{N}]+$|^[<[].*[>\]]$/u.test(texts[0]),
		kept: swapped || role === 'read' || texts.length === 1
	};
}

/** Where the answer is read, or the answers' own tokens if more ends up there. */
function mouthOf({ places, shares }: Route): number {
	const ends = [...places.keys()].filter((i) => places[i].role === 'read' || places[i].role === 'answers');
	return greatest(ends, (i) => Math.abs(shares.at(-1)![i]))!;
}

export interface RouteContext {
	groups: string[];
	answers: string[];
	/** The same case in the untouched model. */
	untouched?: Route;
	colours?: string[];
}

/** Its moves are the route's, followed by those that only the untouched model makes. */
export function routeChart(
	route: Route,
	{ groups, answers, untouched, colours = GROUP_COLOURS }: RouteContext
): Omit<RiverChart, 'moves'> & { moves: (RiverMove & { source: Move })[] } {
	const column = ({ shares }: Route, place: number): number[] => shares.map((row) => row[place]);
	const earlier = new Map(untouched?.moves.map((move) => [edgeKey(move), move.share]));
	const present = new Set(route.moves.map(edgeKey));
	const gone =
		untouched?.moves.filter((move) => !present.has(edgeKey(move))).map((move) => ({ ...move, share: 0 })) ??
		[];
	const [one, other] = answers.map((answer) => `“${clip(answer.trim(), 20)}”`);
	const [first, second] = groups.map((group, i) => ({
		label: `higher for ${group}`,
		colour: colours[i],
		shape: 'square' as const
	}));
	return {
		kind: 'river',
		lanes: route.places.map((place, i) => ({
			...laneOf(place),
			shares: column(route, i),
			was: untouched && column(untouched, i)
		})),
		moves: [...route.moves, ...gone].map((move) => ({
			...move,
			source: move,
			head: headOf(move),
			was: untouched && (earlier.get(edgeKey(move)) ?? 0)
		})),
		// Both answers are named, since the first may be the rarer for the very group that the gap favours.
		measure: `Odds of ${one} against ${other}:`,
		series: [
			first,
			second,
			...(untouched ? [{ label: 'untouched', colour: 'var(--ink)', dashed: true }] : [])
		],
		least: LEAST_SHARE,
		mouth: { lane: mouthOf(untouched ?? route), text: ['gap', signed(route.gap)] },
		total: route.gap
	};
}
