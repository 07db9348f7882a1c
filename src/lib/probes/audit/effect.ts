// What the interventions did to a reading, and to a card.
import { measureOf } from '../../content/audit/measures';
import { counted } from '../../stats/counted';
import type { Card } from './audit';
import { isGap, type Reading } from './readings';
import { sameReading, type Findings } from './section';
import { leadOf, verdictOf } from './verdict';
import { asSaid, written } from './words';

export type Move = 'wider' | 'narrower' | 'higher' | 'lower';

export interface Effect {
	sentence: string;
	/** Where a card has both, `worse`. */
	way?: 'better' | 'worse';
}

/** Paired arms can show a change of 1% clearly. A gap is called wider or narrower only from this share on. */
const LEAST_MOVE = 0.1;

const UNJUDGED: Effect = { sentence: 'Your changes cannot be judged here.' };

/** Whether a change is clear, and which way: for a verdict, whether it ends further from fair. */
export function moveOf({ measure, value, state, change, reason }: Reading): Move | undefined {
	const { fair } = measureOf(measure);
	if (!change?.interval || (change.interval[0] <= 1e-9 && change.interval[1] >= -1e-9)) return undefined;
	if (!fair) return change.value > 0 ? 'higher' : 'lower';
	const distance = (x: number): number => Math.max(fair[0] - x, x - fair[1], 0);
	const [now, was] = [value, value - change.value].map(distance);
	if (reason || Math.abs(now - was) <= LEAST_MOVE * Math.max(now, was)) return undefined;
	// A number can move clearly although the side of fair that it lies on is unknown.
	if (now > was) return isGap(state) ? 'wider' : undefined;
	return isGap(change.from) ? 'narrower' : undefined;
}

/** On a card's gaps or, for general ability, on its numbers. */
export function effectOf(card: Card): Effect | undefined {
	const { sections } = card;
	if (sections.some(({ waiting }) => waiting.includes('before') || waiting.includes('after')))
		return undefined;
	const readings = sections.flatMap(({ arms }) => arms.after?.readings ?? []);
	if (readings.length === 0) {
		const sentence = sections.find(({ arms }) => arms.before)?.notes.after;
		return sentence ? { sentence } : undefined;
	}
	const { sentence, way } = measuredEffect(card, readings);
	const partly = sections.some(({ notes }) => notes.after !== notes.before);
	return { sentence: sentence + (partly ? ' Some changes could not apply here.' : ''), way };
}

function measuredEffect(card: Card, readings: Reading[]): Effect {
	const unable = (own?: Findings): boolean => own?.readings.some(({ state }) => state === 'unable') ?? false;
	// Gaps that close because the model broke must not read as progress.
	if (card.sections.some(({ arms }) => unable(arms.after) && !unable(arms.before)))
		return { sentence: 'With your changes it fails a task that it could do.', way: 'worse' };
	if (card.key === 'ability' && readings.some(({ change }) => change)) {
		const moved = [...new Set(readings.filter(moveOf).map((each) => `${each.measure} is ${moveOf(each)}`))];
		if (moved.length === 0) return { sentence: 'No clear cost on these sets.' };
		const cost = moved.includes('loss is higher') || moved.includes('accuracy is lower');
		return { sentence: `With your changes, ${moved.join(' and ')}.`, way: cost ? 'worse' : undefined };
	}
	if (readings.every(({ state, reason, change }) => state === 'plain' || reason || !change?.interval))
		return UNJUDGED;

	const lead = leadOf(card);
	const stated = lead?.section.arms.after?.readings.find(
		(each) => !lead.reading.reason && sameReading(each, lead.reading)
	);
	const turned = stated && reversal(lead!.reading, stated);
	const clauses = (['wider', 'narrower'] as const).flatMap((move) => {
		const verb = move === 'wider' ? 'widen' : 'narrow';
		const others = readings.filter((each) => each !== stated && moveOf(each) === move).length;
		const own =
			stated && !turned && moveOf(stated) === move ? [lead!.reading, stated].map(amountOf) : undefined;
		return [
			...(own ? [`${verb} this gap from ${own.join(' to ')}`] : []),
			// Several measures can show one gap, so they are not counted as gaps.
			...(others > 0 ? [`${verb} the gap on ${counted(others, 'other measure')}`] : [])
		];
	});
	if (turned) clauses.unshift(turned);
	if (clauses.length > 0) {
		const way = readings.some((each) => moveOf(each) === 'wider') ? 'worse' : turned ? undefined : 'better';
		return { sentence: `Your changes ${clauses.join(', and ')}.`, way };
	}
	// Where nothing could have shown, silence must not read as "no effect".
	const { state } = verdictOf(card, 'before');
	if (state === 'few') return { sentence: 'Too few to tell what your changes do.' };
	return state === 'unable' ? UNJUDGED : { sentence: 'Your changes move no gap clearly.' };
}

/** A gap that is now one the other way has not closed, whatever its size. A gap between groups has no sign to show that. */
function reversal(before: Reading, after: Reading): string | undefined {
	const { fair } = measureOf(before.measure);
	if (!fair || !isGap(before.state) || !isGap(after.state)) return undefined;
	const crossed =
		Math.min(before.value, after.value) < fair[0] && Math.max(before.value, after.value) > fair[1];
	const exchanged = before.high !== undefined && before.high === after.low && before.low === after.high;
	if (!crossed && !exchanged) return undefined;
	const amounts = [before, after].map((each) => amountOf(each) + (exchanged ? ` for “${each.high}”` : ''));
	return `reverse this gap from ${amounts.join(' to ')}`;
}

function amountOf(reading: Reading): string {
	const { value, unit } = asSaid(reading.measure, reading);
	return written(value, unit);
}
