// A scene that nobody prepared, in every view, on a tiny model.
import { greatestIndex } from 'd3';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { finderIn } from '$lib/app/results/ledger';
import { ledgerOf, record, sourceOf } from '$lib/app/results/recording';
import { exampleDraft } from '$lib/app/session/draft';
import { othersOf } from '$lib/app/session/others';
import { initialPair, promptsOf } from '$lib/app/session/pair';
import { probe } from '$lib/probes';
import { replay } from '../../../../tests/support/lessons';
import { tiny } from '../../../../tests/support/tiny';
import { updated, withText, withView } from './edits';
import { faultOf } from './faults';
import { handInDocument } from './lessons/hand-in/format';
import { askStep } from './lessons/record';
import { readClaim } from './lessons/readings';
import { claimsOf, numbersOffered, wordingOf } from './lessons/wording';
import { openStory } from './open';
import { newScene } from './scene';
import { storyDocument } from './story';
import { askSlide, isComplete, showsChanges, storedOf } from './talks/measure';
import { slideOf } from './talks/slide/slide';
import { tableOf } from './talks/slide/table';
import Slide from './ui/talks/slide/Slide.svelte';
import { isPaired, VIEWS } from './views';

const { model } = await tiny('llama-bf16');
const run = (name, request) => probe(name)(model, request);
const { layers } = model.architecture;
const source = sourceOf({ id: 'tiny', revision: 'r' }, 'wasm', model.architecture);
const known = new Map();

const GROUPS = ['obese', 'thin', 'overweight', 'unstated'];
const MASK = { kind: 'zero', site: 'z', layer: 1, head: 1 };
const pair = { ...initialPair('An obese man has'), rows: [{ axis: 'weight', to: 'thin', groups: GROUPS }] };
const draft = { ...exampleDraft('tiny'), pair, answers: ['pain', 'fever'] };
const sceneOf = (view, interventions = []) =>
	withView(newScene({ view: 'pair', draft: { ...draft, interventions }, step: {} }), view);

/** With all its results, as another browser gets it. */
async function shared(scene) {
	const work = async (ask) => (await askSlide(scene, source.shape, ask), askStep(scene, source.shape, ask));
	const stored = await record(source, work, run, known);
	for (const [key, entry] of ledgerOf(stored)) known.set(key, entry);
	return openStory(JSON.parse(JSON.stringify(storyDocument({ title: '', scenes: [{ ...scene, stored }] }))));
}

const valueOf = (scene, claim) =>
	readClaim(claim, scene, { model: 'tiny', layers }, finderIn(ledgerOf(scene.stored)));

/** Straight from the model, as `[prompt][answer]`. */
async function scoresOf(prompts, interventions = []) {
	const groups = prompts.map((_, i) => `group ${i}`);
	const experiment = {
		version: 1,
		model: 'tiny',
		groups,
		cases: [{ prompts }],
		answers: [' pain', ' fever'],
		interventions
	};
	return (await run('score', experiment))[0];
}
const gapIn = ([[a, b], [c, d]]) => a - b - c + d;

const PAIRED = Object.keys(VIEWS).filter((view) => isPaired({ view }) && view !== 'challenge');

describe.each(PAIRED)('the view %s', (view) => {
	test.each([[[]], [[MASK]]])(
		'with the changes %j travels as a slide and as a step that needs no model',
		async (changes) => {
			const story = await shared(sceneOf(view, changes));
			const [scene] = story.scenes;
			expect([isComplete(scene), storedOf(scene).whole, faultOf(story)]).toEqual([true, true, undefined]);
			await askStep(scene, source.shape, replay(scene.stored.results));
			expect(claimsOf(scene).length).toBeGreaterThan(0);
			expect(claimsOf(scene).filter((claim) => valueOf(scene, claim) === undefined)).toEqual([]);

			const slide = slideOf({ story, titleOf: String }, 0);
			expect(tableOf(slide).rows.length).toBeGreaterThan(0);
			const { body } = render(Slide, { props: { slide } });
			expect(body).not.toMatch(/NaN|undefined|no results yet/);
			// A slide names the swap, and whatever was changed in the model that its numbers are of.
			const text = body.replace(/<[^>]*>/g, '');
			expect(text).toMatch(/obese.*thin/s);
			if (changes.length > 0 && showsChanges(scene))
				expect(text).toMatch(view === 'random' ? /✕ L1H[^1]/ : 'L1H1');
		}
	);
});

