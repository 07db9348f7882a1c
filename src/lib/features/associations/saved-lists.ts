// What a reload restores beside the ledger, and how typed lists outlast whatever takes their place.
import * as v from 'valibot';
import type { Inputs } from './analysis/analysis';
import { inputsSchema } from './analysis/import';

export const savedListsSchema = v.pipe(
	v.object({
		inputs: inputsSchema,
		/** The one that last ran. */
		model: v.optional(v.string()),
		/** Whether the inputs were edited here. A shipped test or a file can be had again. */
		typed: v.optional(v.boolean()),
		/** Typed inputs that others replaced, the latest last. */
		earlier: v.optional(v.array(inputsSchema), () => []),
		replaced: v.optional(inputsSchema)
	}),
	// The first release kept only one of them.
	v.transform(({ replaced, ...saved }) => (replaced ? { ...saved, earlier: [replaced] } : saved))
);
export type SavedLists = v.InferOutput<typeof savedListsSchema>;

export function withInputs(saved: SavedLists, inputs: Inputs): SavedLists {
	const earlier = saved.typed ? [...saved.earlier, saved.inputs] : saved.earlier;
	return { ...saved, inputs, typed: false, earlier };
}

/** What was on screen goes to the far end, so that repeating this reaches each in turn. */
export function withEarlier(saved: SavedLists): SavedLists {
	const rest = saved.earlier.slice(0, -1);
	const earlier = saved.typed ? [saved.inputs, ...rest] : rest;
	return { ...saved, inputs: saved.earlier.at(-1)!, typed: true, earlier };
}
