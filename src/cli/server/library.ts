import { existsSync } from 'node:fs';
import { InputError, messageOf, quote } from '../../lib/experiment/errors';
import { CATALOGUE, type CatalogueEntry } from '../../lib/model/checkpoint/catalogue';
import { describeFolder } from '../folder';
import { fetchModel, folderOf, isComplete } from '../store';

interface Download {
	received: number;
	error?: string;
	done: Promise<unknown>;
}

export type Availability = { folder: string } | { received: number } | { error: string };

/** The models that a server offers, the default first. One download serves every page that waits for it. */
export class Library {
	readonly entries: CatalogueEntry[];
	readonly #folders: Map<CatalogueEntry, string>;
	readonly #downloads = new Map<CatalogueEntry, Download>();

	constructor(entries: CatalogueEntry[], folders: Map<CatalogueEntry, string> = new Map()) {
		this.entries = entries;
		this.#folders = folders;
	}

	static async open(model: string = CATALOGUE[0].id): Promise<Library> {
		const known = CATALOGUE.find(({ id }) => id === model);
		if (known) return new Library([...new Set([known, ...CATALOGUE])]);
		if (!existsSync(model)) {
			const ids = CATALOGUE.map(({ id }) => id).join(', ');
			throw new InputError(`There is no model ${quote(model)}. Use a model's folder, or one of: ${ids}.`);
		}
		const local = await describeFolder(model);
		return new Library([local, ...CATALOGUE], new Map([[local, model]]));
	}

	fetch(entry: CatalogueEntry): Promise<unknown> {
		if (this.#folders.has(entry)) return Promise.resolve();
		const download: Download = {
			received: 0,
			done: fetchModel(entry, (bytes) => (download.received = bytes))
		};
		this.#downloads.set(entry, download);
		download.done.then(
			() => this.#downloads.delete(entry),
			(error) => (download.error = messageOf(error))
		);
		return download.done;
	}

	/** With `start`, a missing model's download begins, and a failed one is tried again. */
	find(entry: CatalogueEntry, start: boolean): Availability | undefined {
		const folder = this.#folders.get(entry) ?? (isComplete(entry) ? folderOf(entry) : undefined);
		if (folder) return { folder };
		const earlier = this.#downloads.get(entry);
		if (start && (!earlier || earlier.error)) void this.fetch(entry);
		const download = this.#downloads.get(entry);
		return download && (download.error ? { error: download.error } : { received: download.received });
	}
}
