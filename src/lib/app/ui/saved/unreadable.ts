// Stored values that failed their check. Each stays in the browser, untouched, until the user deletes it.
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

export interface Unreadable {
	/** The store that it was found in, such as `study` or `talk`. */
	store: string;
	/** Results can be computed again, and a person's own work cannot. */
	kind: 'work' | 'results';
	value: unknown;
	remove(): void;
}

/** By where each is kept. */
export const unreadable = new SvelteMap<string, Unreadable>();

export function noteUnreadable(key: string, item: Unreadable): void {
	// Storage is also read while a derived value is computed, which may not otherwise change state.
	untrack(() => unreadable.has(key) || unreadable.set(key, item));
}

/** As JSON, with what JSON would drop or refuse written out. */
export function unreadableFile(items: Unreadable[]): string {
	const plain = (_: string, value: unknown): unknown =>
		value instanceof Map || value instanceof Set
			? [...value]
			: typeof value === 'bigint'
				? `${value}`
				: value;
	return `${JSON.stringify(
		items.map(({ store, value }) => ({ store, value })),
		plain,
		'\t'
	)}\n`;
}
