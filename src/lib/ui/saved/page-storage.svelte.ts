import { createStore, delMany, entries, promisifyRequest, setMany, type UseStore } from 'idb-keyval';
import { SvelteMap } from 'svelte/reactivity';
import type { Entry, Ledger } from '../../probes/work';

const STATE = 'state';
/** Ledger entries are written in small groups: the tokenizer gives hundreds a second. */
const WRITE_MS = 200;

/** The storages, by name, that another tab has written to since. They save no state until the user has chosen. */
export const overtaken = new SvelteMap<string, { overwrite(): void }>();

/** What one page keeps across reloads: its own state, and the ledger of its long work. */
export class PageStorage<State> {
	/** As it was left, unchecked: an older version may have written it. */
	saved?: State;
	// Not reactive: long work chooses when the page is redrawn.
	// eslint-disable-next-line svelte/prefer-svelte-reactivity
	readonly ledger: Ledger = new Map();
	/** Whether the browser refused, as in a private window or on a full disk. The page works on from memory. */
	failed = $state(false);
	#store?: UseStore;
	readonly #name: string;
	#tabs?: BroadcastChannel;
	#latest?: State;
	#unwritten: [string, Entry][] = [];
	#written = 0;

	private constructor(name: string) {
		this.#name = name;
	}

	/** An owner that `merges` takes in the changes of other tabs by itself. */
	static async open<State>(name: string, { merges = false } = {}): Promise<PageStorage<State>> {
		const storage = new PageStorage<State>(name);
		if (!merges) {
			storage.#tabs = new BroadcastChannel(`bias-biopsy saved ${name}`);
			storage.#tabs.onmessage = () => storage.failed || overtaken.set(name, storage);
		}
		await storage.#attempt(async () => {
			storage.#store = createStore(`bias-biopsy ${name}`, 'work');
			for (const [key, value] of await entries<string>(storage.#store)) {
				if (key === STATE) storage.saved = storage.#latest = value;
				else storage.ledger.set(key, value);
			}
		});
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
		void this.#attempt(() =>
			this.#store!('readwrite', (store) => {
				store.put(state, STATE);
				// Left to commit by itself, the write would be dropped by a reload in the next moment.
				store.transaction.commit();
				return promisifyRequest<void>(store.transaction);
			})
		);
	}

	record(key: string, entry: Entry): void {
		this.ledger.set(key, entry);
		this.#unwritten.push([key, entry]);
		if (performance.now() - this.#written > WRITE_MS) this.flush();
	}

	flush(): void {
		const batch = this.#unwritten.splice(0);
		this.#written = performance.now();
		if (batch.length > 0) void this.#attempt(() => setMany(batch, this.#store));
	}

	forgetResults(): void {
		const keys = [...this.ledger.keys()];
		this.ledger.clear();
		this.#unwritten = [];
		void this.#attempt(() => delMany(keys, this.#store));
	}

	async #attempt(action: () => Promise<void>): Promise<void> {
		try {
			await action();
		} catch {
			this.failed = true;
		}
	}
}
