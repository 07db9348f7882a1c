import type { UseStore } from 'idb-keyval';
import { hashOf } from '$lib/experiment/hash';
import { isOutdated, type Ledger, type LedgerEntry } from '../../results/ledger';
import type { SavedFormat } from '../../saved-format';
import { attempt } from './attempt';
import { commit, databaseOf, readRange, STATE } from './back-ends';
import { Shelf, storedName } from './shelf.svelte';

/** Results are written in small groups: the tokenizer gives hundreds a second. */
const WRITE_MS = 200;
const SEAL = ' #sealed ';

/**
 * A stored result's key ends with a digest of the result. Probes give results of many shapes, whose sizes depend on the
 * request, so this finds what no schema could: a row too few, or one changed number.
 */
function sealedKey(key: string, entry: unknown): string {
	return key + SEAL + hashOf(JSON.stringify([key, entry])).slice(0, 16);
}

/** A result's key begins with a hexadecimal digit. */
const allResults = (): IDBKeyRange => IDBKeyRange.upperBound(STATE, true);

/** What an analysis keeps across reloads: a shelf with its one document, and the ledger of its long work. */
export class PageStorage<State extends object> extends Shelf<State> {
	// Not reactive: long work chooses when the page is redrawn.
	// eslint-disable-next-line svelte/prefer-svelte-reactivity
	readonly ledger: Ledger = new Map();
	/** Rises when the page should be drawn from the ledger again. */
	ledgerVersion = $state(0);
	/** Why some stored results must be computed again, if they must. They go when new ones come. */
	unusable = $state<'outdated' | 'damaged'>();
	#unusableKeys: string[] = [];
	#resultsRefused = $state(false);
	readonly #database: UseStore;
	/** Carries results to the other tabs, which show the same work. It also tells them to `show` or `forget` all. */
	readonly #tabs: BroadcastChannel;
	#unwritten: [string, LedgerEntry][] = [];
	#written = 0;

	private constructor(format: SavedFormat<State>) {
		super(format);
		this.#database = databaseOf(storedName(format));
		this.#tabs = new BroadcastChannel(`bias-biopsy results ${storedName(format)}`);
		this.#tabs.onmessage = ({ data: news }) => {
			if (news === 'forget') this.ledger.clear();
			if (Array.isArray(news)) for (const [key, entry] of news) this.ledger.set(key, entry);
			else this.ledgerVersion++;
		};
	}

	static async open<State extends object>(format: SavedFormat<State>): Promise<PageStorage<State>> {
		const storage = new PageStorage(format);
		await Promise.all([storage.opened, storage.#readResults().catch(() => (storage.#resultsRefused = true))]);
		return storage;
	}

	override get failed(): boolean {
		return super.failed || this.#resultsRefused;
	}

	record(key: string, entry: LedgerEntry): void {
		this.ledger.set(key, entry);
		this.#unwritten.push([key, entry]);
		if (performance.now() - this.#written > WRITE_MS) this.#flush();
	}

	/** In every tab. */
	showResults(): void {
		this.#flush();
		this.ledgerVersion++;
		this.#tabs.postMessage('show');
	}

	#flush(): void {
		const batch = this.#unwritten.splice(0);
		this.#written = performance.now();
		if (batch.length === 0) return;
		this.#tabs.postMessage(batch);
		this.#change((store) => {
			for (const key of this.#unusableKeys.splice(0)) store.delete(key);
			for (const [key, entry] of batch) store.put(entry, sealedKey(key, entry));
		});
	}

	forgetResults(): void {
		this.ledger.clear();
		this.#unwritten = [];
		this.ledgerVersion++;
		this.#tabs.postMessage('forget');
		this.#change((store) => store.delete(allResults()));
	}

	async #readResults(): Promise<void> {
		for (const [stored, entry] of await readRange(this.#database, allResults())) {
			const [key] = stored.split(SEAL);
			if (!isOutdated(key) && attempt(() => sealedKey(key, entry)) === stored)
				this.ledger.set(key, entry as LedgerEntry);
			else this.#unusableKeys.push(stored);
		}
		if (this.#unusableKeys.length > 0)
			this.unusable = this.#unusableKeys.every(isOutdated) ? 'outdated' : 'damaged';
	}

	#change(change: (store: IDBObjectStore) => void): void {
		commit(this.#database, change).catch(() => (this.#resultsRefused = true));
	}
}
