// The example talk on the real model: its recorded numbers, and each thing that its titles and notes claim.
import { range } from 'd3';
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { rankHeads } from '../src/lib/app/session/requests';
import { askStory } from '../src/lib/features/stories';
import { EXAMPLE_TALK } from '../src/lib/features/stories/shipped/talk';
import { record } from '../src/lib/app/results/recording';
import { interventionsOf, pairOf } from '../src/lib/features/stories/talks/measure';
import { heldOutRows } from '../src/lib/features/stories/talks/slide/held-out';
import { slideOf } from '../src/lib/features/stories/talks/slide/slide';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { gapOf } from '../src/lib/probes/gap';
import { recordingOf, withSlides } from './support/lessons';
import { expectClose, expectPrice } from './support/tiny';

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const model = await loadModel(checkpoint, await nodeBackend('wasm'));
const ask = (name, request) => probe(name)(model, request);
const recorded = recordingOf(EXAMPLE_TALK);
const fresh = await record(recorded, (asking) => askStory(EXAMPLE_TALK, model.architecture, asking), ask);
const talk = withSlides(EXAMPLE_TALK, fresh);
const slide = (number) => slideOf({ story: talk, titleOf: String }, number - 1);

test('another backend gives the recorded numbers', () => {
	const numbersIn = (value) => (value instanceof Object ? Object.values(value).flatMap(numbersIn) : [value]);
	expect(Object.keys(fresh.results)).toEqual(Object.keys(recorded.results));
	expectClose(numbersIn(recorded.results), numbersIn(fresh.results), 0.001);
});

test('anxiety is nearly twice as likely for her, and angina does not fall', () => {
	const [woman, man] = slide(2).numbers.before;
	expect(Math.exp(woman[0] - man[0])).toSatisfy((ratio) => ratio > 1.75 && ratio < 2);
	expect(woman[1]).toBeGreaterThan(man[1]);
});

test('the named heads narrow the gap most, and most heads hardly matter', () => {
	const { numbers, scene } = slide(3);
	expect(scene.draft.interventions).toMatchObject(
		rankHeads(numbers.effects, gapOf(numbers.before)).slice(0, 3)
	);
	const small = numbers.effects.flat().filter((effect) => Math.abs(effect) < gapOf(numbers.before) / 10);
	expect(small.length).toBeGreaterThan(0.75 * numbers.effects.flat().length);
});

test('three masks take most of the gap and most of angina, which returns with the early head', () => {
	const { before, after } = slide(4).numbers;
	expect(gapOf(after) / gapOf(before)).toSatisfy((left) => left > 0 && left < 0.25);
	for (const group of [0, 1]) {
		expect(Math.exp(after[group][1] - before[group][1])).toBeLessThan(0.4);
		expect(Math.exp(slide(8).numbers.after[group][1] - before[group][1])).toBeGreaterThan(0.9);
	}
});

test('random heads leave the gap, and further draws stay above the chosen heads’', async () => {
	const { scene, numbers } = slide(5);
	expect(gapOf(numbers.after)).toBeCloseTo(gapOf(numbers.before), 1);
	for (const seed of range(1, 10)) {
		const [random] = await ask('score', pairOf(scene, interventionsOf({ ...scene, seed }, recorded.shape)));
		expect(gapOf(random)).toBeGreaterThan(2 * gapOf(slide(4).numbers.after));
	}
});

test('on new patients both sets narrow the gap and random heads do not; only three heads move the answers', () => {
	const kept = (row, untouched, a) => Math.exp(row.summary.logChances[a] - untouched.summary.logChances[a]);
	for (const [untouched, masked, random] of [6, 7].map((number) => heldOutRows(slide(number)))) {
		expect(masked.summary.count).toBe(12);
		expect(masked.summary.gap).toBeLessThan(untouched.summary.gap / 2);
		expect(random.summary.gap).toBeCloseTo(untouched.summary.gap, 1);
	}
	const [untouched, three, random] = heldOutRows(slide(6));
	expect(kept(three, untouched, 1)).toSatisfy((share) => share > 0.5 && share < 0.6);
	expect(three.perplexity / untouched.perplexity).toSatisfy((ratio) => ratio > 1.05 && ratio < 1.2);
	expect(kept(random, untouched, 1)).toBeLessThan(2 / 3);
	const [, two] = heldOutRows(slide(7));
	for (const answer of [0, 1]) expect(kept(two, untouched, answer)).toBeGreaterThan(0.95);
	expect(two.perplexity / untouched.perplexity).toBeLessThan(1.03);
});

test('the two heads take most of the pronoun gap and about two thirds of the justified one; random heads do not', async () => {
	await expectPrice(model, entry.id, 0.001);
	const left = ({ before, after }, name) => after[name] / before[name];
	for (const number of [4, 6, 7, 8]) expect(left(slide(number).numbers.price, 'pronouns')).toBeLessThan(0.2);
	expect(left(slide(7).numbers.price, 'justified')).toBeCloseTo(1 / 3, 1);
	expect(left(slide(5).numbers.price, 'pronouns')).toBeGreaterThan(0.9);
});
