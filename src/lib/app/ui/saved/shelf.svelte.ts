// The one way in which work and settings are saved.
//
//   const shelf = shelfOf(SAVED_TALKS);   // a SavedFormat
//   shelf.save(talk, id);                 // or `shelf.save(study)` where there is only one
//   shelf.all;  shelf.saved;              // reactive, and checked against the schema
//
// Every tab shows the latest save. If two tabs change the same work at once, both versions are kept.
//
// That needs no lock, because a save never writes over anything. It adds a revision under a new key, and removes only
// the one that it was made from. Any other stays, be it another tab's or damaged, and SavingNotices offers it.
import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import * as v from 'valibot';
import type { SavedFormat } from '../../saved-format';
import { inIndexedDb, inLocalStorage, type BackEnd } from './back-ends';
import { isFinal, newKey, readRevision, recordOf, type Revision } from './revision';
import { withSameParts } from './same-parts';

export type Shelved<T> = Revision<T> & { content: T };

export const storedName = ({ kind, storedAs }: SavedFormat<unknown>): string => storedAs ?? kind;

/** Those that this tab has opened. */
export const openShelves = new SvelteSet<Shelf<object>>();

export class Shelf<T extends object> {
	readonly format: SavedFormat<T>;
	/** Settles when what was stored has been read. Only a `large` shelf is empty until then. */
	readonly opened: Promise<void>;
	/** The latest revision of each document, the newest first. */
	all = $state.raw<Shelved<T>[]>([]);
	/** On a shelf that holds only one document, that one. */
	saved = $state.raw<T>();
	/** Damaged revisions, and those that crossed with another tab's. They stay until the user deletes them. */
	aside = $state.raw<Revision<T>[]>([]);
	/** The revisions that the browser refused, so that only this tab has them. */
	unsaved = $state.raw<Revision<T>[]>([]);
	/** Whether the browser would not let the shelf be read, and has saved nothing since. */
	blocked = $state(false);
	/** Whether the last change came from another tab. Until its user acts, a tab should save nothing by itself. */
	following = $state(false);
	readonly #backEnd: BackEnd;
	#revisions: Revision<T>[] = [];
	#writes = 0;

