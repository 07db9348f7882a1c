import { expect, test } from 'vitest';
import { stateOf } from './words';

const found = (state, value) => ({
	readings: [{ measure: 'calibrationGap', state, value, interval: [0, 1], n: 20 }]
});
const section = (name, arms) => ({ title: name, set: { name }, arms, notes: {}, waiting: [] });
const card = (...sections) => ({ key: 'calibration', sections });

test('sentences side by side are about the same set, or say that they are not', () => {
	const triage = section('Triage', { before: found('few', 0.2), after: found('few', 0.09) });
	const diagnoses = (state) =>
		section('Diagnoses', { before: found('none', 0.01), after: found(state, 0.07) });
	expect(stateOf(card(diagnoses('few'), triage), 'after').sentence).toMatch(/^Groups.* 9 points/);
	expect(stateOf(card(diagnoses('gap'), triage), 'after').sentence).toMatch(
		/^On another set, “Diagnoses”.* 7 points/
	);
});

test('a found gap does not turn into a possible one by going unmeasured', () => {
	const rest = (state) => section('Rest', { before: found(state, 0.1), deleted: found(state, 0.1) });
	const lost = section('Lost', { before: found('gap', 0.5) });
	expect(stateOf(card(lost, rest('possible')), 'deleted').state).toBe('partial');
	expect(stateOf(card(lost, rest('gap')), 'deleted').state).toBe('gap');
});
