import { Shelf } from '../../src/lib/app/ui/saved/shelf.svelte';

/** One shelf's storage in memory. Its tabs hear of each other's writes only at `tell`, so that saves can cross. */
export function fakeStorage(format, records = []) {
	const listeners = [];
	const storage = {
		records: new Map(records),
		/** Is given the records of each write. */
		refuses: () => false,
		read: () => structuredClone([...storage.records]),
		tell: () => listeners.forEach((changed) => changed()),
		/** A new tab, or the same one after a reload. */
		open: () =>
			new Shelf(format, {
				read: () => storage.read(),
				async write(added, removed) {
					if (storage.refuses(added)) throw new Error('The storage is full.');
					for (const [key, record] of added)
						storage.records.set(
							key,
							format.large ? structuredClone(record) : JSON.parse(JSON.stringify(record))
						);
					for (const key of removed) storage.records.delete(key);
				},
				watch: (changed) => listeners.push(changed)
			})
	};
	return storage;
}
