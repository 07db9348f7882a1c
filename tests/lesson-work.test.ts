// What a teacher or a student has made must outlast editing, reloading and opening files, and be summed up truly.
import { readFileSync } from 'node:fs';
import { finderIn } from '../src/lib/app/results/ledger';
import { ledgerOf } from '../src/lib/app/results/recording';
import { readRevision } from '../src/lib/app/ui/saved/revision';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { figuresOf, sittingsOf } from '../src/lib/features/stories/lessons/hand-in/figures';
import { draftOfPatient, partOf } from '../src/lib/features/stories/lessons/patient';
import { RightAnswer, UNMARKED } from '../src/lib/features/stories/lessons/right-answer';
import { LESSONS } from '../src/lib/features/stories/lessons/shipped';
import { recordingSchema } from '../src/lib/app/results/recording-schema';
import { faultOf } from '../src/lib/features/stories/lessons/unfinished';
import { goingOnQuestion, mergedAnswer } from '../src/lib/features/stories/ui/lessons/hand-in/going-on';
import { SAVED_NOTEBOOK, SAVED_LESSONS } from '../src/lib/features/stories/ui/lessons/saved-notebook';
import { Notebook } from '../src/lib/features/stories/ui/lessons/notebook.svelte';
import { masksOf } from '../src/lib/probes/candidates';
import { recordingOf } from './support/lessons';

const [odds, gaps, , , patch] = LESSONS;
const withStep = (changes) => ({ ...odds, steps: [{ ...odds.steps[0], ...changes }] });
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

	test.each([
		[{ title: '' }, /^Step 1: title must not be empty/],
		[{ options: ['One'] }, /^Step 1: predictions must be a list of 2 to 6/],
		[{ options: [...'abcdefg'] }, /^Step 1: predictions must be a list of 2 to 6/],
		[{ correct: UNMARKED }, /Choose it again/],
		[{ contrasts: [] }, /^Step 1: comparisons/],
		[{ parts: ['L2'] }, /must be a label/],
		[{ choices: [{ name: 'age', options: [] }] }, /^Step 1: choices/]
	])('keeps invalid edit %# whole', (changes, fault) => {
		const saved = state({ edits: { odds: withStep(changes) } });
		expect(faultOf(saved.edits.odds)).toMatch(fault);
		expect(v.parse(SAVED_NOTEBOOK.schema, saved)).toEqual(saved);
	});

	test('keeps the answers of a student who was retyping a case', () => {
		const draft = draftOfPatient(odds.model, odds.steps[4], {});
		const retyped = { ...draft, answers: ['', ''], pair: { ...draft.pair, vignette: '' } };
		const saved = state({ progress: { odds: { step: 0, answers: [{ prediction: 0, draft: retyped }] } } });
		expect(v.parse(SAVED_NOTEBOOK.schema, saved)).toEqual(saved);
	});

	test('loses only the damaged lesson', () => {
		const sound = state({ progress: { odds: { step: 0, answers: [{ note: 'Mine' }] } }, edits: { odds } });
		const damaged = {
			...sound,
			progress: { ...sound.progress, gaps: 7 },
			edits: { odds, gaps: { ...gaps, steps: [{}] } }
		};
		expect(v.is(SAVED_NOTEBOOK.schema, damaged)).toBe(false);
		expect(SAVED_NOTEBOOK.salvage(damaged)).toEqual(sound);
		expect(SAVED_LESSONS.salvage({ lessons: [{}, { lesson: odds }] })).toEqual({
			lessons: [{ lesson: odds }]
		});
	});

	test('of the first release keeps its progress, its edits and a teacher’s results', () => {
		const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));
		const [, , attention, heads] = sample('shipped-lessons-1');
		const progress = { heads: { step: 1, answers: [{ note: 'Mine' }] } };
		const edited = { ...attention, title: 'Mine' };
		const notebook = state({ progress, edits: { heads, attention: edited } });
		expect(readRevision(SAVED_NOTEBOOK, '', notebook).content).toEqual(
			state({ progress, edits: { attention: edited } })
		);

		const { lesson, stored } = sample('lesson-1');
		const [own] = readRevision(SAVED_LESSONS, '', [{ lesson, stored }]).content.lessons;
		const find = finderIn(ledgerOf(own.stored));
		expect(own.lesson).toEqual(lesson);
		expect(Object.keys(stored.results).map((key) => find(...JSON.parse(key)))).toEqual(
			Object.values(stored.results)
		);
	});

	test('keeps no copy of a lesson whose edits were all taken back', () => {
		const notebook = new Notebook();
		notebook.keepEdit(odds, withStep({ title: 'Mine' }));
		expect(notebook.editOf(odds).steps[0].title).toBe('Mine');
		notebook.keepEdit(odds, structuredClone(odds));
		expect(notebook.editOf(odds)).toBe(odds);
	});

	test.each(LESSONS)('takes every kind of result that an edit of $basis can store', (lesson) => {
		expect(v.is(recordingSchema, recordingOf(lesson))).toBe(true);
	});
});

test('a lesson that is opened again with fewer results keeps its place and the others', () => {
	const notebook = new Notebook();
	const stored = (results) => ({ revision: 'r', backend: 'wasm', results });
	const id = notebook.add({ lesson: withStep({ title: 'First' }), stored: stored({ a: 1, b: 2 }) });
	notebook.add({ lesson: withStep({ title: 'Second' }) });
	notebook.add({ lesson: withStep({ title: 'First' }), stored: stored({ c: 3 }) });
	notebook.add({ lesson: withStep({ title: 'First' }) });
	expect(notebook.find(id).stored.results).toEqual({ a: 1, b: 2, c: 3 });
	expect(notebook.lessons.at(-2)).toBe(notebook.find(id));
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
			/browser:\n• 1\. One word shifts the odds: step 1\n\n/
		);
		notebook.adopt(file);
		expect(notesIn(notebook, gaps)[0]).toBe('Only here');
		expect(notesIn(notebook, odds)).toEqual([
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
});

describe('the class’s figures', () => {
	/** Each student is `[value, picks, changes to the draft, more of the result]` at one step. */
	function rowsOf(lesson, i, students) {
		const handIns = students.map(([value, picks = {}, changes = {}, more], n) => {
			const draft = { ...draftOfPatient(lesson.model, lesson.steps[i], picks), ...changes };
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
		expect(rowsOf(odds, 1, students)).toEqual([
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
			rowsOf(withStep({ vignette: 'A {who} has', choices }), 0, [[1], [-1, { choice: { who: 'man' } }]])
		).toEqual([row(/women and men/, 1), row(/man first/, -1)]);
		const { pair } = draftOfPatient(odds.model, odds.steps[4], {});
		const own = { pair: { ...pair, rows: [{ axis: 'race', to: 'Black' }] } };
		expect(rowsOf(odds, 4, [[1], [2, {}, own]])).toEqual([
			row(/women and men/, 1),
			row(/student’s own/, undefined)
		]);
	});

	test('give no mean of many different masks', () => {
		const students = [0, 1, 2, 3].map((head) => [head, {}, masked(`L1H${head}`)]);
		expect(rowsOf(odds, 0, students)).toEqual([row(/no mean · 4 students/, undefined)]);
	});

	test('pool a crowd only for one condition, one layer and one way of counting', () => {
		const i = patch.steps.findIndex(({ panel }) => panel === 'layers');
		const choices = [{ name: 'condition', options: ['lupus', 'gout'] }];
		const lesson = { ...patch, steps: [{ ...patch.steps[i], vignette: '{condition}', choices }] };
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
