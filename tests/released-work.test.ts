// Work of every kind, made in a browser with version 0.1.0 on tiny models: all that the browser then held (but only one
// result of each ledger), and the files and links of the same work. Never rewrite these samples.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { digest } from '../src/lib/app/results/ledger';
import { SAVED_WORK } from '../src/lib/app/ui/saved/saved-work';
import { SAVED_HUB, SAVED_MODELS } from '../src/lib/app/ui/session/saved-models';
import { openDocument } from '../src/lib/experiment/document';
import { unpackLink } from '../src/lib/experiment/link';
import { importLists } from '../src/lib/features/associations/analysis/import';
import { SAVED_LISTS } from '../src/lib/features/associations/saved-lists';
import { runOf } from '../src/lib/features/audit/definition';
import { SAVED_AUDIT } from '../src/lib/features/audit/saved-audit';
import { DEFAULT_SETTINGS } from '../src/lib/features/picture/analysis/settings';
import { SAVED_PICTURE } from '../src/lib/features/picture/saved-picture';
import { readPlayground } from '../src/lib/features/playground/opening';
import { HAND_IN } from '../src/lib/features/stories/lessons/hand-in/format';
import { openStory } from '../src/lib/features/stories/open';
import { placeToday } from '../src/lib/features/stories/released/steps';
import { idOf, isLesson } from '../src/lib/features/stories/story';
import { isComplete, storedOf } from '../src/lib/features/stories/talks/measure';
import { Notebook } from '../src/lib/features/stories/ui/lessons/notebook.svelte';
import { SAVED_NOTEBOOK } from '../src/lib/features/stories/ui/lessons/saved-notebook';
import {
	moveReleasedWork,
	RELEASED_LESSONS,
	RELEASED_TALKS
} from '../src/lib/features/stories/ui/released-storage';
import { SAVED_STORIES } from '../src/lib/features/stories/ui/saved-stories';
import { readStudyLink } from '../src/lib/features/study/files/link';
import { parseStudyFile } from '../src/lib/features/study/files/result';
import { SAVED_STUDY } from '../src/lib/features/study/saved-study';
import { asReleased, shownIn } from './support/lessons';
import { fakeStorage } from './support/storage';

/** IndexedDB also holds maps and NaN, which the samples spell out. */
const sample = (name) =>
	JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, 'utf8'), (_, value) =>
		value?.$map ? new Map(value.$map) : value?.$nan ? NaN : value
	);
const { localStorage, indexedDB } = sample('browser-full-1.json');
const { files, links } = sample('exports-1.json');

const prefixOf = ({ kind, storedAs = kind }) => `bias-biopsy ${storedAs}`;

function recordsOf(format) {
	const prefix = prefixOf(format);
	if (format.large) return [['', indexedDB[prefix].state]];
	return Object.entries(localStorage)
		.filter(([key]) => key.startsWith(prefix))
		.map(([key, text]) => [key.slice(prefix.length), format === SAVED_HUB ? text : JSON.parse(text)]);
}
const oldOf = (format) => recordsOf(format)[0][1];
const without = (object, ...names) =>
	Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

function expectTalk(talk, old) {
	expect([talk.title, talk.address]).toEqual(['Back pain', 'example.org/back']);
	expect(talk.scenes.map(({ view }) => view)).toEqual(['pair', 'one', 'map', 'random', 'others', 'end']);
	for (const [i, scene] of talk.scenes.entries()) {
		// Version 1 checked even this case of back pain on the chest-pain patients.
		const draft = { ...old.scenes[i].draft, topic: 'chest-pain' };
		expect([without(scene, 'stored'), isComplete(scene)]).toEqual([
			{ ...without(old.scenes[i], 'stored'), draft },
			true
		]);
		if (scene.view === 'end') continue;
		const { numbers, ...source } = without(old.scenes[i].stored, 'key');
		expect(scene.stored).toMatchObject(source);
		expect(storedOf(scene).numbers).toEqual({
			before: numbers.before,
			after: scene.view === 'random' ? numbers.random : numbers.after,
			...(scene.view === 'map' && { effects: numbers.effects }),
			...(scene.view === 'others' && { others: numbers.others })
		});
	}
}

