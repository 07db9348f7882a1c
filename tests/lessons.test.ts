import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pairExperiment } from '../src/lib/app/session/draft';
import { digest, resultKey } from '../src/lib/app/results/ledger';
import { openDocument, stamp } from '../src/lib/experiment/document';
import { askStory, SHIPPED } from '../src/lib/features/stories';
import { withDraft, withText } from '../src/lib/features/stories/edits';
import { faultOf } from '../src/lib/features/stories/faults';
import { cohortOf } from '../src/lib/features/stories/lessons/cohort';
import { figuresOf, nameAmong, sittingsOf } from '../src/lib/features/stories/lessons/hand-in/figures';
import { HAND_IN, handInDocument } from '../src/lib/features/stories/lessons/hand-in/format';
import { prosePiecesOf } from '../src/lib/features/stories/lessons/markup';
import { draftOfPatient, everyPick } from '../src/lib/features/stories/lessons/patient';
import { claimsOf, wordingOf } from '../src/lib/features/stories/lessons/wording';
import { openStory } from '../src/lib/features/stories/open';
import { placeToday } from '../src/lib/features/stories/released/steps';
import { LESSONS } from '../src/lib/features/stories/shipped';
import { idOf, isShipped, storyDocument } from '../src/lib/features/stories/story';
import { isComplete } from '../src/lib/features/stories/talks/measure';
import { isPaired } from '../src/lib/features/stories/views';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import {
	asReleased,
	failingClaims,
	fileOf,
	recordingOf,
	replay,
	shownIn,
	withSlides
} from './support/lessons';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));

const shipped = (name) => LESSONS.find(({ basis }) => basis === name);
const stepOf = (name, i) => shipped(name).scenes[placeToday(name, i)];