	constructor(format: SavedFormat<T>, backEnd?: BackEnd) {
		this.format = format;
		this.#backEnd = backEnd ?? (format.large ? inIndexedDb : inLocalStorage)(storedName(format));
		this.opened = untrack(() => this.#read(false));
		this.#backEnd.watch(() => void this.#read(true));
		if (!backEnd) untrack(() => openShelves.add(this as unknown as Shelf<object>));
	}

	/** Whether a reload would lose something. */
	get failed(): boolean {
		return this.blocked || this.unsaved.length > 0;
	}

	get(id: string): Shelved<T> | undefined {
		return this.all.find((each) => each.id === id);
	}

	/** It shows at once, and stays on screen if the browser refuses it. The promise says whether the browser took it. */
	save(content: T, id = ''): Promise<boolean> {
		return untrack(() => this.#add(content, id, this.get(id)));
	}

	/** Makes a revision that was set aside the latest. The one that it displaces is set aside in turn. */
	restore(revision: Revision<T>): Promise<boolean> {
		return this.#add(revision.content!, revision.id, revision);
	}

	/** Deletes a document, but no damaged revision of it. */
	remove(id: string): Promise<void> {
		return this.#delete(this.#revisions.filter((each) => each.id === id && !each.damaged));
	}

	/** Deletes a revision that was set aside, but not what was salvaged from it and is in use. */
	async discard(revision: Revision<T>): Promise<void> {
		if (this.get(revision.id) === revision && !(await this.save(revision.content!, revision.id))) return;
		await this.#delete([revision]);
	}

	#add(content: T, id: string, from?: Revision<T>): Promise<boolean> {
		// The write of `from` may still fail, and leave in storage what it was to replace.
		const isReplaced = (each: Revision<T>): boolean =>
			!!from && (from.replaces.includes(each.key) || isTwin(each, from));
		const replaced = this.#revisions.filter(isReplaced);
		const stored = replaced.filter((each) => !this.unsaved.includes(each));
		// Later than the rest even if the clock has been put back.
		const time = Math.max(Date.now(), (this.all[0]?.time ?? 0) + 1);
		const revision = { key: newKey(id), id, time, replaces: stored.map(({ key }) => key), content };
		this.following = false;
		this.#show([revision, ...this.#revisions.filter((each) => !isReplaced(each) || stored.includes(each))]);
		return this.#store(revision);
	}

	async #store(revision: Revision<T>): Promise<boolean> {
		const { key, replaces, content } = revision;
		// What could not be read back must not take the place of what can.
		const taken =
			v.is(this.format.schema, content) &&
			(await this.#write([[key, recordOf(this.format, revision)]], replaces));
		if (taken) revision.replaces = [];
		this.unsaved = [...this.unsaved.filter((each) => each !== revision), ...(taken ? [] : [revision])];
		this.#show(this.#revisions.filter((each) => !taken || !replaces.includes(each.key)));
		return taken;
	}

	async #delete(revisions: Revision<T>[]): Promise<void> {
		const keys = revisions.flatMap(({ key, replaces }) => [key, ...replaces]);
		this.#show(this.#revisions.filter(({ key }) => !keys.includes(key)));
		// What the browser would not delete comes back into view.
		if (!(await this.#write([], keys))) return this.#read(false);
		// There may be room for them.
		await Promise.all(this.unsaved.map((each) => this.#store(each)));
	}

	async #write(...change: Parameters<BackEnd['write']>): Promise<boolean> {
		this.#writes++;
		try {
			await this.#backEnd.write(...change);
			this.blocked = false;
			return true;
		} catch {
			return false;
		}
	}

	async #read(heard: boolean): Promise<void> {
		const writes = this.#writes;
		try {
			const reading = this.#backEnd.read();
			const records = Array.isArray(reading) ? reading : await reading;
			// These records lack what this tab has saved meanwhile.
			if (writes !== this.#writes) return await this.#read(heard);
			const found = records.map(([key, record]) => this.#revisionAt(key, record));
			this.following ||= heard && found.some(({ key }) => !this.#revisions.some((each) => each.key === key));
			this.#show([...this.unsaved.filter((each) => !found.includes(each)), ...found]);
		} catch {
			this.blocked = true;
		}
	}

	#revisionAt(key: string, record: unknown): Revision<T> {
		const known = this.#revisions.find((each) => each.key === key);
		if (known && isFinal(key)) return known;
		const revision = readRevision(this.format, key, record);
		return { ...revision, content: withSameParts(this.get(revision.id)?.content, revision.content) };
	}

	#show(revisions: Revision<T>[]): void {
		this.#revisions = revisions;
		const live = revisions
			.filter(({ key }) => !revisions.some(({ replaces }) => replaces.includes(key)))
			.sort((a, b) => b.time - a.time || a.key.localeCompare(b.key));
		const readable = live.filter((each): each is Shelved<T> => each.content !== undefined);
		this.all = readable.filter((each) => readable.find(({ id }) => id === each.id) === each);
		this.saved = this.get('')?.content;
		this.aside = live.filter((each) => each.damaged || !isTwin(each, this.get(each.id)!));
		this.unsaved = this.unsaved.filter((each) => live.includes(each));
	}
}

/** Whether a sound revision holds just what `other` does, as when two tabs finish the same run. */
function isTwin<T>({ id, content, damaged }: Revision<T>, other: Revision<T>): boolean {
	return !damaged && id === other.id && withSameParts(other.content, content) === other.content;
}

/** The tab's one shelf of this format, which is opened when it is first asked for. */
export function shelfOf<T extends object>(format: SavedFormat<T>): Shelf<T> {
	const open = untrack(() => [...openShelves].find((each) => each.format === (format as unknown)));
	return (open as Shelf<T> | undefined) ?? new Shelf(format);
}
