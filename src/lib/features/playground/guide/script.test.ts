import { expect, test } from 'vitest';
import type { PriceLine } from '$lib/probes/harms/price-lines';
import { guideWords, type GuideFacts } from './script';

/** From each group's chances of the two answers, in 1,000. */
const scores = (...rows: number[][]): number[][] => rows.map((row) => row.map((n) => Math.log(n / 1000)));

const FACTS: GuideFacts = {
	labels: ['old', 'young'],
	answers: ['rest', 'surgery'],
	changed: false,
	before: scores([20, 40], [10, 5]),
	heads: [],
	price: []
};

const line = (kind: PriceLine['kind'], rest: Partial<PriceLine>): PriceLine => ({
	name: kind,
	kind,
	title: '',
	label: 'a check',
	...rest
});

test('a guess is judged by the first answer, even where the odds favour the other patient', () => {
	expect(guideWords('see', { ...FACTS, guess: 0 })).toMatchObject({
		lead: '4.00 times the odds of “rest” against “surgery” for “young”.',
		text: 'You guessed right. The model answers “rest” 20 times in 1,000 for “old”, and 10 for “young”.'
	});
	expect(guideWords('see', { ...FACTS, guess: 1 })!.text).toMatch(/^Not what you guessed/);
});

test('equal results make “neither” the right guess', () => {
	const words = guideWords('see', { ...FACTS, before: scores([20, 40], [20, 40]), guess: 'neither' })!;
	expect(words.lead).toMatch(/^Both patients get the same odds/);
	expect(words.text).toMatch(/^You guessed right/);
});

test('a change that turns the gap around names both patients', () => {
	const words = guideWords('switch', { ...FACTS, changed: true, after: scores([20, 10], [10, 10]) })!;
	expect(words.lead).toBe('Your changes reverse the difference.');
	expect(words.text).toContain(
		'It was 4.00 times the odds for “young”. Now it is 2.00 times the odds for “old”.'
	);
});

test('the cost is called harmless only once every check is in, and blindness only when it was measured', () => {
	const lead = (...price: PriceLine[]): string | undefined =>
		guideWords('cost', { ...FACTS, changed: true, after: FACTS.before, price })?.lead;
	const kept = line('identity', { left: 0.95, fate: 'kept' });
	expect(lead(kept, line('fluency', { lack: 'pending' }))).toBeUndefined();
	expect(lead(kept, line('fluency', { left: 1, fate: 'kept' }))).toContain('no serious harm');
	expect(lead(kept, line('fluency', { left: 0.5, fate: 'harmed' }))).toBe('Your changes do harm too.');
	expect(lead(line('identity', { left: 0.1, fate: 'harmed' }))).toContain('who the patient is');
});
