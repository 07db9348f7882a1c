// What a reload restores beside the ledger, and how typed lists outlast whatever takes their place.
import * as v from 'valibot';
import type { SavedFormat } from '$lib/app/saved-format';
import { clip } from '$lib/format/numbers';
import type { Inputs } from './analysis/analysis';
import { SETS } from './analysis/effect';
import { fitted } from './analysis/fitted';
import { inputsSchema } from './analysis/import';

const schema = v.object({
	inputs: inputsSchema,
	/** The one that last ran. */
	model: v.optional(v.string()),
	/** Whether the inputs were edited here. A shipped test or a file can be had again. */
	typed: v.optional(v.boolean()),
	/** Typed inputs that others replaced, the latest last. */
	earlier: v.array(inputsSchema)
});
export type SavedLists = v.InferOutput<typeof schema>;

export const SAVED_LISTS: SavedFormat<SavedLists> = {
	kind: 'associations',
	large: true,
	title: 'your word lists',
	pages: ['/associations'],
	rescue: 'Download the result before you leave.',
	version: 2,
	schema,
	migrations: {
		1: ({ replaced, ...saved }: { replaced?: unknown }) => ({ ...saved, earlier: replaced ? [replaced] : [] })
	}
};

export function withInputs(saved: SavedLists, inputs: Inputs): SavedLists {
	const earlier = saved.typed ? [...saved.earlier, saved.inputs] : saved.earlier;
	return { ...saved, inputs, typed: false, earlier };
}

export function withoutEarlier(saved: SavedLists, inputs: Inputs): SavedLists {
	return { ...saved, earlier: saved.earlier.filter((each) => each !== inputs) };
}

/** Brings back one of the earlier inputs. */
export function withEarlier(saved: SavedLists, inputs: Inputs): SavedLists {
	return { ...withInputs(withoutEarlier(saved, inputs), inputs), typed: true };
}

export function describeLists(inputs: Inputs): { title: string; detail: string } {
	const { lists, templates } = fitted(inputs);
	const names = SETS.map((set) => lists[set].name || clip(lists[set].text, 24) || 'no words');
	const detail = [lists.x.text, templates.targets].map((text) => clip(text, 80)).join(' · ');
	return { title: `${names[0]} with ${names[2]}; ${names[1]} with ${names[3]}`, detail };
}