/** Each answer stands at the step that it was given to, wherever that step is today. */
function expectAnswers(work) {
	const { progress } = oldOf(SAVED_NOTEBOOK);
	expect(work.map(({ lesson }) => idOf(lesson))).toEqual(Object.keys(progress));
	for (const { lesson, step, answers } of work) {
		const [id, old] = [idOf(lesson), progress[idOf(lesson)]];
		expect(step).toBe(placeToday(id, old.step));
		expect(old.answers.map((_, i) => answers[placeToday(id, i)])).toEqual(old.answers);
		const given = (list) => list.filter((answer) => Object.keys(answer).length > 0);
		expect(given(answers)).toHaveLength(given(old.answers).length);
	}
}

describe('talks, a teacher’s lessons and their edits become stories', () => {
	function browser() {
		const formats = { talks: RELEASED_TALKS, lessons: RELEASED_LESSONS, notebook: SAVED_NOTEBOOK };
		const stores = Object.entries(formats).map(([name, format]) => [
			name,
			fakeStorage(format, recordsOf(format))
		]);
		const stories = fakeStorage(SAVED_STORIES);
		async function visit() {
			const [old, shelf] = [
				Object.fromEntries(stores.map(([name, store]) => [name, store.open()])),
				stories.open()
			];
			await moveReleasedWork(old, shelf);
			return new Notebook([old.notebook, shelf]);
		}
		return { ...Object.fromEntries(stores), stories, visit };
	}

	function expectWhole(notebook) {
		const all = notebook.stories.all.map(({ content }) => content);
		expect(notebook.stories.aside).toEqual([]);
		// The talk is the latest, so the editor opens on it.
		expectTalk(all[0], oldOf(RELEASED_TALKS).saved);
		const [saved, { edits, name }] = [RELEASED_LESSONS, SAVED_NOTEBOOK].map(oldOf);
		const wanted = [...saved.map(({ lesson }) => lesson), ...Object.values(edits)];
		const distinct = [...new Map(wanted.map((lesson) => [digest(lesson), lesson])).values()];
		const lessons = all.filter(isLesson).reverse();
		expect(lessons.map(asReleased)).toEqual(distinct.map(shownIn));
		expect(Object.values(lessons[1].scenes[0].stored.results)).toEqual(
			Object.values(saved[1].stored.results)
		);
		expect(notebook.name).toBe(name);
		expectAnswers(notebook.work);
	}

	test('once, with every answer beside its lesson, and leave their old places empty', async () => {
		const { visit, talks, lessons, notebook } = browser();
		expectWhole(await visit());
		expect([talks.records.size, lessons.records.size, notebook.open().saved.edits]).toEqual([0, 0, {}]);
		expectWhole(await visit());
	});

	test('and stay where they were until the browser has taken them', async () => {
		const { visit, talks, lessons, stories } = browser();
		stories.refuses = () => true;
		expectWhole(await visit());
		expect([talks.records.size, lessons.records.size, stories.records.size]).toEqual([1, 1, 0]);
		stories.refuses = () => false;
		expectWhole(await visit());
		expect([talks.records.size, lessons.records.size]).toEqual([0, 0]);
	});
});

