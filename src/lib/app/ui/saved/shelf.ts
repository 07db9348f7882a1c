// Documents in localStorage, which is written at once and so survives a reload in the very next moment.
import { attempt } from './attempt';
import { erasure } from './erase.svelte';
import { noteUnreadable } from './unreadable';

export interface Shelved<T> {
	id: string;
	/** Of the last change. */
	time: number;
	content: T;
}

/** Each document has a key of its own, so that two tabs never write over a list that both hold. */
export class Shelf<T> {
	readonly #name: string;
	readonly #prefix: string;
	readonly #open: (saved: unknown) => T;

	/** `open` throws at what it cannot read. That is reported, and left where it is: a newer version may have written it. */
	constructor(name: string, open: (saved: unknown) => T) {
		this.#name = name;
		this.#prefix = `bias-biopsy ${name} `;
		this.#open = open;
	}

	holds(key: string | null): boolean {
		return key?.startsWith(this.#prefix) ?? false;
	}

	/** The newest first. */
	list(): Shelved<T>[] {
		return (attempt(() => Object.keys(localStorage)) ?? [])
			.filter((key) => this.holds(key))
			.flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? [])
			.sort((a, b) => b.time - a.time);
	}

	get(id: string): Shelved<T> | undefined {
		const key = this.#prefix + id;
		const text = attempt(() => localStorage.getItem(key));
		if (typeof text !== 'string') return undefined;
		const found = attempt(() => {
			const { time, saved } = JSON.parse(text);
			// A time that is no date could not be shown, and is no reason to refuse the work.
			return { id, time: new Date(time).getTime() || 0, content: this.#open(saved) };
		});
		if (found) return found;
		const value = attempt(() => JSON.parse(text)) ?? text;
		noteUnreadable(key, { store: this.#name, kind: 'work', value, remove: () => this.remove(id) });
	}

	/** The time of the write, unless the browser refused it or it could not be read back. */
	put(id: string, saved: unknown): number | undefined {
		if (!erasure.allowsWrite()) return undefined;
		return attempt(() => {
			this.#open(saved);
			const time = Date.now();
			localStorage.setItem(this.#prefix + id, JSON.stringify({ time, saved }));
			return time;
		});
	}

	remove(id: string): void {
		attempt(() => localStorage.removeItem(this.#prefix + id));
	}

	/** The one that this tab is working on. */
	get current(): string | undefined {
		return attempt(() => sessionStorage.getItem(this.#prefix.trim())) ?? undefined;
	}

	set current(id: string) {
		attempt(() => sessionStorage.setItem(this.#prefix.trim(), id));
	}
}

/** Not `randomUUID`, which plain HTTP lacks. */
export function newId(): string {
	return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
