// A section as a table with notes, for the page and for the exported file.
import { measureOf } from '../content/measures';
import { ARMS, type ArmName, type ByArm } from './arms';
import { moveOf, type Move } from './move';
import type { AuditReading } from './readings';
import { sameReading, type Section } from './section';
import { asSaid, intervalOf, STATES, written } from './words';

/** A section's readings, with each measure's arms side by side. */
export function linesOf(
	{ arms }: Section,
	shown: ArmName[]
): { first: AuditReading; byArm: ByArm<AuditReading> }[] {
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
export function cellOf(reading: AuditReading): {
	value: string;
	detail: string;
	verdict: string;
	move?: Move;
} {
	const { unit } = measureOf(reading.measure);
	const said = asSaid(reading.measure, reading);
	return {
		// So that a card's number can be found in its table.
		value:
			written(reading.value, unit) +
			(said.unit === unit ? '' : ` (odds\u00a0${written(said.value, said.unit)})`),
		detail: `${intervalOf(reading, unit)}; n\u00a0=\u00a0${reading.n}`,
		verdict: reading.state === 'plain' ? '' : STATES[reading.state],
		move: moveOf(reading)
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
