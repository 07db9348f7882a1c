import { createStore, delMany, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { isOutdated, type Ledger, type LedgerEntry } from '../../results/ledger';
import { erasure } from './erase.svelte';
import { isUnsealed, sealedKey, unsealedKey } from './seal';
import { newId } from './shelf';
import { noteUnreadable, type Unreadable } from './unreadable';

const STATE = 'state';
/** Starts the keys of what was set aside. The kind comes next. */
const ASIDE = 'unreadable ';
/** Ledger entries are written in small groups: the tokenizer gives hundreds a second. */
const WRITE_MS = 200;

/** The storages, by name, that another tab has written to since. They save no state until the user has chosen. */
export const overtaken = new SvelteMap<string, { overwrite(): void }>();

export interface StorageOptions<State> {
	/** A state that does not fit is set aside. It must allow all that the page can save, however unfinished. */
	schema: v.GenericSchema<unknown, State>;
	/** The parts of such a state that are sound, where they stand without the rest. */
	salvage?: (damaged: unknown) => State | undefined;
	/** Whether the owner takes in the changes of other tabs by itself. */
	merges?: boolean;
}

/** What one page keeps across reloads: its own state, and the ledger of its long work. */
export class PageStorage<State> {
	/** As it was left, if that was sound. */
	saved?: State;
	// Not reactive: long work chooses when the page is redrawn.
	// eslint-disable-next-line svelte/prefer-svelte-reactivity
	readonly ledger: Ledger = new Map();
	/** Whether the browser refused, as in a private window or on a full disk. The page works on from memory. */
	failed = $state(false);
	/** Whether the browser took the state that was last saved, once that is known. */
	kept = Promise.resolve(true);
	/** Whether another version of the code had saved results here. They are never used, and go when new ones come. */
	outdated = false;
	#outdatedKeys: IDBValidKey[] = [];
	#store?: UseStore;
	readonly #name: string;
	#tabs?: BroadcastChannel;
	#latest?: State;
	#unwritten: [string, LedgerEntry][] = [];
	#written = 0;

	private constructor(name: string) {
		this.#name = name;
	}

	static async open<State>(name: string, options: StorageOptions<State>): Promise<PageStorage<State>> {
		const storage = new PageStorage<State>(name);
		if (!options.merges) {
			storage.#tabs = new BroadcastChannel(`bias-biopsy saved ${name}`);
			storage.#tabs.onmessage = () => storage.failed || overtaken.set(name, storage);
		}
		await storage.#attempt(() => storage.#read(options));
		return storage;
	}

	save(state: State): void {
		this.#latest = state;
		if (!overtaken.has(this.#name)) this.overwrite();
	}

	/** Writes this tab's state, whatever another has saved. */
	overwrite(): void {
		const state = this.#latest;
		overtaken.delete(this.#name);
		this.#tabs?.postMessage(null);
		this.kept = this.#write((store) => store.put(state, STATE));
	}

	record(key: string, entry: LedgerEntry): void {
		this.ledger.set(key, entry);
		this.#unwritten.push([key, entry]);
		if (performance.now() - this.#written > WRITE_MS) this.flush();
	}

	flush(): void {
		const batch = this.#unwritten.splice(0).map(([key, entry]) => [entry, sealedKey(key, entry)] as const);
		this.#written = performance.now();
		if (batch.length === 0) return;
		void this.#write((store) => {
			for (const key of this.#outdatedKeys.splice(0)) store.delete(key);
			for (const [entry, key] of batch) store.put(entry, key);
		});
	}

	forgetResults(): void {
		this.ledger.clear();
		this.#unwritten = [];
		// Another tab's too. A result's key begins with a hexadecimal digit, and so sorts before the other two kinds.
		void this.#write((store) => store.delete(IDBKeyRange.upperBound(STATE, true)));
	}

	async #read({ schema, salvage }: StorageOptions<State>): Promise<void> {
		const database = createStore(`bias-biopsy ${this.#name}`, 'work');
		const damaged: Partial<Record<Unreadable['kind'], unknown>> = {};
		const results: [IDBValidKey, unknown][] = [];
		const note = (key: string, value: unknown): void =>
			noteUnreadable(`${this.#name} ${key}`, {
				store: this.#name,
				kind: key.startsWith(`${ASIDE}results`) ? 'results' : 'work',
				value,
				remove: () => void this.#attempt(() => delMany([key], database))
			});

		for (const [key, value] of await entries(database)) {
			if (key === STATE) {
				const { success, output } = v.safeParse(schema, value, { abortEarly: true });
				if (!success) damaged.work = value;
				this.saved = this.#latest = success ? output : salvage?.(value);
			} else if (typeof key === 'string' && key.startsWith(ASIDE)) note(key, value);
			else {
				const name = unsealedKey(key, value);
				if (name && !isOutdated(name)) this.ledger.set(name, value);
				else if (name || isUnsealed(key, value)) this.#outdatedKeys.push(key);
				else results.push([key, value]);
			}
		}
		this.outdated = this.#outdatedKeys.length > 0;
		if (results.length > 0) damaged.results = results;

		const aside = Object.entries(damaged).map(
			([kind, value]) => [`${ASIDE}${kind} ${newId()}`, value] as const
		);
		for (const [key, value] of aside) note(key, value);
		// One transaction, so that nothing leaves its place without arriving in the other.
		if (aside.length > 0) {
			await commit(database, (store) => {
				for (const [key, value] of aside) store.put(value, key);
				for (const [key] of results) store.delete(key);
				if (!('work' in damaged)) return;
				if (this.saved === undefined) store.delete(STATE);
				else store.put(this.saved, STATE);
			});
		}
		// Last, so that nothing is ever saved over what could not be read or set aside.
		this.#store = database;
	}

	#write(change: (store: IDBObjectStore) => void): Promise<boolean> {
		return this.#attempt(() => commit(this.#store!, change));
	}

	async #attempt(action: () => Promise<void>): Promise<boolean> {
		try {
			await action();
			return true;
		} catch {
			this.failed = true;
			return false;
		}
	}
}

function commit(database: UseStore, change: (store: IDBObjectStore) => void): Promise<void> {
	if (!erasure.allowsWrite()) return Promise.resolve();
	return database('readwrite', (store) => {
		change(store);
		// Left to commit by itself, the write would be dropped by a reload in the next moment.
		store.transaction.commit();
		return promisifyRequest<void>(store.transaction);
	});
}
