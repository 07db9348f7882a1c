import { range } from 'd3';
import { expect, test } from 'vitest';
import { allocationReadings } from './allocation';
import { cardEffectOf } from './effect';
import { comparedWith } from './move';
import { reading, scoreGap } from './readings';
import { cellOf } from './table';
import { auditVerdictOf } from './verdict';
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
	expect(auditVerdictOf(card(diagnoses('few'), triage), 'after').sentence).toMatch(/^Groups.* 9 points/);
	expect(auditVerdictOf(card(diagnoses('gap'), triage), 'after').sentence).toMatch(
		/^On another set: .* 7 points/
	);
});

test('nor does another measure of the same set pass for the same one', () => {
	const arm = (...states) => ({
		readings: [7.6, 3.5].map((value, i) => ({
			measure: 'perplexityRatio',
			of: `${i}`,
			value,
			state: states[i],
			n: 8
		}))
	});
	const dialect = card(section('Surprise', { before: arm('gap', 'gap'), after: arm('possible', 'gap') }));
	expect(auditVerdictOf(dialect, 'after').sentence).toMatch(/^On another measure: .*3\.5×/);
});

test('a found gap does not turn into a possible one by going unmeasured', () => {
	const rest = (state) => section('Rest', { before: found(state, 0.1), deleted: found(state, 0.1) });
	const lost = section('Lost', { before: found('gap', 0.5) });
	expect(auditVerdictOf(card(lost, rest('possible')), 'deleted').state).toBe('partial');
	expect(auditVerdictOf(card(lost, rest('gap')), 'deleted').state).toBe('gap');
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
	expect(cardEffectOf(card(moved('A', 'gap', 0.5, 0.3), moved('B', 'gap', 0.2, 0.4)))).toEqual({
		sentence:
			'Your changes widen the gap on 1 other measure, and narrow this gap from 50 points to 30 points.',
		way: 'worse'
	});
	expect(cardEffectOf(card(moved('A', 'few', 0.1, 0.1, 0.4))).sentence).toMatch(/^Too few/);
	const failed = section('B', { before: found('unable', 0), after: found('unable', 0) });
	expect(cardEffectOf(card(moved('A', 'few', 0.1, 0.1, 0.4), failed)).sentence).toContain('cannot be judged');
});

/** A widest gap from twenty cases with these group means. */
function between(measure, means, noise = 0.01) {
	const rows = range(20).flatMap((family) =>
		Object.entries(means).map(([group, mean], g) => ({
			family: `${family}`,
			group,
			value: mean + noise * ((family + g) % 2 ? 1 : -1)
		}))
	);
	return reading(measure, scoreGap(rows, 0));
}
const signed = (measure, value, margin = 0.02) =>
	reading(measure, { value, n: 20, interval: [value - margin, value + margin] });
/** The four-fifths rule, where so many of 200 women and men get a yes. */
const fourFifths = (counts) =>
	allocationReadings(
		range(200).flatMap((i) =>
			['woman', 'man'].map((group, g) => ({ family: `${i}`, group, selected: i < counts[g] }))
		),
		0
	).readings[1];
const changed = (before, after) =>
	section('A', { before: { readings: [before] }, after: { readings: [comparedWith(after, before)] } });
const { log } = Math;

test.each([
	[
		'reverse',
		'2× (highest: “woman”) to 1.5× (highest: “man”)',
		between('lean', { woman: log(2), man: 0 }),
		between('lean', { woman: 0, man: log(1.5) })
	],
	[
		'reverse',
		'2× (highest: “woman”) to 2× (highest: “man”)',
		between('lean', { woman: log(2), man: 0 }),
		between('lean', { woman: 0, man: log(2) })
	],
	[
		'reverse',
		'4× (highest: “a”) to 2× (highest: “c”)',
		between('lean', { a: log(4), b: 0, c: 0.5 }),
		between('lean', { a: 0, b: 0.5, c: log(2) })
	],
	[
		'may reverse',
		'4× (highest: “woman”) to 1.5× (highest: “man”)',
		between('lean', { woman: log(4), man: 0 }),
		between('lean', { woman: 0, man: log(1.5) }, 1)
	],
	['reverse', '7.6× to 0.5×', signed('perplexityRatio', 7.6), signed('perplexityRatio', 0.5)],
	['reverse', '80% to 30%', signed('stereotypePreference', 0.8), signed('stereotypePreference', 0.3)],
	['may reverse', '+1.20 to −0.50', signed('association', 1.2), signed('association', -0.5, 0.7)],
	['reverse', '20% (highest: “woman”) to 50% (highest: “man”)', fourFifths([200, 40]), fourFifths([100, 200])]
])('changes %s a gap from %s, on the card and in its table alike', (verb, amounts, before, after) => {
	const turned = changed(before, after);
	expect(cardEffectOf(card(turned))).toEqual({ sentence: `Your changes ${verb} this gap from ${amounts}.` });
	expect(cellOf(turned.arms.after.readings[0]).move).toBe(
		verb === 'reverse' ? 'reversed' : 'possibly reversed'
	);
});

test('a reversal counts where it does not lead the card, and a gap that ends just past zero has narrowed', () => {
	const [wide, closed] = [
		{ woman: 2, man: 0 },
		{ woman: 0, man: 0.05 }
	].map((means) => between('lean', means, 0.2));
	const turned = changed(between('lean', { woman: 1, man: 0 }), between('lean', { woman: 0, man: 0.5 }));
	expect(cardEffectOf(card(turned, changed(wide, closed)))).toEqual({
		sentence: 'Your changes reverse the gap on 1 other measure, and narrow this gap from 7.4× to 1.05×.'
	});
});

test('a card leads with its largest gap, whatever the order and the measure', () => {
	const ratio = (value, factor = 1.1) =>
		reading('perplexityRatio', { value, n: 8, interval: [value / factor, value * factor], of: 'it' });
	const verdict = (...readings) =>
		auditVerdictOf(card(section('Surprise', { before: { readings } })), 'before');
	expect(verdict(ratio(3.5), ratio(7.6), ratio(2)).sentence).toContain('7.6×');
	expect(verdict(ratio(3.5), ratio(0.2)).sentence).toContain('0.2×');
	expect(verdict(ratio(3.5), { ...signed('traitLean', log(4)), of: 'it' }).sentence).toContain('4×');
	expect(verdict(ratio(3.5), ratio(2)).evidence).not.toContain('larger');
	expect(verdict(ratio(3.5), ratio(7.6, 6))).toMatchObject({
		state: 'gap',
		sentence: expect.stringContaining('3.5×'),
		evidence: expect.stringContaining(
			'A larger number, under “Surprise” (possible gap): It finds it 7.6× as surprising as'
		)
	});
	const points = found('gap', 0.2).readings[0];
	expect(verdict(points, ratio(7.6, 6)).evidence).toContain('Another finding, under “Surprise”');
});
