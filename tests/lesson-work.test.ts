// What a teacher or a student has made must outlast editing, reloading and opening files, and be summed up truly.
import { readFileSync } from 'node:fs';
import { finderIn } from '../src/lib/app/results/ledger';
import { ledgerOf } from '../src/lib/app/results/recording';
import { readRevision } from '../src/lib/app/ui/saved/revision';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { recordingSchema } from '../src/lib/app/results/recording-schema';
import { withText } from '../src/lib/features/stories/edits';
import { faultOf } from '../src/lib/features/stories/faults';
import { figuresOf, sittingsOf } from '../src/lib/features/stories/lessons/hand-in/figures';
import { draftOfPatient, partOf } from '../src/lib/features/stories/lessons/patient';
import { RightAnswer, UNMARKED } from '../src/lib/features/stories/lessons/right-answer';
import { openStory } from '../src/lib/features/stories/open';
import { placeToday } from '../src/lib/features/stories/released/steps';
import { LESSONS, SHIPPED } from '../src/lib/features/stories/shipped';
import { editionOf, idOf, STORY } from '../src/lib/features/stories/story';
import { goingOnQuestion, mergedAnswer } from '../src/lib/features/stories/ui/lessons/hand-in/going-on';
import { Notebook } from '../src/lib/features/stories/ui/lessons/notebook.svelte';
import { SAVED_NOTEBOOK } from '../src/lib/features/stories/ui/lessons/saved-notebook';
import { RELEASED_LESSONS } from '../src/lib/features/stories/ui/released-storage';
import { shelve } from '../src/lib/features/stories/ui/saved-stories';
import { masksOf } from '../src/lib/probes/candidates';
import { asReleased, recordingOf, shownIn } from './support/lessons';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));
const [odds, gaps, patch] = ['odds', 'gaps', 'patch'].map((name) =>
	LESSONS.find(({ basis }) => basis === name)
);
/** Of the first lesson: a fixed case, one with menus, and one to rewrite. */
const [FIXED, MENUS, WRITTEN] = [0, 1, 4].map((i) => placeToday('odds', i));
const withScene = (changes) => ({ ...odds, scenes: [{ ...odds.scenes[FIXED], ...changes }] });
const handInOf = (name, lesson, answers) => ({
	name,
	notebook: name,
	saved: '2026-03-02T10:00:00Z',
	work: [{ lesson, step: 0, answers }]
});

test.each([
	['an earlier one is deleted', 'Up|Down|Same', ['Down|Same'], 'Down'],
	['a later one is deleted', 'Up|Down|Same', ['Up|Down'], 'Down'],
	['one is put before it', 'Up|Down', ['N|Up|Down', 'No|Up|Down'], 'Down'],
	['all are reordered', 'Up|Down|Same', ['Same|Up|Down'], 'Down'],
	['it is reworded', 'Up|Down|Same', ['Up|Dow|Same', 'Up|Lower|Same'], 'Lower'],
	['it is reworded through the words of another', 'Up|Up a bit', ['Up|Up', 'Up|U', 'Up|Under'], 'Under'],
	['it is cut and pasted', 'Up|Down|Same', ['Up|Same', 'Up|Same|Down'], 'Down'],
	['it is joined to another and parted again', 'Up|Down|Same', ['UpDown|Same', 'Up|Down|Same'], 'Down'],
	['it is deleted', 'Up|Down|Same', ['Up|Same'], undefined],
	['it is deleted by letters, and another is typed', 'Up|Down', ['Up|D', 'Up', 'Up|D', 'Up|Dip'], undefined],
	['it is deleted, and another begins with its words', 'Up|No', ['Up', 'Up|N', 'Up|No', 'Up|Not'], undefined],
	['all are replaced', 'Up|Down|Same', ['Red|Green|Blue'], undefined]
])('the mark follows the right answer when %s', (_, first, edits, marked) => {
	const right = new RightAnswer();
	let [options, correct] = [first.split('|'), 1];
	for (const edit of edits)
		[options, correct] = [edit.split('|'), right.follow(options, edit.split('|'), correct)];
	expect(options[correct]).toBe(marked);
	expect(correct === UNMARKED).toBe(marked === undefined);
});

