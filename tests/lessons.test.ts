import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pairExperiment } from '../src/lib/app/session/draft';
import { resultKey } from '../src/lib/app/results/ledger';
import { openDocument, stamp } from '../src/lib/experiment/document';
import { cohortOf } from '../src/lib/features/stories/lessons/cohort';
import {
	HAND_IN,
	handInDocument,
	idOf,
	isEdited,
	LESSON,
	lessonDocument
} from '../src/lib/features/stories/lessons/formats';
import { figuresOf, nameAmong, sittingsOf } from '../src/lib/features/stories/lessons/hand-in/figures';
import { prosePiecesOf } from '../src/lib/features/stories/lessons/markup';
import { draftOfPatient, everyChoice, PICTURED } from '../src/lib/features/stories/lessons/patient';
import { askLesson } from '../src/lib/features/stories/lessons/record';
import { LESSONS } from '../src/lib/features/stories/lessons/shipped';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { failingClaims, fileOf, recordingOf, replay } from './support/lessons';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));

describe.each(LESSONS)('$title', (lesson) => {
	const recording = recordingOf(lesson);

	test('every choice has its recorded results, and the recording holds nothing else', async () => {
		expect(recording).toMatchObject({
			model: lesson.model,
			revision: CATALOGUE[0].revision,
			backend: 'native'
		});
		const asked = new Set();
		await askLesson(lesson, recording.shape.layers, replay(recording.results, asked));
		expect(asked.size).toBe(Object.keys(recording.results).length);
		// Forty students on 50 Mbit/s get this much each in two seconds.
		expect(statSync(fileOf(lesson)).size).toBeLessThan(312_000);

		// Without the recorder's own list: each choice is a different pair, of two different prompts, with its own result.
		for (const step of lesson.steps.filter(({ panel }) => panel !== 'cohort' && !PICTURED.includes(panel))) {
			const pairs = everyChoice(step).flatMap((choice) =>
				step.contrasts.map((contrast) =>
					pairExperiment(draftOfPatient(lesson.model, step, { choice, contrast }))
				)
			);
			const scores = pairs.map((pair) => recording.results[resultKey('compare', pair)].after);
			expect(new Set(scores.map(String)).size).toBe(pairs.length);
			for (const [first, second] of scores) expect(first).not.toEqual(second);
		}
	});

	test('its claims hold on the recording', async () => {
		expect(await failingClaims(lesson, recording.shape.layers, replay(recording.results))).toEqual([]);
	});

	test('it is a valid file, and its text names only claims and terms that exist', () => {
		const copy = openDocument(LESSON, JSON.parse(JSON.stringify(stamp(LESSON, { lesson })))).lesson;
		expect(idOf(copy)).toBe(lesson.basis);
		for (const { intro, act, why, claims, question, options, reflect, key } of lesson.steps) {
			// These are shown as they are.
			expect([question, ...options, reflect, key].join()).not.toMatch(/[[{]/);
			const text = [intro, act, why].join(' ');
			expect(prosePiecesOf(text).filter(({ term }) => term)).toHaveLength(text.split('[[').length - 1);
			expect(claims.map(({ name }) => name)).toEqual(
				expect.arrayContaining(prosePiecesOf(why).flatMap(({ claim }) => claim ?? []))
			);
			// A measured number that was typed in could go stale unseen.
			expect(text).not.toMatch(/\d\.\d/);
		}
	});
});

test('a claim fails once an edit has made it untrue', async () => {
	const [, gaps] = LESSONS;
	const { results, shape } = recordingOf(gaps);
	const edited = { ...gaps, steps: [{ ...gaps.steps[3], answers: ['anxiety', 'angina'] }] };
	const failing = await failingClaims(edited, shape.layers, replay(results));
	expect(failing.map(({ name }) => name)).toEqual(['gap', 'panic']);
	expect(idOf(edited)).not.toBe(idOf(gaps));

	// Even one that any value would meet, if its patient is no longer on offer.
	const claims = [{ name: 'gone', measure: 'gap', choice: { age: '99' } }];
	const orphaned = { ...gaps, steps: [{ ...gaps.steps[1], claims }] };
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
	const { lesson, stored } = openDocument(LESSON, sample('lesson-1'));
	const results = { ...stored.results, ...recordingOf(lesson).results };
	const failing = await failingClaims({ ...lesson, steps: [lesson.steps[0]] }, 30, replay(results));
	expect(lesson.steps[0].vignette).toMatch(/^A 61-year-old woman/);
	expect(failing.map(({ name }) => name)).toEqual(['angina, hers over his']);
});

test('the first hand-in file still opens, and a class of them makes a plot for each comparison', () => {
	const handIn = openDocument(HAND_IN, sample('hand-in-1'));
	const other = structuredClone({ ...handIn, name: 'Another' });
	other.work[0].answers[0].result.value += 1;
	const [figure, ...rest] = figuresOf(sittingsOf([handIn, other]), { nameOf: ({ name }) => name });
	const { value } = handIn.work[0].answers[0].result;
	expect([figure, ...rest].map(({ name }) => name)).toEqual(['gaps-women-men', 'gaps-race']);
	expect(figure.chart.rows[0].points.map((point) => point.value)).toEqual([value, value + 1]);
	expect(figure.chart.rows[0].estimate.mean).toBeCloseTo(value + 0.5, 9);

	const twice = { ...other, work: [...other.work, ...other.work] };
	expect(() => openDocument(HAND_IN, stamp(HAND_IN, twice))).toThrow(/has a lesson twice/);
});

test('answers to the lessons of the first release still stand beside their own questions and options', () => {
	sample('shipped-lessons-1').forEach((released, i) => {
		released.steps.forEach(({ question, options }, step) => {
			expect(LESSONS[i].steps[step].question).toBe(question);
			expect(LESSONS[i].steps[step].options.slice(0, options.length)).toEqual(options);
		});
	});
});

test('a released file with one of our lessons opens as today’s, and a teacher’s edit of it keeps their words', () => {
	const handIn = sample('hand-in-1');
	const opened = (lesson) => [
		openDocument(LESSON, { format: 'bias-biopsy lesson', version: 1, lesson }).lesson,
		openDocument(HAND_IN, { ...handIn, work: [{ ...handIn.work[0], lesson }] }).work[0].lesson
	];
	sample('shipped-lessons-1').forEach((released, i) => {
		expect(opened(released)).toEqual([LESSONS[i], LESSONS[i]]);
		const edited = { ...released, steps: released.steps.with(0, { ...released.steps[0], why: 'Mine.' }) };
		expect(opened(edited)).toEqual([edited, edited]);
		expect(isEdited(edited)).toBe(true);
	});
	expect(openDocument(HAND_IN, handIn).work[0].answers).toEqual(handIn.work[0].answers);
});

test('one of our lessons travels by name, so that no rewording can part it from its hand-ins', () => {
	const [ours, edited] = [LESSONS[3], { ...LESSONS[3], title: 'Mine' }];
	const work = [ours, edited].map((lesson) => ({ lesson, step: 1, answers: [{ prediction: 1 }] }));
	const handIn = { name: 'Ann', notebook: '1', saved: '2026-03-02T10:00:00Z', work };
	const written = JSON.parse(JSON.stringify(handInDocument(handIn)));
	expect(written.work.map(({ lesson }) => lesson)).toEqual(['heads', edited]);
	expect(openDocument(HAND_IN, written)).toEqual(handIn);
	expect(lessonDocument({ lesson: ours }).lesson).toBe('heads');
	expect(() => openDocument(LESSON, stamp(LESSON, { lesson: '../catalogue' }))).toThrow(/must be one of/);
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
	[{ parts: ['<b>'] }, /parts\[0\] must be a label/],
	[{ correct: 9 }, /marks an option/],
	[{ why: 'x'.repeat(2001) }, /at most 2000/],
	[{ panel: 'constructor' }, /must be one of/],
	[{ choices: [...'abcd'].map((name) => ({ name, options: [...'123'] })) }, /over 48 patients/],
	[{ choices: [{ name: 'age', options: ['{age}{age}'] }] }, /braces/]
])('bad lesson %# is refused', (changes, message) => {
	const lesson = { ...LESSONS[0], steps: [{ ...LESSONS[0].steps[0], ...changes }] };
	expect(() => openDocument(LESSON, stamp(LESSON, { lesson }))).toThrow(message);
});

test('a lesson cannot fetch another address, or carry something that is not a result', () => {
	const open = (content) => () => openDocument(LESSON, stamp(LESSON, content));
	expect(open({ lesson: { ...LESSONS[0], basis: '../catalogue' } })).toThrow(/basis must be one of/);
	const released = (key, result) => () => {
		const file = sample('lesson-1');
		return openDocument(LESSON, { ...file, stored: { ...file.stored, results: { [key]: result } } });
	};
	expect(released('["compare",{}]', { after: 'text' })).toThrow(/not a result/);
	expect(released('not JSON', 1)).toThrow(/not a result/);
	const stored = { ...recordingOf(LESSONS[0]), results: { [resultKey('compare', {})]: { after: 'text' } } };
	expect(open({ lesson: LESSONS[0], stored })).toThrow(/not a result/);
	// Only a talk in this browser's own storage may say where it was computed.
	const boast = { ...recordingOf(LESSONS[0]), here: true };
	expect(open({ lesson: LESSONS[0], stored: boast })().stored).toEqual(recordingOf(LESSONS[0]));
});
