import type { Architecture } from '$lib/model/architecture';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { Purpose } from '$lib/model/classifier';
import type { PairTimes } from '$lib/model/self-check';

export const BACKEND_CHOICES = ['auto', 'webgpu', 'wasm', 'wasm-single'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

/** How long the graphics card (the candidate) and the processor took, and on what. */
export interface BackendRace extends PairTimes {
	conditions: string;
}

export interface LoadRequest {
	entry: CatalogueEntry;
	backend: BackendChoice;
	/** What an earlier load of this model measured. */
	race?: BackendRace;
	purpose?: Purpose;
	/** The address of the site's root, where weights are asked for first. */
	site: string;
	/** The address of the hub, or of the user's mirror. */
	hub: string;
	/** Whether the user added it, so that the site does not list it. */
	added?: boolean;
	/** Files that the page has at hand: a folder's, or what an earlier worker could not store. */
	blobs?: Record<string, Blob>;
}

export interface LoadProgress {
	/** `server` is our own server's download from the hub, `tab` another tab's, and `copy` is from a folder. */
	stage: 'server' | 'tab' | 'download' | 'copy' | 'prepare';
	fraction: number;
	secondsLeft?: number;
	/** Now and then: what has arrived of files that cannot be stored. */
	unstored?: Record<string, Blob>;
	/** Set once WebGPU has been chosen. */
	onGpu?: boolean;
}

export interface Loaded {
	architecture: Architecture;
	hasChatTemplate: boolean;
	/** What really runs, such as `WASM ×2`. */
	backend: string;
	/** Why `auto` chose it. */
	reason?: string;
	/** Present if the backends were timed in this load. */
	race?: BackendRace;
	/** Why it is not what was asked for, and the like. */
	notes: string[];
	/** The files that the browser had no room for, so that a restart needs no second download. */
	unstored: Record<string, Blob>;
}

/** Failures cross the boundary as data, because errors lose their class there. A `crash` spoils the worker. */
export type Reply<T> = { value: T } | { failure: 'input' | 'cancelled' | 'crash'; message: string };
