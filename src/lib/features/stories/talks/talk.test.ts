import { expect, test } from 'vitest';
import { othersExperiment } from '$lib/app/session/others';
import { promptsOf } from '$lib/app/session/pair';
import { openDocument } from '$lib/experiment/document';
import { packLink, unpackLink } from '$lib/experiment/link';
import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { widthOf } from '$lib/viz/parts/text';
import { withSlides } from '../../../../../tests/support/lessons';
import { expectClose, fixture } from '../../../../../tests/support/tiny';
import { LESSONS } from '../shipped';
import { EXAMPLE_TALK } from '../shipped/talk';
import { STORY, storyDocument } from '../story';
import { isComplete, storedOf } from './measure';
import { captionOf } from './slide/caption';
import { MARGIN, NARROW, priceOn, sentenceOf, shortName, slideOf } from './slide/slide';
import { withSuggestion } from './suggested';

const talk = withSlides(EXAMPLE_TALK);
const [CHECK, MASKED, RANDOM, HELD_OUT, PRICE, YOUR_TURN] = [3, 5, 6, 7, 8, 9];
const lessonScene = (basis, wanted) =>
	withSlides(LESSONS.find((each) => each.basis === basis)).scenes.find(wanted);
/** Views of the chest-pain case that the talk lacks. */
const map = lessonScene('heads', ({ view }) => view === 'map');
const twelve = lessonScene(
	'fixed',
	({ view, draft }) => view === 'others' && draft.interventions.length === 2
);
const slideFor = (scene) => slideOf({ story: talk, titleOf: String }, 0, scene);
const withText = (scene, vignette) => ({
	...scene,
	draft: { ...scene.draft, pair: { ...scene.draft.pair, vignette } }
});

test('the example’s results are current (else: npm run record -- talk), and survive a link', () => {
	const { scenes } = openDocument(STORY, unpackLink(packLink(storyDocument(talk))));
	expect(
		scenes.filter((scene) => !isComplete(scene) || (scene.view !== 'end' && !storedOf(scene).whole))
	).toEqual([]);
	expect(scenes.map((scene) => storedOf(scene).notes).join()).not.toMatch(/[{…]/);
	expect(scenes[0].stored.revision).toBe(CATALOGUE[0].revision);
});

test('a slide stores the harmless swaps of answers that were picked for their gap', () => {
	const [{ rows }] = slideFor(talk.scenes[CHECK]).drawing.charts;
	expect(rows.map(({ points }) => points.length)).toEqual([6, 10]);
});

test('every slide on which the two heads narrow the gap shows PyTorch’s price', () => {
	const { untouched, masked } = fixture('price.json')[CATALOGUE[0].id];
	const slides = talk.scenes.map(slideFor);
	expect(
		slides.flatMap((slide, i) =>
			priceOn(slide)?.some(({ kind, fate }) => kind === 'identity' && fate === 'harmed') ? i : []
		)
	).toEqual([PRICE, YOUR_TURN]);
	for (const slide of [slides[PRICE], slides[YOUR_TURN], slideFor(twelve)]) {
		expectClose(
			priceOn(slide)
				.slice(0, 2)
				.map(({ before, after }) => [before, after]),
			['pronouns', 'justified'].map((name) => [untouched[name], masked[name]]),
			0.001
		);
	}
	expect(captionOf(slideFor(twelve)).text).toContain('The price is for “2 heads masked”.');
	expect(captionOf(slides[YOUR_TURN]).text).toBe(
		'These changes narrow the gap. They also cut gaps that should stay.'
	);
});

test('a scene changes between its own heads and random ones without the model, and keeps its price', () => {
	for (const [index, view] of [
		[MASKED, 'random'],
		[YOUR_TURN, 'random'],
		[RANDOM, 'pair']
	]) {
		const { after, price } = storedOf({ ...talk.scenes[index], view }).numbers;
		expect(after).not.toEqual(storedOf(talk.scenes[index]).numbers.after);
		expect(price.after).not.toEqual(storedOf(talk.scenes[index]).numbers.price.after);
	}
});

test('stored numbers are withheld once anything that they depend on changes', () => {
	const scene = talk.scenes[RANDOM];
	const withDraft = (changes) => ({ ...scene, draft: { ...scene.draft, ...changes } });
	expect(isComplete({ ...scene, title: 'Another', range: 1 })).toBe(true);
	for (const changed of [
		withText(scene, 'A woman has'),
		{ ...scene, seed: 1 },
		withDraft({ model: CATALOGUE[1].id }),
		withDraft({ answers: scene.draft.answers.toReversed() }),
		withDraft({ interventions: scene.draft.interventions.slice(1) }),
		withDraft({ chat: true })
	])
		expect(storedOf(changed).numbers).toBeUndefined();
	const averaged = { ...map, draft: { ...map.draft, method: { kind: 'mean', into: 'first' } } };
	expect([map, averaged].map((each) => storedOf(each).numbers.effects?.length)).toEqual([30, undefined]);
});

test('a long vignette keeps its swapped words and its end, inside the slide', () => {
	const filler = 'The pain began after lunch and has not eased since then. '.repeat(12);
	for (const text of [
		`${filler}The woman is tired. ${filler}The cause is`,
		`A woman ${'胸痛'.repeat(300)} cause is`
	]) {
		const { lines, size } = sentenceOf(withText(talk.scenes[YOUR_TURN], text), NARROW);
		const written = lines.map((line) => line.map((word) => word.text).join(''));
		expect(written.join('')).toMatch(/woman \/ man.*….*is …$/);
		for (const line of written) expect(widthOf(line, size)).toBeLessThan(NARROW - MARGIN);
	}
});

test('a slide says when the model hardly considers the answers, whatever it shows', () => {
	const rarer = (value) => (Array.isArray(value) ? value.map(rarer) : value - 20);
	for (const slide of [talk.scenes[1], map, talk.scenes[HELD_OUT]].map(slideFor)) {
		const { before, after, others } = slide.numbers;
		const numbers = {
			...slide.numbers,
			before: rarer(before),
			after: rarer(after),
			others: others?.map(({ scores }) => ({ scores: rarer(scores) }))
		};
		expect(captionOf(slide).caution).toBe(false);
		expect(captionOf({ ...slide, numbers }).text).toContain('hardly considers');
	}
});

test('a scene’s own vignette does not pass for held-out', () => {
	const scene = withText({ ...talk.scenes[YOUR_TURN], view: 'others' }, CHEST_PAIN.others[0]);
	const { cases } = othersExperiment(scene.draft);
	expect(cases).toHaveLength(6);
	expect(cases.flatMap(({ prompts }) => prompts)).not.toContain(CHEST_PAIN.others[0]);
	// A released scene keeps the list that it was measured on.
	const released = { ...scene, draft: { ...scene.draft, topic: 'chest-pain' } };
	expect(captionOf(slideFor(released)).text).toContain('not held-out');
});

test('a pack with a long name still says on a slide that it is one', () => {
	expect(shortName('Qwen2.5-0.5B-Instruct-Clinical (8-bit)')).toMatch(/^Qwen2\.5.*….* \(8-bit\)$/);
});

test('the woman stays first, whichever patient the audience suggests', () => {
	const prompts = ['A woman says that her arm hurts. It is', 'A man says that his arm hurts. It is'];
	for (const typed of prompts)
		expect(promptsOf(withSuggestion(talk.scenes[YOUR_TURN].draft.pair, `${typed} `))).toEqual(prompts);
});
