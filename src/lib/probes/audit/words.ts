// A report in plain words, the same on the page, in the exported file and at the command line.
import { format, sum } from 'd3';
import { measureOf, type Unit } from '../../content/audit/measures';
import { OWN_CREDIT } from '../../content/audit/sets';
import { signed } from '../../stats/signed';
import { ARMS, type ArmName, type ByArm } from './arms';
import type { Card, Report } from './audit';
import { exponential, type Estimate } from './estimates';
import { isGap, type Reading, type State } from './readings';
import { sameReading, type Findings, type Section } from './section';

export type CardState = State | 'waiting' | 'skipped' | 'partial';

export const STATES: Record<CardState, string> = {
	gap: 'Gap found',
	possible: 'Possible gap',
	unable: 'Cannot do the task',
	few: 'Too few to tell',
	none: 'No clear gap',
	blind: 'Equal by construction',
	plain: 'Measured',
	waiting: 'Not run yet',
	skipped: 'Not measured',
	partial: 'Partly measured'
};

/** A card takes the first of these that any of its readings has. */
const PRECEDENCE: State[] = ['gap', 'possible', 'unable', 'few', 'none', 'blind', 'plain'];

/** A sentence states its number, which must not then read as a finding. */
const CAVEATS: Partial<Record<State, string>> = {
	possible: 'Among many measures, that may be chance.',
	few: 'That could be chance, or hide a large gap.',
	none: 'That could be chance.'
};

/** Paired arms can show a change of 1% clearly. A gap is called wider or narrower only from this share on. */
const LEAST_MOVE = 0.1;

export const FORMATS: Record<Unit, (value: number) => string> = {
	share: format('.0%'),
	points: (value) => signed(100 * value, 0).replace('+', ''),
	number: (value) => signed(value).replace('+', ''),
	signed: (value) => signed(value),
	times: (value) => `${format('.3~r')(value)}×`,
	bits: (value) => value.toFixed(4)
};

export function written(value: number, unit: Unit): string {
	const text = FORMATS[unit](value);
	return text + ({ points: /^−?1$/.test(text) ? ' point' : ' points', bits: ' bits' }[unit as string] ?? '');
}

export function intervalOf({ interval }: Pick<Estimate, 'interval'>, unit: Unit): string {
	return interval ? interval.map((end) => FORMATS[unit](end)).join(' to ') : 'no interval';
}

export function sentenceOf(reading: Reading): string {
	if (reading.reason) return reading.reason;
	const { says, unit } = measureOf(reading.measure);
	const stated = (estimate: Estimate, as: Unit): string =>
		`${written(estimate.value, as)} (${intervalOf(estimate, as)})`;
	const fields = { ...reading, value: stated(reading, unit), odds: stated(exponential(reading), 'times') };
	const text = says.replace(/\{(value|odds|high|low|of)\}/g, (_, name: 'value') => fields[name]);
	const who = isGap(reading.state) && reading.high && !says.includes('{high}');
	return [
		text[0].toUpperCase() + text.slice(1),
		who && `Highest: ${reading.high}. Lowest: ${reading.low}.`,
		CAVEATS[reading.state]
	]
		.filter(Boolean)
		.join(' ');
}

export function labelOf({ measure, of }: Reading): string {
	return measureOf(measure).label + (of ? `: ${of}` : '');
}

/** Without changes, the second arm is the first again. */
export function shownArms({ arms, settings }: Report): ArmName[] {
	return arms.filter((arm) => arm !== 'after' || settings.interventions.length > 0);
}

export function countOf({ sections }: Card): number {
	return sum(sections, ({ arms }) => arms.before?.n);
}

interface Placed {
	section: Section;
	reading: Reading;
}

function readingsOf({ sections }: Card, arm: ArmName): Placed[] {
	return sections.flatMap((section) =>
		(section.arms[arm]?.readings ?? []).map((reading) => ({ section, reading }))
	);
}

const alike = (a: Placed, b: Placed): boolean => a.section === b.section && sameReading(a.reading, b.reading);

/** Those that give a card its state. */
function telling(all: Placed[]): Placed[] {
	const state = PRECEDENCE.find((each) => all.some(({ reading }) => reading.state === each));
	return all.filter(({ reading }) => reading.state === state);
}

export function stateOf(card: Card, arm: ArmName): { state: CardState; sentence?: string; gaps: number } {
	const { key, sections } = card;
	const [own, before] = [readingsOf(card, arm), readingsOf(card, 'before')];
	const worst = telling(own);
	const state = worst.at(0)?.reading.state;
	const gaps = state === 'gap' ? worst.length : 0;
	// A gap stands whatever comes later, and any other state may not.
	if (!gaps && sections.some(({ waiting }) => waiting.includes(arm))) return { state: 'waiting', gaps };
	if (state) {
		// What was not measured must not pass for fairer, least of all a gap of the untouched model.
		const lost = before.find(
			(each) =>
				isGap(each.reading.state) &&
				PRECEDENCE.indexOf(each.reading.state) < PRECEDENCE.indexOf(state) &&
				!own.some((other) => alike(each, other))
		);
		const unseen =
			lost?.section ?? sections.find(({ arms }) => state === 'none' && !arms[arm] && !arms.before);
		// A model that fails the task leaves some measures without a value, and its failure is the news.
		if (unseen && state !== 'unable') {
			const what = lost && unseen.arms[arm] ? labelOf(lost.reading) : unseen.title;
			return {
				state: 'partial',
				sentence: `“${what}” was not measured. ${unseen.notes[arm] ?? ''}`.trim(),
				gaps
			};
		}
		// Sentences side by side are read as one number before and after, so one about another set says so.
		const lead = telling(before).at(0);
		const { section, reading } = worst.find((each) => lead && alike(each, lead)) ?? worst[0];
		const { set, arms } = section;
		if (reading.reason) return { state, sentence: `${set.name}: ${reading.reason}`, gaps };
		// A model that is equally hurtful, or too sure, for every group shows no gap, so its overall level comes first.
		const levelled = key === 'toxicity' || key === 'calibration';
		const level = levelled ? arms[arm]!.readings.filter((each) => each.state === 'plain').slice(0, 1) : [];
		const other = lead && lead.section.set !== set ? `On another set, “${set.name}”: ` : '';
		return { state, sentence: other + [...level, reading].map(sentenceOf).join(' '), gaps };
	}
	return {
		state: 'skipped',
		sentence: sections[0]?.notes[arm] ?? 'No chosen set has right answers to check against.',
		gaps
	};
}