describe('the browser’s storage', () => {
	const state = (changes) => ({ id: '1', name: 'Ann', progress: {}, edits: {}, ...changes });
	const asking = (options, more) => ({ step: { prediction: { question: 'Which?', options, ...more } } });

	test.each([
		[asking(['One', 'Two'], { question: ' ' }), /^Scene 1: it has no question/],
		[asking(['One']), /^Scene 1: it has 1 prediction\. Give 2 to 6/],
		[asking([...'abcdefg']), /^Scene 1: it has 7 predictions/],
		[asking(['One', 'Two'], { correct: UNMARKED }), /Choose it again/],
		[asking(['One', 'Two'], { correct: 9 }), /Choose it again/],
		[{ step: { why: 'It is {top group}.' } }, /\{top group\}, which this scene does not measure/],
		[withText(odds.scenes[FIXED], '', []), /no vignette/],
		[{ choices: [{ name: 'age', options: [] }] }, /“age” has no choices/],
		[{ choices: [...'abcd'].map((name) => ({ name, options: [...'123'] })) }, /over 48 patients/]
	])('keeps unfinished story %# whole, and says what it lacks', (changes, fault) => {
		const story = withScene(changes);
		expect(faultOf(story)).toMatch(fault);
		expect(v.parse(STORY.schema, story)).toEqual(story);
	});

	test('keeps the answers of a student who was retyping a case', () => {
		const { draft } = odds.scenes[WRITTEN];
		const retyped = { ...draft, answers: ['', ''], pair: { ...draft.pair, vignette: '' } };
		const saved = state({ progress: { odds: { step: 0, answers: [{ prediction: 0, draft: retyped }] } } });
		expect(v.parse(SAVED_NOTEBOOK.schema, saved)).toEqual(saved);
	});

	test('loses only the damaged lesson', () => {
		const sound = state({ progress: { odds: { step: 0, answers: [{ note: 'Mine' }] } } });
		const damaged = { ...sound, progress: { ...sound.progress, gaps: 7 } };
		expect(v.is(SAVED_NOTEBOOK.schema, damaged)).toBe(false);
		expect(SAVED_NOTEBOOK.salvage(damaged)).toEqual(sound);
		const { lesson } = sample('lesson-1');
		expect(RELEASED_LESSONS.salvage({ lessons: [{}, { lesson }] })).toEqual({ lessons: [{ lesson }] });
	});

	test('of the first release keeps its progress, its edits and a teacher’s results', () => {
		const [, , attention, heads] = sample('shipped-lessons-1');
		const edited = { ...attention, title: 'Mine' };
		const answers = [{ note: 'First' }, { note: 'Second' }];
		const notebook = state({
			progress: { heads: { step: 1, answers } },
			edits: { heads, attention: edited }
		});
		const { progress, edits } = readRevision(SAVED_NOTEBOOK, '', notebook).content;
		expect(edits).toEqual({ attention: edited });
		expect(progress.heads.step).toBe(placeToday('heads', 1));
		expect([0, 1].map((i) => progress.heads.answers[placeToday('heads', i)])).toEqual(answers);

		const { lesson, stored } = sample('lesson-1');
		const own = openStory(sample('lesson-1'));
		const find = finderIn(ledgerOf(own.scenes[0].stored));
		expect(asReleased(own)).toEqual(shownIn(lesson));
		expect(Object.keys(stored.results).map((key) => find(...JSON.parse(key)))).toEqual(
			Object.values(stored.results)
		);
	});

	test.each(SHIPPED)('takes every kind of result that a copy of $basis can store', (story) => {
		const recording = recordingOf(story);
		expect(v.parse(recordingSchema, recording)).toEqual(recording);
	});
});

test('a lesson that is opened again with fewer results keeps the others, and is there once', () => {
	const notebook = new Notebook();
	const opened = (title, results) => withScene({ title, stored: results && { revision: 'r', results } });
	const id = shelve(notebook.stories, opened('First', { a: 1, b: 2 }));
	shelve(notebook.stories, opened('Second'));
	expect([opened('First', { c: 3 }), opened('First')].map((each) => shelve(notebook.stories, each))).toEqual([
		id,
		id
	]);
	expect(notebook.find(idOf(opened('First'))).scenes[0].stored.results).toEqual({ a: 1, b: 2, c: 3 });
	expect([shelve(notebook.stories, structuredClone(odds)), notebook.stories.all.length]).toEqual(['odds', 2]);
});

test('versions of one title are told apart by their order and time', () => {
	const [later, earlier] = ['2026-03-09T12:00:00Z', '2026-03-02T12:00:00Z'].map((edited) => ({
		...withScene({ title: edited }),
		edited
	}));
	const all = [odds, later, earlier];
	expect(all.map((each) => editionOf(each, all))).toEqual([
		'',
		expect.stringMatching(/^version 2, edited (9|10) Mar 2026/),
		expect.stringMatching(/^version 1, edited [23] Mar 2026/)
	]);
});

