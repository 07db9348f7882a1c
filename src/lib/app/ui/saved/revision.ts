// One saved state of one document, and its record in the browser's storage.
import { migrated, openDocument, stamp, unstamped } from '$lib/experiment/document';
import type { SavedFormat } from '../../saved-format';
import { attempt } from './attempt';

export interface Revision<T> {
	/** Of its record. */
	key: string;
	/** Of the document. It is empty on a shelf that holds only one. */
	id: string;
	time: number;
	/** The keys of the revisions that it was made from, which go when it is stored. */
	replaces: string[];
	/** Of a damaged one, what could be salvaged. */
	content?: T;
	/** The record as it was found, if it did not fit the schema. */
	damaged?: { record: unknown };
}

/** Not `randomUUID`, which plain HTTP lacks. */
export function newId(): string {
	return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export const newKey = (id: string): string => `${id && ` ${id}`} #${newId()}`;

/** Whether no record will be written under this key again. A tab that still runs 0.1.0 writes over its keys. */
export const isFinal = (key: unknown): boolean => String(key).includes('#');

export function recordOf<T extends object>(format: SavedFormat<T>, revision: Revision<T>): unknown {
	const { time, replaces, content, damaged } = revision;
	return damaged ? damaged.record : { time, replaces, saved: stamp(format, content!) };
}

/** Version 1 of most formats was stored bare, without a time or a stamp. */
function enveloped(format: SavedFormat<object>, record: unknown): Record<string, unknown> {
	if ('saved' in Object(record)) return Object(record);
	const content = attempt(() => migrated(format, 1, record));
	return content === undefined ? {} : { saved: stamp(format, unstamped(content)[1]) };
}

export function readRevision<T extends object>(
	format: SavedFormat<T>,
	key: string,
	record: unknown
): Revision<T> {
	const { time, replaces, saved } = enveloped(format, record);
	const revision = {
		key,
		id: key.split('#')[0].trim(),
		// A time that is no date could not be shown, and is no reason to refuse the work.
		time: new Date(Number(time)).getTime() || 0,
		replaces: Array.isArray(replaces) ? replaces.filter(isFinal) : []
	};
	try {
		return { ...revision, content: openDocument(format, saved) };
	} catch {
		const content = attempt(() => format.salvage?.(Object(migrated(format, ...unstamped(saved)))));
		return { ...revision, replaces: [], content, damaged: { record } };
	}
}
