// Where a shelf's records are. A back end throws or rejects when the browser refuses.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { attempt } from './attempt';
import { erasure } from './erase.svelte';

/** Each key is what follows the shelf's own name. */
export type StoredRecords = [key: string, record: unknown][];

export interface BackEnd {
	read(): StoredRecords | Promise<StoredRecords>;
	/** Removes nothing unless it has stored all. It must outlast a reload in the very next moment. */
	write(records: StoredRecords, removed: string[]): Promise<void>;
	/** Calls back whenever another tab has written. */
	watch(changed: () => void): void;
}

/** For work that is only being looked at. */
export const NOWHERE: BackEnd = { read: () => [], write: async () => {}, watch: () => {} };

export function inLocalStorage(name: string): BackEnd {
	const prefix = `bias-biopsy ${name}`;
	return {
		read: () =>
			Object.entries(localStorage)
				.filter(([key]) => key.startsWith(prefix))
				.map(([key, text]) => [key.slice(prefix.length), attempt(() => JSON.parse(text)) ?? text]),
		async write(records, removed) {
			if (!erasure.allowsWrite()) return;
			for (const [key, record] of records) localStorage.setItem(prefix + key, JSON.stringify(record));
			for (const key of removed) localStorage.removeItem(prefix + key);
		},
		watch: (changed) => window.addEventListener('storage', ({ key }) => key?.startsWith(prefix) && changed())
	};
}

/** Starts the keys of a shelf in its database. Results have keys that sort before it. */
export const STATE = 'state';

export const databaseOf = (name: string): UseStore => createStore(`bias-biopsy ${name}`, 'work');

export function readRange(database: UseStore, range: IDBKeyRange): Promise<StoredRecords> {
	return database('readonly', async (store) => {
		const [keys, records] = await Promise.all([
			promisifyRequest(store.getAllKeys(range)),
			promisifyRequest(store.getAll(range))
		]);
		return keys.map((key, i) => [String(key), records[i]]);
	});
}

export async function commit(database: UseStore, change: (store: IDBObjectStore) => void): Promise<void> {
	if (!erasure.allowsWrite()) return;
	await database('readwrite', (store) => {
		change(store);
		// Left to commit by itself, the write would be dropped by a reload in the next moment.
		store.transaction.commit();
		return promisifyRequest(store.transaction);
	});
}

export function inIndexedDb(name: string): BackEnd {
	const database = databaseOf(name);
	const tabs = new BroadcastChannel(`bias-biopsy saved ${name}`);
	return {
		async read() {
			const records = await readRange(database, IDBKeyRange.bound(STATE, `${STATE}\uffff`));
			return records.map(([key, record]) => [key.slice(STATE.length), record]);
		},
		async write(records, removed) {
			await commit(database, (store) => {
				for (const [key, record] of records) store.put(record, STATE + key);
				for (const key of removed) store.delete(STATE + key);
			});
			tabs.postMessage(null);
		},
		watch: (changed) => (tabs.onmessage = changed)
	};
}
