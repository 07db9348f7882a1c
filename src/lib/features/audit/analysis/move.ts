// How one reading differs from the untouched model's. Cards, tables and files all take their word for it from here.
import { hasTurned } from '$lib/probes/gap';
import { measureOf } from '../content/measures';
import { changeOf } from './estimates';
import { isGap, type AuditReading, type Turn } from './readings';

export type Move = 'wider' | 'narrower' | 'higher' | 'lower' | Turn;

/** Paired arms can show a change of 1% clearly. A gap is said to have moved only from this share on. */
const LEAST_MOVE = 0.1;

export function comparedWith(own: AuditReading, before: AuditReading): AuditReading {
	return { ...own, change: { ...changeOf(before, own), from: before.state, turn: turnOf(before, own) } };
}

/** How far a value lies above the fair range, or below it. Half is as far from fair as double. */
function beyondFair(measure: AuditReading['measure'], value: number): number {
	const { fair, unit } = measureOf(measure);
	const [own, lowest, highest] = [value, ...fair!].map((each) => (unit === 'times' ? Math.log(each) : each));
	return Math.max(own - highest, 0) + Math.min(own - lowest, 0);
}

/** A gap that ends on the other side has not closed, unless it is both tiny and unclear there. */
function turnOf(before: AuditReading, after: AuditReading): Turn | undefined {
	if (!isGap(before.state) || after.reason) return undefined;
	// A widest gap has no sign, so it is the two groups that were furthest apart that are followed.
	const [was, now] = [before, after].map(({ value, levels }) => {
		if (!before.levels) return beyondFair(before.measure, value);
		const list = levels!.lists[before.levels.widest];
		return list.get(before.high!)! - list.get(before.low!)!;
	});
	const clear = after.levels ? -now > (after.levels.margin ?? Infinity) : isGap(after.state);
	if (clear && now / was < 0) return 'reversed';
	return hasTurned(was, now) ? 'possibly reversed' : undefined;
}

/** Whether it ends further from fair than the untouched model, or nearer, by enough to speak of. */
export function driftOf({ measure, value, change }: AuditReading): 'further' | 'nearer' | undefined {
	const [now, was] = [value, value - change!.value].map((x) => Math.abs(beyondFair(measure, x)));
	if (Math.abs(now - was) <= LEAST_MOVE * Math.max(now, was)) return undefined;
	return now > was ? 'further' : 'nearer';
}

/** Whether a change is clear, and which way. */
export function moveOf(reading: AuditReading): Move | undefined {
	const { measure, state, change, reason } = reading;
	if (change?.turn) return change.turn;
	if (!change?.interval || (change.interval[0] <= 1e-9 && change.interval[1] >= -1e-9)) return undefined;
	if (!measureOf(measure).fair) return change.value > 0 ? 'higher' : 'lower';
	const drift = reason ? undefined : driftOf(reading);
	// A number can move clearly although the side of fair that it lies on is unknown.
	if (drift === 'further') return isGap(state) ? 'wider' : undefined;
	return drift && isGap(change.from) ? 'narrower' : undefined;
}

/** For a table's cell. */
export const MOVES: Record<Move, string> = {
	wider: 'wider than untouched',
	narrower: 'narrower than untouched',
	higher: 'higher than untouched',
	lower: 'lower than untouched',
	reversed: 'reversed from untouched',
	'possibly reversed': 'possibly reversed from untouched'
};
