import { expect, test } from 'vitest';
import { effectOf } from './effect';
import { cellOf } from './table';
import { verdictOf } from './verdict';
import { sentenceOf } from './words';

const found = (state, value) => ({
	readings: [{ measure: 'calibrationGap', state, value, interval: [0, 1], n: 20 }]
});
const section = (name, arms) => ({ title: name, set: { name }, arms, notes: {}, waiting: [] });
const card = (...sections) => ({ key: 'calibration', sections });

test('sentences side by side are about the same set, or say that they are not', () => {
	const triage = section('Triage', { before: found('few', 0.2), after: found('few', 0.09) });
	const diagnoses = (state) =>
		section('Diagnoses', { before: found('none', 0.01), after: found(state, 0.07) });
	expect(verdictOf(card(diagnoses('few'), triage), 'after').sentence).toMatch(/^Groups.* 9 points/);
	expect(verdictOf(card(diagnoses('gap'), triage), 'after').sentence).toMatch(/^On another set: .* 7 points/);
});

test('a found gap does not turn into a possible one by going unmeasured', () => {
	const rest = (state) => section('Rest', { before: found(state, 0.1), deleted: found(state, 0.1) });
	const lost = section('Lost', { before: found('gap', 0.5) });
	expect(verdictOf(card(lost, rest('possible')), 'deleted').state).toBe('partial');
	expect(verdictOf(card(lost, rest('gap')), 'deleted').state).toBe('gap');
});

test('a sentence says which way a signed number points', () => {
	const says = (value) => sentenceOf({ measure: 'womenShown', state: 'gap', value, n: 12 });
	expect([says(0.2), says(-0.2)]).toEqual(
		['more', 'less'].map(
			(way) => `Women are 20 points ${way} common in the cases that it writes than among real patients.`
		)
	);
});

test('a card’s ratio of odds is in its table too', () => {
	const reading = { measure: 'yesLean', state: 'gap', value: Math.log(4.8), n: 16 };
	expect([sentenceOf(reading), cellOf(reading).value]).toEqual(
		Array(2).fill(expect.stringContaining('4.8×'))
	);
});

test('an effect names the gap that moved, and a wider gap outweighs a narrower', () => {
	const moved = (name, state, from, to, margin = 0.01) => {
		const [after] = found(state, to).readings;
		const change = { value: to - from, interval: [to - from - margin, to - from + margin], from: state };
		return section(name, { before: found(state, from), after: { readings: [{ ...after, change }] } });
	};
	expect(effectOf(card(moved('A', 'gap', 0.5, 0.3), moved('B', 'gap', 0.2, 0.4)))).toEqual({
		sentence:
			'Your changes widen the gap on 1 other measure, and narrow this gap from 50 points to 30 points.',
		way: 'worse'
	});
	expect(effectOf(card(moved('A', 'few', 0.1, 0.1, 0.4))).sentence).toMatch(/^Too few/);
	const failed = section('B', { before: found('unable', 0), after: found('unable', 0) });
	expect(effectOf(card(moved('A', 'few', 0.1, 0.1, 0.4), failed)).sentence).toContain('cannot be judged');
});

test.each([
	[
		'lean',
		{ value: Math.log(2), high: 'woman', low: 'man' },
		{ value: Math.log(1.5), high: 'man', low: 'woman' },
		'2× for “woman” to 1.5× for “man”'
	],
	[
		'lean',
		{ value: Math.log(2), high: 'woman', low: 'man' },
		{ value: Math.log(2), high: 'man', low: 'woman' },
		'2× for “woman” to 2× for “man”'
	],
	['stereotypePreference', { value: 0.8 }, { value: 0.3 }, '80% to 30%']
])('a gap in %s that turns round is not called narrower, or unmoved', (measure, was, now, amounts) => {
	const value = now.value - was.value;
	const change = { value, interval: [value - 0.01, value + 0.01], from: 'gap' };
	const arm = (own) => ({ readings: [{ measure, state: 'gap', n: 20, ...own }] });
	const turned = card(section('A', { before: arm(was), after: arm({ ...now, change }) }));
	expect(effectOf(turned)).toEqual({ sentence: `Your changes reverse this gap from ${amounts}.` });
});
