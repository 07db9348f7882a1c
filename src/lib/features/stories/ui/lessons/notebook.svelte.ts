import { NOWHERE } from '$lib/app/ui/saved/back-ends';
import { newId } from '$lib/app/ui/saved/revision';
import { Shelf, shelfOf } from '$lib/app/ui/saved/shelf.svelte';
import { isBegun, type HandIn, type Progress, type StepAnswer } from '../../lessons/hand-in/format';
import { LESSONS } from '../../shipped';
import { idOf, isLesson, type Story } from '../../story';
import { moveReleasedWork, RELEASED_LESSONS, RELEASED_TALKS } from '../released-storage';
import { SAVED_STORIES, shelve } from '../saved-stories';
import { mergedAnswer } from './hand-in/going-on';
import { SAVED_NOTEBOOK, type SavedNotebook } from './saved-notebook';

const blank = (): SavedNotebook => ({ id: newId(), name: '', progress: {} });

/** One person's stories and answers. Without shelves, as for a hand-in that is being read, nothing is kept. */
export class Notebook {
	readonly stories: Shelf<Story>;
	readonly #shelf: Shelf<SavedNotebook>;
	readonly #blank = blank();

	constructor(shelves?: [Shelf<SavedNotebook>, Shelf<Story>], handIn?: HandIn) {
		this.#shelf = shelves?.[0] ?? new Shelf(SAVED_NOTEBOOK, NOWHERE);
		this.stories = shelves?.[1] ?? new Shelf(SAVED_STORIES, NOWHERE);
		if (handIn) this.adopt(handIn);
	}

	get #saved(): SavedNotebook {
		return this.#shelf.saved ?? this.#blank;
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

	/** The shipped lessons, then those that were opened or made here, the latest last. */
	get lessons(): Story[] {
		const all = [
			...LESSONS,
			...this.stories.all
				.map(({ content }) => content)
				.filter(isLesson)
				.reverse()
		];
		return all.filter((lesson, i) => all.findIndex((each) => idOf(each) === idOf(lesson)) === i);
	}

	find(id: string | null): Story | undefined {
		return this.lessons.find((lesson) => idOf(lesson) === id);
	}

	progressIn(lesson: Story): Progress {
		const { step = 0, answers = [] } = this.#saved.progress[idOf(lesson)] ?? {};
		return {
			step: Math.min(step, lesson.scenes.length - 1),
			answers: lesson.scenes.map((_, i) => answers[i] ?? {})
		};
	}

	move(lesson: Story, changes: Partial<Progress>): void {
		const progress = { ...this.progressIn(lesson), ...changes };
		this.#change({ progress: { ...this.#saved.progress, [idOf(lesson)]: progress } });
	}

	answer(lesson: Story, step: number, changes: StepAnswer): void {
		const { answers } = this.progressIn(lesson);
		this.move(lesson, { answers: answers.with(step, { ...answers[step], ...changes }) });
	}

	/** The lessons in which anything was predicted. */
	get work(): HandIn['work'] {
		return this.lessons.map((lesson) => ({ lesson, ...this.progressIn(lesson) })).filter(isBegun);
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
		const joined = work.map(({ step, answers, lesson }) => {
			shelve(this.stories, lesson);
			const here = this.progressIn(lesson).answers;
			return [idOf(lesson), { step, answers: here.map((answer, i) => mergedAnswer(answer, answers[i])) }];
		});
		this.#change({ id, name, progress: { ...this.#saved.progress, ...Object.fromEntries(joined) } });
	}

	clear(): void {
		this.#change(blank());
	}

	#change(changes: Partial<SavedNotebook>): void {
		void this.#shelf.save({ ...this.#saved, ...changes });
	}
}

let opening: Promise<Notebook> | undefined;

export function openNotebook(): Promise<Notebook> {
	return (opening ??= (async () => {
		const [notebook, stories] = [shelfOf(SAVED_NOTEBOOK), shelfOf(SAVED_STORIES)];
		const [talks, lessons] = [shelfOf(RELEASED_TALKS), shelfOf(RELEASED_LESSONS)];
		await Promise.all([notebook, stories, lessons].map(({ opened }) => opened));
		await moveReleasedWork({ talks, lessons, notebook }, stories);
		return new Notebook([notebook, stories]);
	})());
}