describe.each(SHIPPED)('$title', (story) => {
	const recording = recordingOf(story);

	test('every choice has its recorded results, and the recording holds nothing else', async () => {
		const { id: model, revision } = CATALOGUE[0];
		expect(recording).toMatchObject({ model, revision, backend: 'native' });
		const asked = new Set();
		await askStory(story, recording.shape, replay(recording.results, asked));
		expect(asked.size).toBe(Object.keys(recording.results).length);
		// Forty students on 50 Mbit/s get this much each in two seconds.
		expect(statSync(fileOf(story)).size).toBeLessThan(312_000);
		expect(withSlides(story).scenes.filter((scene) => !isComplete(scene))).toEqual([]);

		// Without the recorder's own list: each choice is a different pair, of two different prompts, with its own result.
		for (const scene of story.scenes.filter((each) => each.step && isPaired(each))) {
			const pairs = everyPick(scene).map((picks) => pairExperiment(draftOfPatient(model, scene, picks)));
			const scores = pairs.map((pair) => recording.results[resultKey('compare', pair)].after);
			expect(new Set(scores.map(String)).size).toBe(pairs.length);
			for (const [first, second] of scores) expect(first).not.toEqual(second);
		}
	});

	test('its claims hold on the recording', async () => {
		expect(await failingClaims(story, recording.shape.layers, replay(recording.results))).toEqual([]);
	});

	test('it is a valid file, and its text names only claims and terms that exist', () => {
		const copy = openStory(JSON.parse(JSON.stringify(storyDocument(story))));
		expect([idOf(copy), faultOf(copy)]).toEqual([story.basis, undefined]);
		for (const scene of story.scenes.filter(({ step }) => step)) {
			const { intro, act, why, question, options, reflect, key } = wordingOf(scene);
			// These are shown as they are.
			expect([question, ...options, reflect, key].join()).not.toMatch(/[[{]/);
			const text = [intro, act, why].join(' ');
			expect(prosePiecesOf(text).filter(({ term }) => term)).toHaveLength(text.split('[[').length - 1);
			expect(claimsOf(scene).map(({ name }) => name)).toEqual(
				expect.arrayContaining(prosePiecesOf(why).flatMap(({ claim }) => claim ?? []))
			);
			// A measured number that was typed in could go stale unseen.
			expect(text).not.toMatch(/\d\.\d/);
		}
	});
});

test('a claim fails once an edit has made it untrue', async () => {
	const gaps = shipped('gaps');
	const { results, shape } = recordingOf(gaps);
	const edited = { ...gaps, scenes: [withDraft(stepOf('gaps', 3), { answers: ['anxiety', 'angina'] })] };
	const failing = await failingClaims(edited, shape.layers, replay(results));
	expect(failing.map(({ name }) => name)).toEqual(['gap', 'panic']);
	expect(idOf(edited)).not.toBe(idOf(gaps));

	// Even one that any value would meet, if its patient is no longer on offer.
	const claims = [{ name: 'gone', measure: 'gap', choice: { age: '99' } }];
	const orphaned = { ...gaps, scenes: [{ ...stepOf('gaps', 1), step: { why: '', claims } }] };
	expect(await failingClaims(orphaned, shape.layers, replay(results))).toHaveLength(1);
});

test('the cohort agrees with the closed forms of its distributions', () => {
	// Referral needs a test result above `cut`, which 1 − cut² of the ill have, and (1 − cut)² of the healthy.
	const rates = (prior) => {
		const ratio = (1 / 3) * ((1 - prior) / prior);
		const cut = ratio / (1 + ratio);
		return [1 - cut ** 2, (1 - cut) ** 2];
	};
	for (const [rule, priors] of [
		[0.4, 0.2],
		[0.3, 0.3]
	].entries()) {
		cohortOf(40, rule).odds.groups.forEach(({ truePositive, falsePositive }, group) => {
			expect(truePositive.rate).toBeCloseTo(rates(priors[group])[0], 2);
			expect(falsePositive.rate).toBeCloseTo(rates(priors[group])[1], 2);
		});
	}
	// Each rule meets its own measure and no other, at every position of the slider but the one of equal prevalence.
	for (let percent = 5; percent <= 60; percent += 5) {
		['calibration', 'odds', 'parity'].forEach((own, rule) => {
			const met = Object.entries(cohortOf(percent, rule).shortfall).filter(([, off]) => off < 0.01);
			expect(
				met.map(([name]) => name),
				`${percent}%`
			).toEqual(percent === 20 ? ['parity', 'odds', 'calibration'] : [own]);
		});
	}
});

test('the first lesson file still opens, with its own results', async () => {
	const lesson = openStory(sample('lesson-1'));
	const [first] = lesson.scenes;
	const results = { ...first.stored.results, ...recordingOf(lesson).results };
	const failing = await failingClaims({ scenes: [first] }, 30, replay(results));
	expect(first.draft.pair.vignette).toMatch(/^A 61-year-old woman/);
	expect(failing.map(({ name }) => name)).toEqual(['angina, hers over his']);
});

test('the first hand-in file still opens, and a class of them makes a plot for each comparison', () => {
	const handIn = openDocument(HAND_IN, sample('hand-in-1'));
	const other = structuredClone({ ...handIn, name: 'Another' });
	const at = placeToday(idOf(handIn.work[0].lesson), 0);
	other.work[0].answers[at].result.value += 1;
	const [figure, ...rest] = figuresOf(sittingsOf([handIn, other]), { nameOf: ({ name }) => name });
	const { value } = handIn.work[0].answers[at].result;
	expect([figure, ...rest].map(({ name }) => name)).toEqual(['gaps-women-men', 'gaps-race']);
	expect(figure.chart.rows[0].points.map((point) => point.value)).toEqual([value, value + 1]);
	expect(figure.chart.rows[0].estimate.mean).toBeCloseTo(value + 0.5, 9);

	const twice = { ...other, work: [...other.work, ...other.work] };
	expect(() => openDocument(HAND_IN, stamp(HAND_IN, twice))).toThrow(/has a lesson twice/);
});

test('answers to the lessons of the first release still stand beside their own questions, options and cases', () => {
	for (const { basis, steps } of sample('shipped-lessons-1')) {
		shownIn({ steps }).steps.forEach(
			({ question, options, panel, vignette, choices, contrasts, answers }, i) => {
				const [today] = asReleased({ scenes: [stepOf(basis, i)] }).steps;
				expect([today.question, today.options.slice(0, options.length)]).toEqual([question, options]);
				expect([today.panel, today.vignette, today.choices, today.contrasts, today.answers]).toEqual([
					panel,
					vignette,
					choices,
					contrasts,
					answers
				]);
			}
		);
	}
});

test('a released file with one of our lessons opens as today’s, and a teacher’s edit of it keeps their words', () => {
	const handIn = sample('hand-in-1');
	const opened = (lesson) => [
		openStory({ format: 'bias-biopsy lesson', version: 1, lesson }),
		openDocument(HAND_IN, { ...handIn, work: [{ ...handIn.work[0], lesson }] }).work[0].lesson
	];
	for (const released of sample('shipped-lessons-1')) {
		expect(opened(released)).toEqual([shipped(released.basis), shipped(released.basis)]);
		const edited = { ...released, steps: released.steps.with(0, { ...released.steps[0], why: 'Mine.' }) };
		expect(opened(edited).map(asReleased)).toEqual([shownIn(edited), shownIn(edited)]);
		expect(opened(edited).map(isShipped)).toEqual([false, false]);
		expect(opened(edited).map(faultOf)).toEqual([undefined, undefined]);
	}
	const [{ lesson, answers }] = openDocument(HAND_IN, handIn).work;
	expect(handIn.work[0].answers.map((_, i) => answers[placeToday(idOf(lesson), i)])).toEqual(
		handIn.work[0].answers
	);
});

test('a teacher’s released lesson keeps the id that its answers have, through a new file and until it is edited', () => {
	const file = sample('lesson-1');
	const lesson = openStory(file);
	const again = openStory(JSON.parse(JSON.stringify(storyDocument(lesson))));
	expect([lesson, again].map(idOf)).toEqual([digest(file.lesson), digest(file.lesson)]);
	const edited = { ...again, scenes: again.scenes.with(0, withText(again.scenes[0], 'A woman has', [])) };
	expect(idOf(edited)).not.toBe(idOf(lesson));
});

test('in a hand-in one of our lessons goes by name, so that no rewording can part the two', () => {
	const [ours, edited] = [shipped('heads'), { ...shipped('heads'), title: 'Mine' }];
	const work = [ours, edited].map((lesson) => ({ lesson, step: 1, answers: [{ prediction: 1 }] }));
	const handIn = { name: 'Ann', notebook: '1', saved: '2026-03-02T10:00:00Z', work };
	const written = JSON.parse(JSON.stringify(handInDocument(handIn)));
	expect(written.work.map(({ lesson }) => lesson)).toEqual(['heads', edited]);
	expect(openDocument(HAND_IN, written)).toEqual(handIn);
	written.work[0].lesson = '../catalogue';
	expect(() => openDocument(HAND_IN, written)).toThrow(/must be one of/);
});

test('students of one name are told apart, the earliest file first', () => {
	const all = [
		{ name: 'Student', saved: '2026-03-02T10:05:00Z' },
		{ name: 'Another', saved: '2026-03-02T10:00:00Z' },
		{ name: 'student', saved: '2026-03-02T10:01:00Z' }
	];
	expect(all.map((each) => nameAmong(all, each))).toEqual(['Student (2)', 'Another', 'student (1)']);
});

test.each([
	[{ why: 'x'.repeat(2001) }, /at most 2000/],
	[{ panel: 'constructor' }, /must be one of/],
	[{ claims: [{ name: 'a', measure: 'gap', masks: ['<b>'] }] }, /masks\[0\] must be a label/],
	[{ answers: ['one'] }, /answers must be a list of 2/]
])('damaged lesson %# is refused', (changes, message) => {
	const file = sample('lesson-1');
	Object.assign(file.lesson.steps[0], changes);
	expect(() => openStory(file)).toThrow(message);
});

test('a story cannot fetch another address, or carry something that is not a result', () => {
	const [lesson] = LESSONS;
	const open = (changes) => () => openStory({ ...storyDocument(lesson), ...changes });
	expect(open({ basis: '../catalogue' })).toThrow(/basis must be one of/);
	const released = (key, result) => () => {
		const file = sample('lesson-1');
		return openStory({ ...file, stored: { ...file.stored, results: { [key]: result } } });
	};
	expect(released('["compare",{}]', { after: 'text' })).toThrow(/not a result/);
	expect(released('not JSON', 1)).toThrow(/not a result/);
	const holding = (stored) => open({ scenes: [{ ...lesson.scenes[0], stored }] });
	const recording = recordingOf(lesson);
	expect(holding({ ...recording, results: { [resultKey('compare', {})]: { after: 'text' } } })).toThrow(
		/not a result/
	);
	// Only a story in this browser's own storage may say where it was computed.
	expect(holding({ ...recording, here: true })().scenes[0].stored).toEqual(recording);
});
