// All that has to be said about one kind of work for the browser to keep it. ui/saved/shelf.svelte.ts does the rest.
import * as v from 'valibot';
import type { Format } from '$lib/experiment/document';

/** Its schema must allow all that the page can make, however unfinished: what does not fit is never saved. */
export interface SavedFormat<T> extends Format<T> {
	/** Its name in the browser's storage, if that is not its `kind`. */
	storedAs?: string;
	/** Puts it in IndexedDB. The rest is in localStorage, which holds 5 MB in all but is read without waiting. */
	large?: boolean;
	/** What notices call it, such as "your study". */
	title: string;
	/** The routes that show its notices, beginning with the one where it is edited. */
	pages: string[];
	/** A sentence on how to keep it when the browser will not. With one, its page warns even before the first change. */
	rescue?: string;
	/** The parts of a damaged document that are sound, where they stand without the rest. */
	salvage?: (damaged: Record<string, unknown>) => T;
}

/** For `salvage`: the fields of an object, or the items of a list, that fit. */
export function soundEntries<T>(schema: v.GenericSchema<unknown, T>, damaged: unknown): [string, T][] {
	return Object.entries(damaged ?? {}).flatMap(([key, each]) => {
		const { success, output } = v.safeParse(schema, each, { abortEarly: true });
		return success ? [[key, output]] : [];
	});
}

export function soundItems<T>(schema: v.GenericSchema<unknown, T>, damaged: unknown): T[] {
	return soundEntries(schema, damaged).map(([, item]) => item);
}
