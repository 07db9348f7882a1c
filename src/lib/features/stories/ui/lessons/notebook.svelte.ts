import { NOWHERE } from '$lib/app/ui/saved/back-ends';
import { newId } from '$lib/app/ui/saved/revision';
import { Shelf, shelfOf } from '$lib/app/ui/saved/shelf.svelte';
import { InputError } from '$lib/experiment/errors';
import {
	idOf,
	isEdited,
	LESSON_LIMITS,
	type StepAnswer,
	type HandIn,
	type Progress,
	type SharedLesson
} from '../../lessons/formats';
import type { Lesson } from '../../lessons/lesson';
import { LESSONS } from '../../lessons/shipped';
import { mergedAnswer } from './hand-in/going-on';
import { SAVED_LESSONS, SAVED_NOTEBOOK, type SavedNotebook } from './saved-notebook';

type Shelves = [Shelf<SavedNotebook>, Shelf<{ lessons: SharedLesson[] }>];

const blank = (): SavedNotebook => ({ id: newId(), name: '', progress: {}, edits: {} });

/** One person's lessons and answers. Without shelves, as for a hand-in that is being read, nothing is kept. */
export class Notebook {
	/** Whether the browser took the last change to the list of lessons. */
	lessonsKept = Promise.resolve(true);
	readonly #shelf: Shelves[0];
	readonly #ownShelf: Shelves[1];
	readonly #room: number;
	readonly #blank = blank();

	constructor(shelves?: Shelves, handIn?: HandIn) {
		this.#shelf = shelves?.[0] ?? new Shelf(SAVED_NOTEBOOK, NOWHERE);
		this.#ownShelf = shelves?.[1] ?? new Shelf(SAVED_LESSONS, NOWHERE);
		this.#room = shelves ? LESSON_LIMITS.lessons : Infinity;
		if (handIn) this.adopt(handIn);
	}

	get #saved(): SavedNotebook {
		return this.#shelf.saved ?? this.#blank;
	}

	get #own(): SharedLesson[] {
		return this.#ownShelf.saved?.lessons ?? [];
	}

	/** Whether another tab made the last change. */
	get following(): boolean {
		return this.#shelf.following;
	}

	get name(): string {
		return this.#saved.name;
	}

	set name(name: string) {
		this.#change({ name });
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
		const progress = { ...this.progressIn(lesson), ...changes };
		this.#change({ progress: { ...this.#saved.progress, [idOf(lesson)]: progress } });
	}

	answer(lesson: Lesson, step: number, changes: StepAnswer): void {
		const { answers } = this.progressIn(lesson);
		this.move(lesson, { answers: answers.with(step, { ...answers[step], ...changes }) });
	}

	/** The lesson with the edits that have been made to it. */
	editOf(lesson: Lesson): Lesson {
		return this.#saved.edits[idOf(lesson)] ?? lesson;
	}

	/** An edit that changes nothing is not kept, or it would hide a later rewording of the lesson. */
	keepEdit(lesson: Lesson, edit: Lesson): void {
		const id = idOf(lesson);
		const edits = { ...this.#saved.edits, [id]: edit };
		if (idOf(edit) === id) delete edits[id];
		this.#change({ edits });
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
		this.#checkRoom(work.map(({ lesson }) => lesson));
		const joined = work.map(({ step, answers, ...shared }) => {
			const here = this.progressIn(shared.lesson).answers;
			return [this.add(shared), { step, answers: here.map((answer, i) => mergedAnswer(answer, answers[i])) }];
		});
		this.#change({ id, name, progress: { ...this.#saved.progress, ...Object.fromEntries(joined) } });
	}

	clear(): void {
		this.#change({ ...blank(), edits: this.#saved.edits });
	}

	#checkRoom(lessons: Lesson[]): void {
		const added = lessons.filter((lesson) => !this.find(idOf(lesson)));
		const over = this.lessons.length + added.length - this.#room;
		if (over > 0)
			throw new InputError(
				`A browser holds at most ${LESSON_LIMITS.lessons} lessons. Remove ${over} under “For teachers”, then try again.`
			);
	}

	#change(changes: Partial<SavedNotebook>): void {
		void this.#shelf.save({ ...this.#saved, ...changes });
	}

	#shelve(lessons: SharedLesson[]): void {
		this.lessonsKept = this.#ownShelf.save({ lessons });
	}
}

export async function openNotebook(): Promise<Notebook> {
	const shelves: Shelves = [shelfOf(SAVED_NOTEBOOK), shelfOf(SAVED_LESSONS)];
	await Promise.all(shelves.map(({ opened }) => opened));
	return new Notebook(shelves);
}
