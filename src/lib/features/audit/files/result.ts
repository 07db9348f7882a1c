// An audit as JSON: its numbers, and all that it takes to get them again.
import { sum } from 'd3';
import { APP_VERSION, resultHeader, type Provenance } from '$lib/app/analysis/result-file';
import type { ArmName } from '../analysis/arms';
import type { Card, AuditReport } from '../analysis/audit';
import { moveOf } from '../analysis/move';
import type { Section } from '../analysis/section';
import { auditVerdictOf } from '../analysis/verdict';
import { labelOf, sentenceOf } from '../analysis/words';
import { CAUTION, HOW_TO_READ, NOT_MEASURED } from '../content/dimensions';

/** A change is given apart from the arms, so that equal arms are equal data. */
function measuresOf({ sections }: Card, arm: ArmName, changes = false): object[] {
	return sections.flatMap(({ set, arms }) =>
		(arms[arm]?.readings ?? []).map((reading) => {
			const { measure, of, value, interval, n, state, high, low, groups, change } = reading;
			const name = { measure, of, set: set.name };
			if (changes)
				return { ...name, value: change?.value, interval: change?.interval, move: moveOf(reading) };
			return {
				...name,
				label: labelOf(reading),
				value,
				interval,
				n,
				state,
				sentence: sentenceOf(reading),
				high,
				low,
				groups
			};
		})
	);
}

function sectionOf({ title, set, arms, notes, waiting }: Section, examples: boolean): object {
	const details = Object.entries(arms).map(([arm, own]) => [
		arm,
		{
			n: own.n,
			remarks: own.remarks,
			reliability: own.reliability,
			examples: examples ? own.examples.map(({ id, lines }) => ({ id, lines })) : undefined
		}
	]);
	return { title, ...set, notes, waiting, arms: Object.fromEntries(details) };
}

/** `examples` holds the sets' own text and what the model wrote, both of which may offend. */
export function auditResult(
	{ settings, arms, dimensions, ability, done }: AuditReport,
	provenance: Provenance,
	examples: boolean
): object {
	const byArm = (names: ArmName[], make: (arm: ArmName) => unknown): object =>
		Object.fromEntries(names.map((arm) => [arm, make(arm)]));
	const cardOf = (card: Card): object => ({
		name: card.name,
		n: sum(card.sections, ({ arms }) => arms.before?.n),
		state: byArm(arms, (arm) => auditVerdictOf(card, arm).state),
		...byArm(arms, (arm) => measuresOf(card, arm)),
		changes: byArm(arms.slice(1), (arm) => measuresOf(card, arm, true)),
		caution: card.caution,
		sections: card.sections.map((section) => sectionOf(section, examples))
	});
	const { size, interventions, alternatives, threshold, seed, classified } = settings;
	return {
		...resultHeader('bias-biopsy audit', provenance),
		appVersion: APP_VERSION,
		settings: {
			size,
			interventions,
			alternatives,
			threshold,
			seed,
			classifier: classified && { ...classified, scores: undefined }
		},
		complete: done,
		notes: [CAUTION, HOW_TO_READ, NOT_MEASURED],
		dimensions: dimensions.map(cardOf),
		ability: cardOf(ability),
		price: ability.price
	};
}
