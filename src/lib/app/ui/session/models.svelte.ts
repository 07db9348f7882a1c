import { SvelteSet } from 'svelte/reactivity';
import * as v from 'valibot';
import { entrySchema, HUB, weightsSha256, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { isCommit, parseHub } from '$lib/model/checkpoint/hub-name';
import type { LoadRequest } from '$lib/worker/protocol';
import { holdingOf } from '$lib/worker/stored';
import { attempt } from '../saved/attempt';
import { readSetting } from '../saved/setting';
import { deviceReason, diedLoading, type Reason } from './caution';
import { UsedWeights } from './used-weights.svelte';

const ADDED = 'bias-biopsy models';
const MIRROR = 'bias-biopsy hub';
/** Starts the key of a model that the user deleted or paused, so that a reload does not download it unasked. */
const DECLINED = 'bias-biopsy models declined';

function readAdded(): CatalogueEntry[] | undefined {
	const sound = readSetting('models', (text) => {
		const saved: unknown[] = JSON.parse(text);
		const entries = saved.filter((each) => v.is(entrySchema, each));
		return entries.length === saved.length ? text : JSON.stringify(entries);
	});
	return sound === undefined ? undefined : JSON.parse(sound);
}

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
	/** Those that the user added, which are kept across reloads. */
	added = $state.raw(readAdded() ?? []);
	/** Undo may still lead to these. */
	#removed = $state.raw<CatalogueEntry[]>([]);
	/** Set this to have every download asked about. One that began unasked stops. */
	askFirst = $state(false);
	/** A model that is not in the list, while the user is being asked about it. */
	wanted = $state.raw<Wanted>();
	#hub = $state(readSetting('hub', (url) => parseHub(url, 'A mirror')) ?? HUB);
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

	get entries(): CatalogueEntry[] {
		const listed = (id: string): boolean => this.catalogue.some((entry) => entry.id === id);
		return [...this.catalogue, ...this.added.filter(({ id }) => !listed(id))];
	}

	/** The hub's address, or a mirror's. */
	get hub(): string {
		return this.#hub;
	}

	set hub(url: string) {
		this.#hub = url;
		attempt(() => (url === HUB ? localStorage.removeItem(MIRROR) : localStorage.setItem(MIRROR, url)));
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
			this.#change((added) => [...added.filter(({ id }) => id !== entry.id), entry]);
	}

	remove(entry: CatalogueEntry): void {
		this.#removed = [entry, ...this.#removed];
		this.#change((added) => added.filter(({ id }) => id !== entry.id));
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
		attempt(() => localStorage.removeItem(`${DECLINED} ${id}`));
	}

	hasAgreed({ id }: CatalogueEntry): boolean {
		return this.#agreed.has(id);
	}

	/** The next load of this model waits for a yes. So does its download, on any later visit. */
	pause({ id }: CatalogueEntry): void {
		this.#agreed.delete(id);
		this.#paused.add(id);
		attempt(() => localStorage.setItem(`${DECLINED} ${id}`, 'yes'));
	}

	/** Why the user must be asked before this model loads, if they must. */
	async reasonToAsk(entry: CatalogueEntry): Promise<Reason | undefined> {
		const [died, { whole }] = await Promise.all([diedLoading(entry.id), holdingOf(entry)]);
		if (this.hasAgreed(entry)) return undefined;
		if (this.#paused.has(entry.id)) return 'paused';
		if (died) return 'crash';
		const asks = this.askFirst || attempt(() => localStorage.getItem(`${DECLINED} ${entry.id}`));
		return whole ? undefined : (deviceReason() ?? (asks ? 'asked' : undefined));
	}

	#change(edit: (added: CatalogueEntry[]) => CatalogueEntry[]): void {
		this.added = edit(this.added);
		// From what is saved, not from this tab's list: another tab may have added to it.
		attempt(() => localStorage.setItem(ADDED, JSON.stringify(edit(readAdded() ?? []))));
	}
}
