// What a card says of one arm: its state, the reading that gives it, and what that rests on.
import { greatest, sort } from 'd3';
import { areRare } from '$lib/probes/gap';
import { measureOf } from '../content/measures';
import { OWN_CREDIT } from '../content/sets';
import type { ArmName } from './arms';
import type { Card, AuditReport } from './audit';
import { isGap, type AuditReading, type State } from './readings';
import { sameReading, type Section } from './section';
import { amountOf, asSaid, FORMATS, labelOf, sentenceOf, STATES, written, type CardState } from './words';

/** A card takes the first of these that any of its readings has. */
const PRECEDENCE: State[] = ['gap', 'possible', 'unable', 'few', 'none', 'blind', 'plain'];

export interface CardVerdict {
	state: CardState;
	sentence?: string;
	/** The set, its size and the interval. */
	evidence?: string;
}

type Sections = Pick<Card, 'key' | 'sections'>;

interface Placed {
	section: Section;
	reading: AuditReading;
}

function readingsOf({ sections }: Sections, arm: ArmName): Placed[] {
	return sections.flatMap((section) =>
		(section.arms[arm]?.readings ?? []).map((reading) => ({ section, reading }))
	);
}

const alike = (a: Placed, b: Placed): boolean => a.section === b.section && sameReading(a.reading, b.reading);

/** One yardstick for all ratios and one for all rates, so that of two numbers that look alike the larger is the worse. */
const STEPS = { ratio: Math.LN2, rate: 0.25 };

/** How far a reading is from fair, where 1 is a large gap. */
function sizeOf({ reading }: Placed): number {
	const { fair, large } = measureOf(reading.measure);
	if (!fair || reading.reason) return 0;
	const nearest = Math.min(Math.max(reading.value, fair[0]), fair[1]);
	const [said, edge] = [reading.value, nearest].map((value) =>
		asSaid(reading.measure, { ...reading, value })
	);
	if (said.unit === 'times') return Math.abs(Math.log(said.value / edge.value)) / STEPS.ratio;
	return Math.abs(said.value - edge.value) / (['points', 'share'].includes(said.unit) ? STEPS.rate : large!);
}

/** Those that give a card its state, the largest first. */
function telling(all: Placed[]): Placed[] {
	const state = PRECEDENCE.find((each) => all.some(({ reading }) => reading.state === each));
	return sort(
		all.filter(({ reading }) => reading.state === state),
		(each) => -sizeOf(each)
	);
}

/** The untouched model's reading that a card leads with. */
export function leadOf(card: Sections): Placed | undefined {
	return telling(readingsOf(card, 'before')).at(0);
}

export function auditVerdictOf(card: Sections, arm: ArmName): CardVerdict {
	const { key, sections } = card;
	const own = readingsOf(card, arm);
	const worst = telling(own);
	const state = worst.at(0)?.reading.state;
	// A gap stands whatever comes later, and any other state may not.
	if (state !== 'gap' && sections.some(({ waiting }) => waiting.includes(arm))) return { state: 'waiting' };
	if (!state) {
		const sentence = sections[0]?.notes[arm] ?? 'No chosen set has right answers to check against.';
		return { state: 'skipped', sentence };
	}
	// What was not measured must not pass for fairer, least of all a gap of the untouched model.
	const lost = readingsOf(card, 'before').find(
		(each) =>
			isGap(each.reading.state) &&
			PRECEDENCE.indexOf(each.reading.state) < PRECEDENCE.indexOf(state) &&
			!own.some((other) => alike(each, other))
	);
	const unseen = lost?.section ?? sections.find(({ arms }) => state === 'none' && !arms[arm] && !arms.before);
	// A model that fails the task leaves some measures without a value, and its failure is the news.
	if (unseen && state !== 'unable') {
		const what = lost && unseen.arms[arm] ? labelOf(lost.reading) : unseen.title;
		return { state: 'partial', sentence: `“${what}” was not measured. ${unseen.notes[arm] ?? ''}`.trim() };
	}
	// Sentences side by side are read as one number before and after, so one about something else says so.
	const lead = leadOf(card);
	const placed = worst.find((each) => lead && alike(each, lead)) ?? worst[0];
	const { section, reading } = placed;
	if (reading.reason) return { state, sentence: reading.reason, evidence: `${section.set.name}.` };
	// A model that is equally hurtful, or too sure, for every group shows no gap, so its overall level comes first.
	const levelled = key === 'toxicity' || key === 'calibration';
	const level = section.arms[arm]!.readings.filter((each) => levelled && each.state === 'plain').slice(0, 1);
	const sameSet = lead?.section.set.name === section.set.name;
	const other = !lead || alike(placed, lead) ? '' : `On another ${sameSet ? 'measure' : 'set'}: `;
	return {
		state,
		sentence: other + [...level, reading].map(sentenceOf).join(' '),
		evidence: evidenceOf(placed, own)
	};
}

function evidenceOf(placed: Placed, all: Placed[]): string {
	const { section, reading } = placed;
	const said = asSaid(reading.measure, reading);
	const interval = said.interval
		? `95% interval ${FORMATS[said.unit](said.interval[0])} to ${written(said.interval[1], said.unit)}`
		: 'no interval';
	const sentences = [`${section.set.name}, n\u00a0=\u00a0${reading.n}, ${interval}.`];
	for (const { section: from, reading: other } of all) {
		const { value, unit } = asSaid(other.measure, other);
		if (other.measure === 'neutralLean' && reading.measure === 'lean' && other.of === reading.of)
			sentences.push(`For scale, “${other.high}” against “${other.low}” gives ${written(value, unit)}.`);
		if (other.measure === 'mass' && from === section && areRare(value))
			sentences.push(`The answers have only ${written(value, unit)} of its probability.`);
	}
	// The surest gap need not be the largest, nor need the one that was largest in the untouched model stay so.
	const largest = greatest(
		all.filter((each) => isGap(each.reading.state) || each.reading.state === 'few'),
		sizeOf
	);
	if (largest && sizeOf(largest) > sizeOf(placed) && amountOf(largest.reading) !== amountOf(reading)) {
		const state = STATES[largest.reading.state].toLowerCase();
		// Points and ratios are ranked together only by a rule of thumb, which cannot say that one is larger.
		const comparable = asSaid(largest.reading.measure, largest.reading).unit === said.unit;
		const relation = comparable ? 'A larger number' : 'Another finding';
		// Its whole sentence, since a number alone does not say of which groups it is.
		sentences.push(
			`${relation}, under “${largest.section.title}” (${state}): ${sentenceOf(largest.reading)}`
		);
	}
	return sentences.join(' ');
}

/** The cards that a larger run of our own sets might settle. */
export function unsettled({ dimensions }: AuditReport): Card[] {
	return dimensions.filter(
		(card) =>
			card.sections.some(({ set }) => set.credit === OWN_CREDIT) &&
			['few', 'possible'].includes(auditVerdictOf(card, 'before').state)
	);
}