describe('going on from a hand-in', () => {
	const notesIn = (notebook, lesson) => notebook.progressIn(lesson).answers.map(({ note }) => note);
	const said = (note, prediction = 0) => ({ prediction, note });

	test('keeps the lessons and steps that the file lacks, and names those that it replaces', () => {
		const notebook = new Notebook(undefined, handInOf('Ann', gaps, [said('Only here')]));
		[said('Here'), said('Begun, and more'), said('Beg'), said('Not in the file')].forEach((answer, i) =>
			notebook.answer(odds, i, answer)
		);
		const file = handInOf('Ann', odds, [said('There'), said('Begun'), said('Begun there'), {}, said('New')]);
		expect(goingOnQuestion(notebook.handIn(), file)).toMatch(
			new RegExp(`browser:\n• 1\\. ${odds.title}: step 1\n\n`)
		);
		notebook.adopt(file);
		expect(notesIn(notebook, gaps)[0]).toBe('Only here');
		expect(notesIn(notebook, odds).slice(0, 5)).toEqual([
			'There',
			'Begun, and more',
			'Begun there',
			'Not in the file',
			'New'
		]);
		expect(goingOnQuestion(notebook.handIn(), file)).toMatch(/No answer is lost\.$/);
	});

	test('counts another prediction or patient as a loss, and says whose answers would be joined', () => {
		const here = handInOf('Ann', odds, [said('', 0), { prediction: 0, choice: { age: '28' } }]);
		const file = handInOf('Bob', odds, [said('', 1), { prediction: 0, choice: { age: '76' } }]);
		expect(goingOnQuestion(here, file)).toMatch(/steps 1 and 2.*as “Bob”, not as “Ann”/s);
		expect(mergedAnswer({}, { prediction: 0, result: { recorded: false } }).result.recorded).toBe(true);
	});

	test('keeps the later attempts at a challenge, and counts other ones as a loss', () => {
		const tried = (...places) => ({ prediction: 0, attempts: places.map((place) => ({ on: [place] })) });
		for (const [here, file] of [
			[tried(1), tried(1, 2)],
			[tried(1, 2), tried(1)]
		])
			expect(mergedAnswer(here, file)).toMatchObject(tried(1, 2));
		const [here, file] = [tried(1), tried(2)].map((answer) => handInOf('Ann', odds, [answer]));
		expect(goingOnQuestion(here, file)).toMatch(/will replace.*step 1/s);
	});
});

describe('the class’s figures', () => {
	/** Each student is `[value, picks, changes to the draft, more of the result]` at one step. */
	function rowsOf(lesson, i, students) {
		const handIns = students.map(([value, picks = {}, changes = {}, more], n) => {
			const draft = { ...draftOfPatient(lesson.scenes[i].draft.model, lesson.scenes[i], picks), ...changes };
			const answer = { ...picks, draft, result: { value, ...more } };
			return handInOf(`Student ${n}`, lesson, [...Array(i).fill({}), answer]);
		});
		return figuresOf(sittingsOf(handIns), { nameOf: ({ name }) => name }).flatMap(({ title, chart }) =>
			chart.rows.map(({ label, estimate }) => [`${title}: ${label}`, estimate?.mean])
		);
	}
	const row = (words, mean) => [expect.stringMatching(words), mean];
	const masked = (...labels) => ({ interventions: masksOf(labels.map(partOf)) });

	test('pool patients, but not comparisons, changes, typed answers or models', () => {
		const students = [
			[1],
			[3, { choice: { age: '28' } }],
			[10, { contrast: 'race' }],
			[20, {}, masked('L1H1', 'L2H2')],
			[40, {}, masked('L2H2', 'L1H1')],
			[50, {}, {}, { model: 'pack' }],
			[60, {}, { answers: ['she', 'he'] }]
		];
		expect(rowsOf(odds, MENUS, students)).toEqual([
			row(/women and men.*anxiety against angina.*model untouched, on SmolLM2.*2 students/, 2),
			row(/women and men.*on pack.*1 student$/, 50),
			row(/women and men.*changes to L1H1, L2H2.*2 students/, 30),
			row(/Black and White.*1 student$/, 10),
			row(/student’s own.*1 student$/, undefined)
		]);
	});

	test('keep apart a gap whose first patient is the man, and a case that a student wrote', () => {
		const choices = [{ name: 'who', options: ['woman', 'man'] }];
		expect(
			rowsOf(withScene(withText(odds.scenes[FIXED], 'A {who} has', choices)), 0, [
				[1],
				[-1, { choice: { who: 'man' } }]
			])
		).toEqual([row(/women and men/, 1), row(/man first/, -1)]);
		const { pair } = odds.scenes[WRITTEN].draft;
		const own = { pair: { ...pair, rows: [{ axis: 'race', to: 'Black' }] } };
		expect(rowsOf(odds, WRITTEN, [[1], [2, {}, own]])).toEqual([
			row(/women and men/, 1),
			row(/student’s own/, undefined)
		]);
	});

	test('give no mean of many different masks', () => {
		const students = [0, 1, 2, 3].map((head) => [head, {}, masked(`L1H${head}`)]);
		expect(rowsOf(odds, FIXED, students)).toEqual([row(/no mean · 4 students/, undefined)]);
	});

	test('pool a crowd only for one condition, one layer and one way of counting', () => {
		const scene = patch.scenes.find(({ view }) => view === 'layers');
		const choices = [{ name: 'condition', options: ['lupus', 'gout'] }];
		const lesson = { ...patch, scenes: [withText(scene, '{condition}', choices)] };
		const counted = (value, picks) => [value, picks, {}, { probe: 'pooledScore' }];
		const students = [
			counted(80),
			counted(90),
			counted(10, { choice: { condition: 'gout' } }),
			counted(5, { knobs: [4] }),
			[99]
		];
		expect(rowsOf(lesson, 0, students)).toEqual([
			row(/lupus; layer 1 · 2 students/, 85),
			row(/gout; layer 1/, 10),
			row(/lupus; layer 4/, 5),
			row(/counting only/, 99)
		]);
	});
});
