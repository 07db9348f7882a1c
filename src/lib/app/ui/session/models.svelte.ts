import { SvelteSet } from 'svelte/reactivity';
import { HUB, weightsSha256, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { isCommit } from '$lib/model/checkpoint/hub-name';
import type { LoadRequest } from '$lib/worker/protocol';
import { holdingOf } from '$lib/worker/stored';
import { shelfOf } from '../saved/shelf.svelte';
import { deviceReason, diedLoading, type Reason } from './caution';
import { SAVED_HUB, SAVED_MODELS, type SavedModels } from './saved-models';
import { UsedWeights } from './used-weights.svelte';

const NO_MODELS: SavedModels = { added: [], declined: [] };

export interface Wanted {
	id: string;
	commit?: string;
	/** The hash of its weights. */
	weights?: string;
	settle(entry?: CatalogueEntry): void;
}

/** The models on offer, and whether one may be downloaded without a question. */
export class Models {
	/** The first is the default. */
	readonly catalogue: CatalogueEntry[];
	readonly site: string;
	readonly weights = new UsedWeights();
	readonly #shelf = shelfOf(SAVED_MODELS);
	readonly #mirror = shelfOf(SAVED_HUB);
	/** Undo may still lead to these. */
	#removed = $state.raw<CatalogueEntry[]>([]);
	/** Set this to have every download asked about. One that began unasked stops. */
	askFirst = $state(false);
	/** A model that is not in the list, while the user is being asked about it. */
	wanted = $state.raw<Wanted>();
	/** The files of the folders that were opened on this visit. */
	readonly #folders = new WeakMap<CatalogueEntry, Record<string, Blob>>();
	/** Of one model only, as they may take memory. */
	#unstored?: { entry: CatalogueEntry; blobs: Record<string, Blob> };
	readonly #agreed = new SvelteSet<string>();
	readonly #paused = new SvelteSet<string>();

	constructor(catalogue: CatalogueEntry[], site: string) {
		this.catalogue = catalogue;
		this.site = site;
	}

	/** Those that the user added. */
	get added(): CatalogueEntry[] {
		return this.#saved.added;
	}

	get entries(): CatalogueEntry[] {
		const listed = (id: string): boolean => this.catalogue.some((entry) => entry.id === id);
		return [...this.catalogue, ...this.added.filter(({ id }) => !listed(id))];
	}

	/** The hub's address, or a mirror's. */
	get hub(): string {
		return this.#mirror.saved?.url ?? HUB;
	}

	set hub(url: string) {
		void this.#mirror.save({ url });
	}

	find(id: string | undefined): CatalogueEntry | undefined {
		return [...this.entries, ...this.#removed].find((entry) => entry.id === id);
	}

	/**
	 * The entry for a model that a link or a file names. For one that is not in the list the user is asked, before any
	 * request is made; nothing if they decline. A draft may name a model only once this has given it.
	 * It is that model, though perhaps under another name. A folder's `revision` is the hash of its weights.
	 */
	async request(id: string, revision?: string, hash?: string): Promise<CatalogueEntry | undefined> {
		const commit = isCommit(revision) ? revision : undefined;
		const weights = hash ?? (commit ? undefined : revision);
		const known = this.find(id) ?? this.entries.find((entry) => weightsSha256(entry) === weights);
		if (known) return known;
		this.wanted?.settle();
		return new Promise((resolve) => {
			const settle = (entry?: CatalogueEntry): void => {
				if (this.wanted?.settle === settle) this.wanted = undefined;
				resolve(entry);
			};
			this.wanted = { id, commit, weights, settle };
		});
	}

	/** `blobs` are a folder's files. */
	add(entry: CatalogueEntry, blobs?: Record<string, Blob>): void {
		if (blobs) this.#folders.set(entry, blobs);
		if (!this.catalogue.includes(entry))
			this.#save({ added: [...this.added.filter(({ id }) => id !== entry.id), entry] });
	}

	remove(entry: CatalogueEntry): void {
		this.#removed = [entry, ...this.#removed];
		this.#save({ added: this.added.filter(({ id }) => id !== entry.id) });
	}

	sourcesOf(entry: CatalogueEntry): Pick<LoadRequest, 'site' | 'hub' | 'added' | 'blobs'> {
		if (this.#unstored?.entry !== entry) this.#unstored = undefined;
		const blobs = this.#folders.get(entry) ?? this.#unstored?.blobs;
		return { site: this.site, hub: this.hub, added: !this.catalogue.includes(entry), blobs };
	}

	keepUnstored(entry: CatalogueEntry, blobs: Record<string, Blob>): void {
		this.#unstored = Object.keys(blobs).length > 0 ? { entry, blobs } : undefined;
	}

	/** The user has seen the size and said yes. It holds for this visit. */
	agree(entry: CatalogueEntry): void {
		const { id } = entry;
		// Undo can lead to a model that was removed.
		if (!this.entries.some((each) => each.id === id)) this.add(entry);
		this.#paused.delete(id);
		this.#agreed.add(id);
		const { declined } = this.#saved;
		if (declined.includes(id)) this.#save({ declined: declined.filter((each) => each !== id) });
	}

	hasAgreed({ id }: CatalogueEntry): boolean {
		return this.#agreed.has(id);
	}

	/** The next load of this model waits for a yes. So does its download, on any later visit. */
	pause({ id }: CatalogueEntry): void {
		this.#agreed.delete(id);
		this.#paused.add(id);
		const { declined } = this.#saved;
		if (!declined.includes(id)) this.#save({ declined: [...declined, id] });
	}

	/** Why the user must be asked before this model loads, if they must. */
	async reasonToAsk(entry: CatalogueEntry): Promise<Reason | undefined> {
		const [died, { whole }] = await Promise.all([diedLoading(entry.id), holdingOf(entry)]);
		if (this.hasAgreed(entry)) return undefined;
		if (this.#paused.has(entry.id)) return 'paused';
		if (died) return 'crash';
		const asks = this.askFirst || this.#saved.declined.includes(entry.id);
		return whole ? undefined : (deviceReason() ?? (asks ? 'asked' : undefined));
	}

	get #saved(): SavedModels {
		return this.#shelf.saved ?? NO_MODELS;
	}

	#save(changes: Partial<SavedModels>): void {
		void this.#shelf.save({ ...this.#saved, ...changes });
	}
}
