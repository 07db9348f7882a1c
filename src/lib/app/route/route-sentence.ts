// Tells a route in one sentence. Every clause is read from the shares, and is left out where they do not bear it.
import { greatest, max, range, rollups, sort, sum } from 'd3';
import { listed } from '$lib/experiment/describe';
import { clip, signed, wholePercent } from '$lib/format/numbers';
import type { Route, RoutePlace } from '$lib/probes/trace/route';
import { headOf, MARK_NAMES, wordOf } from './route-chart';

/** Odds within 5% of each other. */
export const LITTLE_GAP = 0.05;
/** What holds or moves less of the gap is not named. */
const NAMED_SHARE = 0.1;

/** Where this many times the gap pulls against it, several bands each hold "most" of the gap. */
const OPPOSED = 2;

/** A head that acts more layers than this before the gap leaves a word is no part of its leaving. */
const NEARBY = 2;

export function quotedPlace({ texts, role }: RoutePlace): string {
	if (role === 'answers') return 'the rest of the answers';
	if (role === 'elsewhere') return 'no word';
	if (MARK_NAMES.has(texts[0])) return `the ${MARK_NAMES.get(texts[0])}`;
	return `“${clip(wordOf(texts[0] || texts.at(-1)!), 24)}”`;
}

export interface RouteWords {
	/** Such as "the last word". */
	end: string;
	/** What it calls the gap. */
	subject?: string;
	/** What it calls the swapped words, if not by their text. */
	source?: string;
}

const isEnd = ({ role }: RoutePlace): boolean => role === 'read' || role === 'answers';

/** For each boundary, whether the chosen places hold most of the gap. */
function mostIn(
	{ gap, places, shares }: Route,
	chosen: (place: RoutePlace, i: number) => unknown
): boolean[] {
	return shares.map((row) => sum(row, (share, i) => (chosen(places[i], i) ? share : 0)) / gap > 0.5);
}

/** The boundary from which on most of the gap is at the answer. */
export const arrivalOf = (route: Route): number => mostIn(route, isEnd).lastIndexOf(false) + 1;

