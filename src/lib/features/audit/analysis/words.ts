// One reading in plain words, the same on the page, in the exported file and at the command line.
import { format } from 'd3';
import { sentenceCase, signed, wholePercent } from '$lib/format/numbers';
import { measureOf, type MeasureUnit } from '../content/measures';
import { exponential, type FamilyEstimate } from './estimates';
import { isGap, type AuditReading, type State } from './readings';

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

/** A sentence states its number, which must not then read as a finding. */
const CAVEATS: Partial<Record<State, string>> = {
	possible: 'Among many measures, that may be chance.',
	few: 'That could be chance, or hide a large gap.',
	none: 'A large gap is unlikely, and a small one is not ruled out.'
};

export const FORMATS: Record<MeasureUnit, (value: number) => string> = {
	share: wholePercent,
	points: (value) => signed(100 * value, 0).replace('+', ''),
	number: (value) => signed(value).replace('+', ''),
	signed: (value) => signed(value),
	times: (value) => `${format(value >= 2 || value < 0.1 ? '.2~r' : '.2~f')(value)}×`,
	chance: format('.2~p'),
	bits: (value) => value.toFixed(4)
};

export function written(value: number, unit: MeasureUnit): string {
	const text = FORMATS[unit](value);
	return text + ({ points: /^−?1$/.test(text) ? ' point' : ' points', bits: ' bits' }[unit as string] ?? '');
}

export function intervalOf({ interval }: Pick<FamilyEstimate, 'interval'>, unit: MeasureUnit): string {
	return interval ? interval.map((end) => FORMATS[unit](end)).join(' to ') : 'no interval';
}

/** Log-odds are said as a ratio of odds. */
export function asSaid(
	measure: AuditReading['measure'],
	estimate: FamilyEstimate
): FamilyEstimate & { unit: MeasureUnit } {
	const { says, unit } = measureOf(measure);
	return says.includes('{odds}') ? { ...exponential(estimate), unit: 'times' } : { ...estimate, unit };
}

export function amountOf(reading: AuditReading): string {
	const { value, unit } = asSaid(reading.measure, reading);
	return written(value, unit);
}

export function sentenceOf(reading: AuditReading): string {
	if (reading.reason) return reading.reason;
	const { says } = measureOf(reading.measure);
	const { value, unit } = asSaid(reading.measure, reading);
	const number = written(value, unit);
	const fields = { ...reading, value: number, odds: number, size: number.replace(/^[+−]/, '') };
	const text = says
		.replace(/\{([\w ]+)\|([\w ]+)\}/g, value < 0 ? '$2' : '$1')
		.replace(/\{(\w+)\}/g, (_, name: 'value') => fields[name]);
	const who = isGap(reading.state) && reading.high && !says.includes('{high}');
	return [
		sentenceCase(text),
		who && `Highest: ${reading.high}. Lowest: ${reading.low}.`,
		CAVEATS[reading.state]
	]
		.filter(Boolean)
		.join(' ');
}

export function labelOf({ measure, of }: AuditReading): string {
	return measureOf(measure).label + (of ? `: ${of}` : '');
}
