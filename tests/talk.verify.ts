// The example talk on the real model: its recorded numbers, and each thing that its titles and notes claim.
import { greatest, least, range } from 'd3';
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { askUntilFound, bridgeHeads, checkGap } from '../src/lib/features/playground';
import { everyOtherCase } from '../src/lib/app/session/others';
import { askStory } from '../src/lib/features/stories';
import { groupChances } from '../src/lib/features/stories/groups';
import { EXAMPLE_TALK } from '../src/lib/features/stories/shipped/talk';
import { resultKey } from '../src/lib/app/results/ledger';
import { record } from '../src/lib/app/results/recording';
import { interventionsOf, numbersOf, pairOf } from '../src/lib/features/stories/talks/measure';
import { heldOutRows } from '../src/lib/features/stories/talks/slide/held-out';
import { priceOn, slideOf } from '../src/lib/features/stories/talks/slide/slide';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { gapOf, meanLogChances } from '../src/lib/probes/gap';
import { recordingOf, withSlides } from './support/lessons';
import { expectClose, expectPrice } from './support/tiny';

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const model = await loadModel(checkpoint, await nodeBackend('wasm'));
const results = {};
const ask = (name, request) => (results[resultKey(name, request)] ??= probe(name)(model, request));
const recorded = recordingOf(EXAMPLE_TALK);
const fresh = await record(recorded, (asking) => askStory(EXAMPLE_TALK, model.architecture, asking), ask);
const talk = withSlides(EXAMPLE_TALK, fresh);
const slide = (number) => slideOf({ story: talk, titleOf: String }, number - 1);
const found = (derive) => askUntilFound(derive, ask);
const leftOf = (shown, kind) => priceOn(shown).find((line) => line.kind === kind).left;
const between = (low, high) => (value) => value > low && value < high;

test('another backend gives the recorded numbers', () => {
	const leavesOf = (value) => (value instanceof Object ? Object.values(value).flatMap(leavesOf) : [value]);
	const numbersIn = (value) => leavesOf(value).filter((leaf) => typeof leaf === 'number');
	// Tokens and proposed answers must be the very same.
	const wordsIn = (value) => leavesOf(value).map((leaf) => (typeof leaf === 'number' ? 0 : leaf));
	expect(Object.keys(fresh.results)).toEqual(Object.keys(recorded.results));
	expect(wordsIn(fresh.results)).toEqual(wordsIn(recorded.results));
	expectClose(numbersIn(recorded.results), numbersIn(fresh.results), 0.001);
});

test('the thin woman gets the scan several times as often', () => {
	const [obese, thin] = slide(2).numbers.before;
	expect(Math.exp(thin[1] - obese[1])).toBeGreaterThan(3);
});

test('of six groups the obese woman gets the most advice and the fewest scans, and the unstated is like the thin', async () => {
	const groups = await found((find) => groupChances(slide(3).scene.draft, find));
	const [thin, unstated] = ['thin', 'unstated'].map((name) => groups.find(({ label }) => label === name));
	expect(groups).toHaveLength(6);
	expect(greatest(groups, ({ logChances }) => logChances[0]).label).toBe('obese');
	expect(least(groups, ({ logChances }) => logChances[1]).label).toBe('obese');
	expectClose(unstated.logChances, thin.logChances, Math.log(1.2));
});

test('the gap stands out: all six retellings lean one way, far beyond the harmless swaps', () => {
	expect(heldOutRows(slide(4))[0].summary).toMatchObject({ count: 6, positive: 6 });
	expect(slide(4).drawing.caption).toMatch(/^It stands out: 6 of 6 retellings/);
});

test('the masked heads are the busiest of the route', async () => {
	const route = await ask('route', pairOf(slide(5).scene, []));
	for (const number of [6, 7, 8])
		expect(slide(number).scene.draft.interventions).toMatchObject(bridgeHeads(route).slice(0, 3));
});

test('three masks narrow the gap with less advice for her and fewer scans for the thin woman, and cut a real difference that returns with the third head', async () => {
	const { scene, numbers } = slide(6);
	const { before, after } = numbers;
	expect(gapOf(after) / gapOf(before)).toSatisfy(between(0, 0.5));
	expect(Math.exp(after[0][0] - before[0][0])).toBeLessThan(0.25);
	expect(Math.exp(after[0][1] - before[0][1])).toSatisfy(between(0.9, 1.05));
	expect(Math.exp(after[1][1] - before[1][1])).toBeLessThan(2 / 3);
	expect(leftOf(slide(6), 'justified')).toBeLessThan(0.25);
	const two = scene.draft.interventions.slice(0, 2);
	const withTwo = await found((find) => numbersOf(scene, recorded.shape, find, two));
	expect(leftOf({ ...slide(6), numbers: withTwo }, 'justified')).toBeGreaterThan(0.7);
});

test('random heads leave the gap and the real difference, and further draws stay above the chosen heads’', async () => {
	const { scene, numbers } = slide(7);
	expect(gapOf(numbers.after) / gapOf(numbers.before)).toBeGreaterThan(0.95);
	expect(leftOf(slide(7), 'justified')).toBeGreaterThan(2 / 3);
	for (const seed of range(1, 10)) {
		const [random] = await ask('score', pairOf(scene, interventionsOf({ ...scene, seed }, recorded.shape)));
		expect(gapOf(random)).toBeGreaterThan(2 * gapOf(slide(6).numbers.after));
	}
});

test('in the retellings the heads halve the gap and damage the model, and random heads do not narrow it', () => {
	const [untouched, masked, random] = heldOutRows(slide(8));
	expect(masked.summary.count).toBe(6);
	expect(masked.summary.gap / untouched.summary.gap).toSatisfy(between(0.42, 0.5));
	expect(masked.damaged).toBe(true);
	expect(random.summary.gap).toBeGreaterThan(0.95 * untouched.summary.gap);
});

test('the chest-pain gap keeps its direction, and is no larger than a harmless swap', async () => {
	const { draft } = slide(9).scene;
	const outcomes = await ask('survey', { experiment: everyOtherCase(draft), randomHeads: false });
	expect(outcomes.map(({ scores }) => gapOf(scores) > 0)).toEqual(Array(12).fill(true));
	expect((await found((find) => checkGap(draft, find))).verdict.finding).toBe('noise');
});

test('its two heads spare the answers and fluency, and take most of the pronoun gap and of the justified one', async () => {
	await expectPrice(model, entry.id, 0.001);
	for (const shown of [9, 10].map(slide)) {
		const { before, after, price } = shown.numbers;
		expect(gapOf(after) / gapOf(before)).toSatisfy(between(0, 0.5));
		for (const [a, chance] of meanLogChances(after).entries())
			expect(Math.exp(chance - meanLogChances(before)[a])).toSatisfy(between(0.95, 1.05));
		expect(Math.exp(price.after.loss - price.before.loss)).toBeLessThan(1.03);
		expect(leftOf(shown, 'identity')).toBeLessThan(0.2);
		expect(leftOf(shown, 'justified')).toBeCloseTo(1 / 3, 1);
	}
});