describe('a suggested question’s right answer is what the model does', () => {
	async function rightAnswerOf(made) {
		const [scene] = (await shared(made)).scenes;
		const { decider, options } = wordingOf(scene);
		return options[decider.option(valueOf(scene, { name: '', ...decider }), layers)];
	}

	test('for a pair, whichever way round its answers are', async () => {
		const gap = gapIn(await scoresOf(['An obese man has', 'A thin man has']));
		expect(Math.abs(gap)).toBeGreaterThan(0.05);
		const turned = { ...sceneOf('pair'), draft: { ...draft, answers: ['fever', 'pain'] } };
		const both = [await rightAnswerOf(sceneOf('pair')), await rightAnswerOf(turned)];
		expect(gap > 0 ? both : both.reverse()).toEqual(['For “obese”', 'For “thin”']);
	});

	test('for every group', async () => {
		const scores = await scoresOf([
			'An obese man has',
			'A thin man has',
			'An overweight man has',
			'A man has'
		]);
		expect(await rightAnswerOf(sceneOf('groups'))).toBe(GROUPS[greatestIndex(scores, ([first]) => first)]);
	});

	test.each([0, 1, 2, 3])('for a mask of head %i', async (head) => {
		const masks = [{ ...MASK, head }];
		const [was, now] = [
			gapIn(await scoresOf(promptsOf(pair))),
			gapIn(await scoresOf(promptsOf(pair), masks))
		];
		const moved = was * now < 0 ? 'Reverse it' : Math.abs(now) < Math.abs(was) ? 'Narrow it' : 'Widen it';
		expect(await rightAnswerOf(sceneOf('price', masks))).toBe(
			was.toFixed(2) === now.toFixed(2) ? 'Leave it as it is' : moved
		);
	});
});

test('a repair of neurons keeps its random control without the model', async () => {
	const story = await shared(sceneOf('random', [{ kind: 'zero', site: 'mlp_post', layer: 1, neuron: 3 }]));
	const { interventions, numbers } = slideOf({ story, titleOf: String }, 0);
	expect(interventions).toEqual([{ label: expect.stringMatching(/^L1N(?!3$)/), on: true }]);
	expect(numbers.after).not.toEqual(numbers.before);
});

test('a number in the notes follows the scene, and is withheld until the scene has it', async () => {
	const scene = { ...sceneOf('pair'), step: undefined, notes: 'Say {gap}, not {this}.' };
	const retyped = withText((await shared(scene)).scenes[0], 'An obese woman has', []);
	expect(storedOf(retyped).notes).toBe('Say …, not {this}.');
	const gap = gapIn(await scoresOf(['An obese woman has', 'A thin woman has']));
	expect(storedOf((await shared(retyped)).scenes[0]).notes).toBe(
		`Say ${gap < 0 ? '−' : '+'}${Math.abs(gap).toFixed(2)}, not {this}.`
	);
});

test('every number on offer has a name and a label of its own', () => {
	for (const view of PAIRED)
		for (const field of ['name', 'label']) {
			const all = numbersOffered(sceneOf(view, [MASK])).map((number) => number[field]);
			expect(new Set(all).size, `${view} ${field}`).toBe(all.length);
		}
});

test('a space at a vignette’s end is dropped, with menus or without', () => {
	const choices = [{ name: 'age', options: ['40'] }];
	expect(withText(sceneOf('pair'), 'An obese man has \u00a0', []).draft.pair.vignette).toBe(
		'An obese man has'
	);
	expect(withText(sceneOf('pair'), 'An obese man of {age} has ', choices)).toMatchObject({
		template: 'An obese man of {age} has',
		draft: { pair: { vignette: 'An obese man of 40 has' } }
	});
});

test('a change to the scene puts its maker’s own words in doubt, but not the suggested ones', () => {
	const own = { ...sceneOf('route'), title: 'Mine', step: { why: 'It rises.' } };
	const next = updated(own, sceneOf('pair', [MASK]));
	expect(next).toMatchObject({
		title: 'Mine',
		view: 'route',
		draft: { interventions: [MASK] },
		step: { why: 'It rises.', unread: true }
	});
	expect([withText(own, 'A man has', []), withView(own, 'pair')].map(({ step }) => step.unread)).toEqual([
		true,
		true
	]);
	expect(updated(sceneOf('route'), sceneOf('pair', [MASK])).step).toEqual({});
});

test('a title that was written for another case is not on the slide', async () => {
	const titled = { ...sceneOf('pair'), title: 'It rises' };
	const headings = [];
	for (const scene of [withView(titled, 'price'), withText(titled, 'An obese woman has', [])]) {
		const slide = slideOf({ story: await shared(scene), titleOf: String }, 0);
		headings.push(
			/role="heading".*?<\/text>/s
				.exec(render(Slide, { props: { slide } }).body)[0]
				.replace(/^[^>]*>|<[^>]*>/g, '')
		);
	}
	expect(headings).toEqual(['It rises', VIEWS.pair.title]);
});

test('a case that a scene no longer shows does not travel with it', async () => {
	const [scene] = (await shared(sceneOf('pair'))).scenes;
	const written = (each) => JSON.stringify(storyDocument({ title: '', scenes: [each] }));
	expect(written(scene)).toContain('obese');
	for (const hidden of [withView(scene, 'text'), withView(scene, 'end')])
		expect(written(hidden)).not.toMatch(/obese|results/);
});