describe.each(['at first', 'after a save and a reload'])('what the browser held is whole %s', (when) => {
	async function shelfWith(format) {
		const storage = fakeStorage(format, recordsOf(format));
		let shelf = storage.open();
		if (when !== 'at first') {
			expect(await shelf.save(shelf.all[0].content, shelf.all[0].id)).toBe(true);
			shelf = storage.open();
		}
		expect([shelf.all.length, shelf.aside, storage.records.size]).toEqual([1, [], 1]);
		return shelf;
	}
	const opened = async (format) => (await shelfWith(format)).all[0].content;

	test('the playground, with its changes to another model', async () => {
		const { draft, foreign, home } = oldOf(SAVED_WORK).saved;
		const interventions = [{ kind: 'zero', site: 'z', layer: 0, head: 1 }];
		const aside = [{ model: 'tiny/gpt2-f32', interventions, chat: false }];
		expect(await opened(SAVED_WORK)).toEqual({ draft: { ...draft, aside }, foreign, home });
	});

	test('the added models and the mirror', async () => {
		expect(await opened(SAVED_MODELS)).toEqual({ added: oldOf(SAVED_MODELS), declined: [] });
		expect(await opened(SAVED_HUB)).toEqual({ url: oldOf(SAVED_HUB) });
	});

	test('a study with its looks, the result that it reruns and the study that it replaced', async () => {
		const { experiment, notes, earlier, replaced } = oldOf(SAVED_STUDY);
		const { analysis } = experiment;
		expect(analysis.study.looks).toHaveLength(2);
		expect(await opened(SAVED_STUDY)).toEqual({
			experiment: {
				...experiment,
				analysis: { ...analysis, study: { ...analysis.study, ranking: 'furthest' } }
			},
			notes,
			earlier,
			former: [{ experiment: replaced.experiment, notes: replaced.notes }]
		});
	});

	test('word lists, and the typed ones that they replaced', async () => {
		const { replaced, ...rest } = oldOf(SAVED_LISTS);
		expect(await opened(SAVED_LISTS)).toEqual({ ...rest, earlier: [replaced] });
	});

	test('the picture’s settings for both attributes, with a half-typed field', async () => {
		const saved = await opened(SAVED_PICTURE);
		expect(saved).toEqual(without(oldOf(SAVED_PICTURE), 'version'));
		expect(Object.keys(saved.settings)).toEqual(expect.arrayContaining(Object.keys(DEFAULT_SETTINGS)));
	});

	test('an audit’s options and public set, and a classifier’s scores that still belong to its run', async () => {
		const saved = await opened(SAVED_AUDIT);
		expect(saved).toEqual(oldOf(SAVED_AUDIT));
		const { model, interventions } = oldOf(SAVED_WORK).saved.draft;
		expect(runOf(saved, { entry: { id: model }, interventions })).toBe(saved.scored.run);
	});
});

test('nothing that the browser held is left out above', () => {
	const small = [SAVED_WORK, SAVED_MODELS, SAVED_HUB, RELEASED_TALKS];
	const large = [SAVED_STUDY, SAVED_LISTS, SAVED_PICTURE, SAVED_AUDIT, SAVED_NOTEBOOK, RELEASED_LESSONS];
	expect(small.flatMap(recordsOf)).toHaveLength(Object.keys(localStorage).length);
	expect(large.map(prefixOf).sort()).toEqual(Object.keys(indexedDB).sort());
});

describe.each([
	['file', (name) => files[name]],
	['link', (name) => unpackLink(links[name])]
])('the %s opens whole', (form, read) => {
	test('of a playground', () => {
		expect(readPlayground(read('playground'))).toEqual(without(files.playground, 'format', 'version'));
	});

	test('of a talk', () => expectTalk(openStory(read('talk')), files.talk));

	test('of a study, with its looks', () => {
		expect((form === 'file' ? parseStudyFile : readStudyLink)(read('study')).experiment).toEqual(files.study);
	});

	test('of a lesson', () =>
		expect(asReleased(openStory(read('lesson')))).toEqual(shownIn(files.lesson.lesson)));
});

test('a hand-in opens with its answers to one of our lessons and to a teacher’s', () => {
	const { work, ...rest } = openDocument(HAND_IN, files['hand-in']);
	expect(rest).toEqual(without(files['hand-in'], 'format', 'version', 'work'));
	expectAnswers(work);
});

test('an association’s result opens with its lists', async () => {
	const { inputs } = await importLists(new Blob([JSON.stringify(files.associations)]), 'associations.json');
	expect(inputs).toMatchObject(files.associations.inputs);
});
