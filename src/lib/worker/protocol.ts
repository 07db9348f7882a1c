import type { Architecture } from '../model/architecture';
import type { CatalogueEntry } from '../model/checkpoint/catalogue';

export const BACKEND_CHOICES = ['auto', 'webgpu', 'wasm', 'wasm-single'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

export interface LoadRequest {
	entry: CatalogueEntry;
	backend: BackendChoice;
	/** The address of the site's root, where weights are asked for first. */
	site: string;
}

export interface LoadProgress {
	/** `server` is our own server's download from the hub. */
	stage: 'server' | 'download' | 'prepare';
	fraction: number;
}

export interface Loaded {
	architecture: Architecture;
	hasChatTemplate: boolean;
	/** What really runs, such as `WASM ×2`. */
	backend: string;
	/** Why it is not what was asked for, and the like. */
	notes: string[];
}

/** Failures cross the boundary as data, because errors lose their class there. A `crash` spoils the worker. */
export type Reply<T> = { value: T } | { failure: 'input' | 'cancelled' | 'crash'; message: string };