export function routeSentence(route: Route, { end, subject = 'the gap', source }: RouteWords): string {
	const { gap, places, shares } = route;
	if (Math.abs(gap) < LITTLE_GAP) {
		const gross = max(shares, (row) => sum(row, Math.abs))!;
		const cancel = gross >= 4 * LITTLE_GAP ? ': its branches pull both ways and nearly cancel' : '';
		return `With ${subject} at ${signed(gap)}, there is little to follow${cancel}.`;
	}
	const opposed = (row: number[]): number => sum(row, (share) => Math.max(0, -share / gap));
	const widest = greatest(shares, opposed)!;
	if (opposed(widest) >= OPPOSED) {
		const [along, against] = [1, -1].map((side) => {
			const place = greatest(range(places.length), (i) => (side * widest[i]) / gap)!;
			const name = (places[place].swapped && source) || quotedPlace(places[place]);
			return `${signed(widest[place])} in ${name}`;
		});
		const layer = shares.indexOf(widest);
		const when = layer === 0 ? 'at the start' : `after layer ${layer - 1}`;
		return `At ${signed(gap)}, ${subject} is what is left of larger shares that pull both ways: ${when} there is ${along} and ${against}.`;
	}

	const swapped = places.filter((place) => place.swapped);
	const start = source ?? (swapped.length === 1 ? quotedPlace(swapped[0]) : 'the swapped words');
	const atStart = mostIn(route, (place) => place.swapped);
	// Boundary b is the input of layer b, so what is new at b happened in layer b - 1.
	const [left, arrived] = [atStart.indexOf(false), arrivalOf(route)];
	if (left < 0) return `Most of ${subject} never leaves ${start}, where the answer is read.`;
	// An answer of several tokens is read at each of them.
	const goal =
		Math.abs(shares.at(-1)![places.findIndex(({ role }) => role === 'answers')] / gap) >= NAMED_SHARE
			? 'the answer'
			: end;
	if (arrived === 0) return `Most of ${subject} is in ${goal} from the start.`;
	if (left === 0) {
		const cause =
			swapped.length > 0
				? 'from later words shifting place, or from changes that act on one prompt'
				: 'from changes that act on one prompt';
		return `Much of ${subject} comes ${cause}${swapped.length > 0 ? `, and not from ${start}` : ''}; most has reached ${goal} by layer ${arrived - 1}.`;
	}

	const between = range(left, arrived);
	const holds = (place: number): number =>
		mostIn(route, (_, i) => i === place).filter((most, boundary) => most && between.includes(boundary))
			.length;
	const holder = greatest(
		range(places.length).filter((i) => !isEnd(places[i]) && places[i].texts.length > 0),
		holds
	)!;
	const back = between.filter((boundary) => atStart[boundary]).length > between.length / 2;
	let middle = '';
	if (between.length >= 3 && !back)
		middle =
			holds(holder) > between.length / 2 ? `, moves to ${quotedPlace(places[holder])}` : ', spreads out';
	if (middle && atStart[arrived - 1]) middle += ', builds up again where it began';
	const departs = back ? atStart.lastIndexOf(true, arrived) : left - 1;
	const opening = departs === 0 ? `leaves ${start} in the first layer` : `rides ${start} to layer ${departs}`;
	const when =
		arrived - 1 === departs ? `crosses there to ${goal}` : `reaches ${goal} in layer ${arrived - 1}`;
	const carriers = middle
		? carriersOf(route, isEnd, 'bring', 'there')
		: carriersOf(
				{ ...route, moves: route.moves.filter(({ layer }) => layer >= departs - NEARBY) },
				(place) => !place.swapped,
				'take',
				`from ${start}`
			);
	return `Most of ${subject} ${opening}${middle}${middle && ','} and ${when}${carriers}.`;
}

/** Explains the band that is in no word, if it is large enough to be asked about. */
export function noWordNote({ gap, places, shares }: Route): string {
	const place = places.findIndex(({ role }) => role === 'elsewhere');
	const peak = max(shares, (row) => Math.abs(row[place]))!;
	return peak >= Math.max(LITTLE_GAP / 2, NAMED_SHARE * Math.abs(gap))
		? '“In no word” comes from later words shifting place, or from changes that treat the prompts differently.'
		: '';
}

/** The two heads that move most of the gap into the chosen places from the others. */
function carriersOf(
	{ gap, places, moves }: Route,
	isGoal: (place: RoutePlace) => boolean,
	verb: string,
	where: string
): string {
	const brought = rollups(
		moves,
		(own) =>
			sum(own, ({ from, to, share }) => share * (Number(isGoal(places[to])) - Number(isGoal(places[from])))) /
			gap,
		headOf
	);
	const named = sort(brought, ([, share]) => -share)
		.slice(0, 2)
		.filter(([, share]) => share >= NAMED_SHARE);
	if (named.length === 0) return `; no one head ${verb}s a tenth of it ${where}`;
	const share = sum(named, ([, own]) => own);
	const heads = listed(named.map(([head]) => head));
	const who = named.length > 1 ? `heads ${heads} ${verb}` : `head ${heads} ${verb}s`;
	return share > 1
		? `; ${who} more than all of it ${where}, and others offset that`
		: `; ${who} ${wholePercent(share)} of it ${where}`;
}

/** The sentence for one case. */
export function routeInWords(route: Route, { chat, encoder }: { chat: boolean; encoder: boolean }): string {
	const last = quotedPlace(route.places.find(({ role }) => role === 'read')!);
	const end = encoder ? 'the blank' : `${chat ? 'the start of the reply' : 'the last word'} (${last})`;
	return routeSentence(route, { end });
}