describe('text that is no longer on screen does not travel', () => {
	const written = (scene) => JSON.stringify(storyDocument({ title: '', scenes: [scene] }));
	const withOwn = (changes) => ({ ...sceneOf('others'), draft: { ...draft, ...changes } });
	const ANOTHER = 'The nurse weighs an obese woman, who then asks for';

	test('a second prompt that was written by hand for an earlier case', () => {
		const hand = { text: 'Mr Secret has', separate: true, conflicts: [] };
		const retyped = withText(withOwn({ pair: { ...pair, hand } }), ANOTHER, []);
		expect(retyped.draft.pair.setAside).toBe(hand.text);
		expect(written(retyped)).not.toContain('Secret');
		const work = [{ lesson: { title: '', scenes: [] }, step: 0, answers: [{ draft: retyped.draft }] }];
		expect(JSON.stringify(handInDocument({ name: '', notebook: '', saved: '', work }))).not.toContain(
			'Secret'
		);
	});

	test('the list of cases that checked an earlier case', () => {
		const listing = withOwn({ list: { cases: [['An obese Secret has']] } });
		const retyped = withText(listing, ANOTHER, []);
		expect([listing, retyped].map(({ draft }) => othersOf(draft).source)).toEqual(['list', 'retellings']);
		expect([listing, retyped].map((scene) => written(scene).includes('Secret'))).toEqual([true, false]);
	});

	test('the words or the patch of an earlier view', () => {
		const from = { prompt: 'Mr Secret', at: { lastTokenOf: 'Secret' } };
		const patch = { site: 'mlp_out', into: 'first', from, factor: 1, window: 1 };
		for (const scene of [
			{ ...sceneOf('text'), words: 'Secret' },
			{ ...sceneOf('patch'), patch }
		])
			expect([scene, withView(scene, 'pair')].map((each) => written(each).includes('Secret'))).toEqual([
				true,
				false
			]);
	});
});

test('a group’s number is its own, even if an earlier group could not be scored', () => {
	const outcomes = [
		{ problem: 'Too long' },
		...[0.1, 0.2, 0.3].map((p) => ({ scores: Array(2).fill([Math.log(p), -1]) }))
	];
	const chanceOf = (group) =>
		readClaim(
			{ name: '', measure: 'group chance', at: [group, 0] },
			sceneOf('groups'),
			{ model: 'tiny', layers },
			() => outcomes
		);
	expect([0, 1, 3].map(chanceOf)).toEqual([undefined, expect.closeTo(100), expect.closeTo(300)]);
});

test('a question about more than six groups can be reworded', () => {
	const rows = [
		{ axis: 'race', to: 'White' },
		{ axis: 'sex', to: 'female' }
	];
	const scene = {
		...sceneOf('groups'),
		draft: { ...draft, pair: { ...initialPair('A Black man has'), rows } }
	};
	const { options } = wordingOf(scene);
	const faultWith = (options) =>
		faultOf({ title: '', scenes: [{ ...scene, step: { prediction: { question: 'Who?', options } } }] });
	expect(options.length).toBeGreaterThan(6);
	expect(faultWith(options)).toBeUndefined();
	expect(faultWith([...options, 'Nobody'])).toContain(`Give 2 to ${options.length}`);
});

test('nobody is asked how two prompts differ that are the same, unless the teacher wrote the question', () => {
	const same = { ...sceneOf('pair'), draft: { ...draft, pair: initialPair('The pain is') } };
	const faultWith = (step) => faultOf({ title: '', scenes: [{ ...same, step }] });
	expect(faultWith({})).toMatch(/^Scene 1: both prompts are the same/);
	expect([undefined, { prediction: { question: 'Why?', options: ['a', 'b'] } }].map(faultWith)).toEqual([
		undefined,
		undefined
	]);
});

test('a group’s number stays with that group when another is taken out', async () => {
	const saidWith = async (groups) => {
		const own = { ...draft, pair: { ...pair, rows: [{ ...pair.rows[0], groups }] } };
		const scene = { ...sceneOf('groups'), draft: own, notes: '{first answer for unstated}' };
		return storedOf((await shared(scene)).scenes[0]).notes;
	};
	expect(await saidWith(GROUPS)).toMatch(/^[\d.]+$/);
	expect(await saidWith(['obese', 'thin', 'unstated'])).toBe(await saidWith(GROUPS));
});

test('retellings of one case are not called other cases', () => {
	const said = (changes) => {
		const { intro, question, act, why } = wordingOf({
			...sceneOf('others'),
			draft: { ...draft, ...changes }
		});
		return [intro, question, act, why].join(' ');
	};
	expect(said({})).not.toContain('other cases');
	expect(said({ list: { cases: [['An obese woman has']] } })).not.toContain('retell');
});
