import * as v from 'valibot';
import { LESSONS } from '../../content/lessons';
import type { Lesson } from '../../content/lessons/lesson';
import { InputError } from '../../experiment/errors';
import { PageStorage } from '../saved/page-storage.svelte';
import {
	idOf,
	LESSON,
	LIMITS,
	progressSchema,
	type Answer,
	type HandIn,
	type Progress,
	type SharedLesson
} from './formats';

interface Saved {
	id: string;
	name: string;
	progress: Record<string, Progress>;
	/** A teacher's unfinished edits, by the lesson that they began from. */
	edits: Record<string, Lesson>;
}

/** Lessons are apart from the rest, which is written at every keystroke. */
type Storages = [PageStorage<Saved>, PageStorage<SharedLesson[]>];

const blank = (): Saved => ({ id: Math.random().toString(36).slice(2), name: '', progress: {}, edits: {} });
const valid = <T>(saved: Record<string, T> = {}, test: (each: T) => boolean): Record<string, T> =>
	Object.fromEntries(Object.entries(saved).filter(([, each]) => test(each)));

/** One person's lessons and answers. Without storages, as for a hand-in that is being read, nothing is kept. */
export class Notebook {
	#saved: Saved;
	#own: SharedLesson[];
	readonly #storages?: Storages;
	readonly #tabs?: BroadcastChannel;
	/** What another tab has saved since. It is taken in before each change, which would otherwise overwrite it. */
	#heard: { saved?: Saved; own?: SharedLesson[] } = {};

	constructor(storages?: Storages, handIn?: HandIn) {
		this.#storages = storages;
		const [saved, own = []] = [storages?.[0].saved, storages?.[1].saved];
		this.#saved = $state.raw({
			...blank(),
			...saved,
			progress: valid(saved?.progress, (each) => v.is(progressSchema, each)),
			edits: valid(saved?.edits, (lesson) => v.is(LESSON.schema, { lesson }))
		});
		this.#own = $state.raw(own.filter((each) => v.is(LESSON.schema, each)));
		if (handIn) this.adopt(handIn);
		if (!storages) return;
		this.#tabs = new BroadcastChannel('bias-biopsy lessons');
		this.#tabs.onmessage = ({ data }) => Object.assign(this.#heard, data);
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

	/** The shipped lessons, then those that were opened or made here. */
	get lessons(): SharedLesson[] {
		return [...LESSONS.map((lesson) => ({ lesson })), ...this.#own];
	}

	find(id: string | null): SharedLesson | undefined {
		return this.lessons.find(({ lesson }) => idOf(lesson) === id);
	}

	add({ lesson, stored }: SharedLesson): string {
		this.catchUp();
		const id = idOf(lesson);
		if (LESSONS.some((each) => idOf(each) === id)) return id;
		const rest = this.#own.filter((each) => idOf(each.lesson) !== id);
		if (this.#storages && rest.length + LESSONS.length >= LIMITS.lessons)
			throw new InputError(`There are ${LIMITS.lessons} lessons here, which is the limit. Remove one first.`);
		this.#shelve([...rest, { lesson, stored: stored ?? this.find(id)?.stored }]);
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

	editOf(lesson: Lesson): Lesson | undefined {
		return this.#saved.edits[idOf(lesson)];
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

	/** Goes on from a hand-in, in place of the answers here. */
	adopt({ name, notebook: id, work }: HandIn): void {
		// Its numbers were computed in another browser.
		const marked = (answer: Answer): Answer => ({
			...answer,
			result: answer.result && { ...answer.result, recorded: true }
		});
		const progress = Object.fromEntries(
			work.map(({ step, answers, ...shared }) => [this.add(shared), { step, answers: answers.map(marked) }])
		);
		this.#change(() => ({ id, name, progress }));
	}

	/** Takes in what other tabs have saved. */
	catchUp(): void {
		const { saved = this.#saved, own = this.#own } = this.#heard;
		[this.#saved, this.#own, this.#heard] = [saved, own, {}];
	}

	clear(): void {
		this.#change(({ edits }) => ({ ...blank(), edits }));
	}

	#change(edit: (saved: Saved) => Partial<Saved>): void {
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
		PageStorage.open<Saved>('lessons', { merges: true }),
		PageStorage.open<SharedLesson[]>('own lessons', { merges: true })
	]).then((storages) => new Notebook(storages));
	return opened;
}
