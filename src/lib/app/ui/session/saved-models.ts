// The settings of models. An erasure spares both (see saved/erase.svelte.ts).
import * as v from 'valibot';
import { entrySchema, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { parseHub } from '$lib/model/checkpoint/hub-name';
import { soundItems, type SavedFormat } from '../../saved-format';
import { attempt } from '../saved/attempt';

export interface SavedModels {
	added: CatalogueEntry[];
	/** The ids of those that the user deleted or paused, so that a reload does not download them unasked. */
	declined: string[];
}

const pages = ['/models', '/'];

export const SAVED_MODELS: SavedFormat<SavedModels> = {
	kind: 'models',
	title: 'your list of models',
	pages,
	version: 2,
	schema: v.object({ added: v.array(entrySchema), declined: v.array(v.string()) }),
	migrations: { 1: (added) => ({ added, declined: [] }) },
	salvage: ({ added, declined }) => ({
		added: soundItems(entrySchema, added),
		declined: Array.isArray(declined) ? soundItems(v.string(), declined) : []
	})
};

const address = v.pipe(
	v.string(),
	v.transform((url) => attempt(() => parseHub(url, 'A mirror'))),
	v.string()
);

export const SAVED_HUB: SavedFormat<{ url: string }> = {
	kind: 'hub',
	title: 'your mirror’s address',
	pages,
	version: 2,
	schema: v.object({ url: address }),
	migrations: { 1: (url) => ({ url }) }
};
