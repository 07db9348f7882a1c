import { SvelteMap } from 'svelte/reactivity';
import type { ProbeName } from '$lib/probes';
import { probeOf } from '../../results/ledger';

/** How many answers of a probe are kept, so that undo and sliders are instant. Large ones get fewer. */
const REMEMBERED = 40;
const FEWER: Partial<Record<ProbeName, number>> = {
	attention: 8,
	patchEstimate: 8,
	patchMap: 8,
	wordAttention: 8,
	generate: 4
};

export interface Answer<T> {
	value?: T;
	error?: string;
	done: boolean;
}

/** What one engine has answered lately, by `resultKey`. Unlike a ledger, it holds refusals and partial results too. */
export class Answers {
	readonly #filed = new SvelteMap<string, Answer<unknown>>();
	/** With repeats, since two queries can show one answer. */
	readonly #onScreen: string[] = [];

	get<T>(key: string): Answer<T> | undefined {
		return this.#filed.get(key) as Answer<T> | undefined;
	}

	/** Protects an answer that is on screen from being dropped, until the returned function is called. */
	hold(key: string): () => void {
		this.#onScreen.push(key);
		return () => void this.#onScreen.splice(this.#onScreen.indexOf(key), 1);
	}

	file(key: string, answer: Answer<unknown>): void {
		// Another query may have finished the same request first.
		if (this.#filed.get(key)?.done) return;
		this.#filed.set(key, answer);
		const name = probeOf(key);
		const keys = [...this.#filed.keys()].filter((each) => probeOf(each) === name);
		const oldest = keys.find((each) => !this.#onScreen.includes(each));
		if (oldest !== undefined && keys.length > (FEWER[name] ?? REMEMBERED)) this.#filed.delete(oldest);
	}
}