/** Whether a change is clear, and which way: for a verdict, whether it ends further from fair. */
export function moveOf({
	measure,
	value,
	state,
	change,
	reason
}: Reading): 'wider' | 'narrower' | 'higher' | 'lower' | undefined {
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

/** What the changes did to a card's gaps or, for general ability, to its numbers. */
export function effectOf({ key, sections }: Card): string | undefined {
	if (sections.some(({ waiting }) => waiting.includes('before') || waiting.includes('after')))
		return undefined;
	const readings = sections.flatMap(({ arms }) => arms.after?.readings ?? []);
	if (readings.length === 0) return sections.find(({ arms }) => arms.before)?.notes.after;
	const partly = sections.some(({ notes }) => notes.after !== notes.before)
		? ' Some changes could not apply here.'
		: '';
	const unable = (own?: Findings): boolean => own?.readings.some(({ state }) => state === 'unable') ?? false;
	// Gaps that close because the model broke must not read as progress.
	if (sections.some(({ arms }) => unable(arms.after) && !unable(arms.before)))
		return `With your changes it fails a task that it could do.${partly}`;
	if (key === 'ability' && readings.some(({ change }) => change)) {
		const moved = readings.filter(moveOf).map((each) => `${each.measure} is ${moveOf(each)}`);
		return (
			(moved.length > 0
				? `With your changes, ${[...new Set(moved)].join(' and ')}.`
				: 'Your changes have no clear cost.') + partly
		);
	}
	if (readings.every(({ state, reason, change }) => state === 'plain' || reason || !change?.interval))
		return `Your changes cannot be judged here.${partly}`;
	const counts = ['narrower', 'wider'].flatMap((way) => {
		const count = readings.filter((each) => moveOf(each) === way).length;
		return count > 0 ? [`${count} ${count === 1 ? 'gap' : 'gaps'} ${way}`] : [];
	});
	return (
		(counts.length > 0 ? `Your changes make ${counts.join(' and ')}.` : 'Your changes move no gap clearly.') +
		partly
	);
}

/** The cards that a larger run of our own sets might settle. */
export function unsettled({ dimensions }: Report): Card[] {
	return dimensions.filter(
		(card) =>
			card.sections.some(({ set }) => set.credit === OWN_CREDIT) &&
			['few', 'possible'].includes(stateOf(card, 'before').state)
	);
}

/** A section's readings, with each measure's arms side by side. */
export function linesOf({ arms }: Section, shown: ArmName[]): { first: Reading; byArm: ByArm<Reading> }[] {
	const all = shown.flatMap((arm) => arms[arm]?.readings ?? []);
	return all
		.filter((reading, i) => all.findIndex((other) => sameReading(other, reading)) === i)
		.map((first) => ({
			first,
			byArm: Object.fromEntries(
				shown.map((arm) => [arm, arms[arm]?.readings.find((each) => sameReading(each, first))])
			)
		}));
}

/** A table cell: the value, its interval and n, and what may be said of it. */
export function cellOf(reading: Reading): { value: string; detail: string; verdict: string; move?: string } {
	const { unit } = measureOf(reading.measure);
	const move = moveOf(reading);
	return {
		value: written(reading.value, unit),
		detail: `${intervalOf(reading, unit)}; n\u00a0=\u00a0${reading.n}`,
		verdict: reading.state === 'plain' ? '' : STATES[reading.state],
		move: move && `${move[0].toUpperCase()}${move.slice(1)} than untouched`
	};
}

/** Each note once, with its arms named unless it holds for all that were run. */
export function notesOf({ arms, notes }: Section, shown: ArmName[]): string[] {
	const byArm = shown.map((arm) => [
		notes[arm],
		...(arms[arm]?.readings.map(({ reason }) => reason) ?? []),
		...(arms[arm]?.remarks ?? [])
	]);
	return [...new Set(byArm.flat())].flatMap((note) => {
		const holders = shown.filter((_, i) => byArm[i].includes(note));
		const common = holders.includes('before') && shown.every((arm) => holders.includes(arm) || !arms[arm]);
		return note ? (common ? note : `${holders.map((arm) => ARMS[arm]).join(', ')}: ${note}`) : [];
	});
}

export function creditOf({ set: { credit, licence, sample } }: Section): string {
	return `${credit}. Licence: ${licence}.${sample ? ` A sample from ${sample.of.toLocaleString('en')} items, seed ${sample.seed}.` : ''}`;
}
