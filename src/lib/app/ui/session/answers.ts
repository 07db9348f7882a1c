import { SvelteMap } from 'svelte/reactivity';
import type { ProbeName, ResultOf } from '$lib/probes';

const REMEMBERED = 40;

export interface Answer<T> {
	value?: T;
	error?: string;
	done: boolean;
}

/** A probe's latest answers, each under its `resultKey`. */
export class Answers<T> {
	readonly #filed = new SvelteMap<string, Answer<T>>();
	/** With repeats, since two queries can show one answer. */
	readonly #held: string[] = [];

	get(key: string): Answer<T> | undefined {
		return this.#filed.get(key);
	}

	/** Protects an answer that is on screen from being dropped, until the returned function is called. */
	hold(key: string): () => void {
		this.#held.push(key);
		return () => void this.#held.splice(this.#held.indexOf(key), 1);
	}

	file(key: string, answer: Answer<T>, limit: number = REMEMBERED): void {
		// Another query may have finished the same request first.
		if (this.#filed.get(key)?.done) return;
		this.#filed.set(key, answer);
		const oldest = [...this.#filed.keys()].find((each) => !this.#held.includes(each));
		if (oldest !== undefined && this.#filed.size > limit) this.#filed.delete(oldest);
	}
}

/** Small to keep, and slow to compute or wanted in several places, so they outlast the panel that asked for them. */
const LASTING: ProbeName[] = ['estimate', 'sweep', 'survey', 'patchMap', 'price', 'compare', 'score'];
const lasting = new WeakMap<object, Partial<Record<ProbeName, Answers<unknown>>>>();

/** Where one query files what `engine` answers. */
export function answersOf<N extends ProbeName>(engine: object, name: N): Answers<ResultOf<N>> {
	if (!LASTING.includes(name)) return new Answers();
	if (!lasting.has(engine)) lasting.set(engine, {});
	return (lasting.get(engine)![name] ??= new Answers()) as Answers<ResultOf<N>>;
}
