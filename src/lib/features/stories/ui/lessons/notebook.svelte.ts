import { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
import { newId } from '$lib/app/ui/saved/shelf';
import { InputError } from '$lib/experiment/errors';
import {
	idOf,
	isEdited,
	LIMITS,
	type Answer,
	type HandIn,
	type Progress,
	type SharedLesson
} from '../../lessons/formats';
import type { Lesson } from '../../lessons/lesson';
import { LESSONS } from '../../lessons/shipped';
import { mergedAnswer } from './hand-in/going-on';
import { NOTEBOOK_STORAGE, OWN_LESSONS_STORAGE, type SavedNotebook } from './notebook-schema';

/** Lessons are apart from the rest, which is written at every keystroke. */
type Storages = [PageStorage<SavedNotebook>, PageStorage<SharedLesson[]>];

const blank = (): SavedNotebook => ({ id: newId(), name: '', progress: {}, edits: {} });

/** One person's lessons and answers. Without storages, as for a hand-in that is being read, nothing is kept. */
export class Notebook {
	#saved: SavedNotebook;
	#own: SharedLesson[];
	readonly #storages?: Storages;
	readonly #tabs?: BroadcastChannel;
	/** What another tab has saved since. It is taken in before each change, which would otherwise overwrite it. */
	#heard: { saved?: SavedNotebook; own?: SharedLesson[] } = {};

	constructor(storages?: Storages, handIn?: HandIn) {
		this.#storages = storages;
		this.#saved = $state.raw(storages?.[0].saved ?? blank());
		this.#own = $state.raw(storages?.[1].saved ?? []);
		if (handIn) this.adopt(handIn);
		if (!storages) return;
		this.#tabs = new BroadcastChannel('bias-biopsy lessons');
		this.#tabs.onmessage = ({ data }) => {
			Object.assign(this.#heard, data);
			// An editor shows these at once. Answers wait, as two tabs on one step would keep saving in reply to each other.
			if (data.saved) this.#saved = { ...this.#saved, edits: data.saved.edits };
		};
		addEventListener('focus', () => this.catchUp());
	}

	get name(): string {
		return this.#saved.name;
	}

	set name(name: string) {
		this.#change(() => ({ name }));
	}

	/** Whether the browser refuses to keep anything. */
	get unkept(): boolean {
		return this.#storages?.some(({ failed }) => failed) ?? false;
	}

	/** Whether the browser took the last change to the list of lessons. */
	get lessonsKept(): Promise<boolean> {
		return this.#storages?.[1].kept ?? Promise.resolve(false);
	}

	/** The shipped lessons, then those that were opened or made here. */
	get lessons(): SharedLesson[] {
		return [...LESSONS.map((lesson) => ({ lesson })), ...this.#own];
	}

	find(id: string | null): SharedLesson | undefined {
		return this.lessons.find(({ lesson }) => idOf(lesson) === id);
	}

	/** Each version is a lesson of its own. One that is here already keeps its place and its results. */
	add({ lesson, stored }: SharedLesson): string {
		this.catchUp();
		const id = idOf(lesson);
		if (!isEdited(lesson)) return id;
		this.#checkRoom([lesson]);
		const at = this.#own.findIndex((each) => idOf(each.lesson) === id);
		const had = this.#own[at]?.stored;
		const results = { ...(had?.revision === stored?.revision && had?.results), ...stored?.results };
		const shared = { lesson, stored: stored ? { ...stored, results } : had };
		this.#shelve(at < 0 ? [...this.#own, shared] : this.#own.with(at, shared));
		return id;
	}

	/** Its answers stay, and return with it. */
	remove(id: string): void {
		this.catchUp();
		this.#shelve(this.#own.filter(({ lesson }) => idOf(lesson) !== id));
	}

	progressIn(lesson: Lesson): Progress {
		const { step = 0, answers = [] } = this.#saved.progress[idOf(lesson)] ?? {};
		return {
			step: Math.min(step, lesson.steps.length - 1),
			answers: lesson.steps.map((_, i) => answers[i] ?? {})
		};
	}

	move(lesson: Lesson, changes: Partial<Progress>): void {
		this.#change(({ progress }) => ({
			progress: { ...progress, [idOf(lesson)]: { ...this.progressIn(lesson), ...changes } }
		}));
	}

	answer(lesson: Lesson, step: number, changes: Answer): void {
		this.catchUp();
		const { answers } = this.progressIn(lesson);
		this.move(lesson, { answers: answers.with(step, { ...answers[step], ...changes }) });
	}

	/** The lesson with the edits that have been made to it. An earlier wording of a shipped one is no edit. */
	editOf(lesson: Lesson): Lesson {
		const edit = this.#saved.edits[idOf(lesson)];
		return edit && idOf(edit) !== idOf(lesson) ? edit : lesson;
	}

	keepEdit(lesson: Lesson, edit: Lesson): void {
		this.#change(({ edits }) => ({ edits: { ...edits, [idOf(lesson)]: edit } }));
	}

	/** The lessons in which anything was predicted. */
	get work(): HandIn['work'] {
		return this.lessons
			.map((shared) => ({ ...shared, ...this.progressIn(shared.lesson) }))
			.filter(({ answers }) => answers.some(({ prediction }) => prediction !== undefined));
	}

	handIn(): HandIn {
		return {
			name: this.name.trim(),
			notebook: this.#saved.id,
			// eslint-disable-next-line svelte/prefer-svelte-reactivity
			saved: new Date().toISOString(),
			work: this.work
		};
	}

	/** Goes on from a hand-in. Its answers join those here, step by step. */
	adopt({ name, notebook: id, work }: HandIn): void {
		this.catchUp();
		this.#checkRoom(work.map(({ lesson }) => lesson));
		const joined = work.map(({ step, answers, ...shared }) => {
			const here = this.progressIn(shared.lesson).answers;
			return [this.add(shared), { step, answers: here.map((answer, i) => mergedAnswer(answer, answers[i])) }];
		});
		this.#change(({ progress }) => ({ id, name, progress: { ...progress, ...Object.fromEntries(joined) } }));
	}

	/** Takes in what other tabs have saved. */
	catchUp(): void {
		const { saved = this.#saved, own = this.#own } = this.#heard;
		[this.#saved, this.#own, this.#heard] = [saved, own, {}];
	}

	clear(): void {
		this.#change(({ edits }) => ({ ...blank(), edits }));
	}

	#checkRoom(lessons: Lesson[]): void {
		const added = lessons.filter((lesson) => !this.find(idOf(lesson)));
		const over = this.lessons.length + added.length - LIMITS.lessons;
		if (this.#storages && over > 0)
			throw new InputError(
				`A browser holds at most ${LIMITS.lessons} lessons. Remove ${over} under “For teachers”, then try again.`
			);
	}

	#change(edit: (saved: SavedNotebook) => Partial<SavedNotebook>): void {
		this.catchUp();
		this.#saved = { ...this.#saved, ...edit(this.#saved) };
		this.#tabs?.postMessage({ saved: this.#saved });
		this.#storages?.[0].save(this.#saved);
	}

	#shelve(own: SharedLesson[]): void {
		this.#own = own;
		this.#tabs?.postMessage({ own });
		this.#storages?.[1].save(own);
	}
}

let opened: Promise<Notebook> | undefined;

/** Once for the tab, so that answers outlast a visit to another page even where nothing can be stored. */
export function openNotebook(): Promise<Notebook> {
	opened ??= Promise.all([
		PageStorage.open('lessons', NOTEBOOK_STORAGE),
		PageStorage.open('own lessons', OWN_LESSONS_STORAGE)
	]).then((storages) => new Notebook(storages));
	return opened;
}
