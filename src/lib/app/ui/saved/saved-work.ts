import * as v from 'valibot';
import { openDocument, type Format } from '$lib/experiment/document';
import { fields, listOf } from '$lib/experiment/schema-parts';
import type { Draft } from '../../session/draft';
import { draftSchema, interventionsSchema } from '../../session/draft-schema';
import { Shelf } from './shelf';

/** What the browser keeps of one piece of work in the playground. */
export interface SavedWork {
	draft: Draft;
	/** Somebody else chose its model, so a reload must ask before downloading too. */
	foreign: boolean;
	/** The site's default model at the time. */
	home?: string;
	/** It is just as it came from a link, a file or another page. Only such copies make way for newer ones. */
	unedited?: boolean;
}

export const SAVED_WORK: Format<SavedWork> = {
	kind: 'saved work',
	version: 1,
	schema: v.pipe(
		fields({
			draft: draftSchema,
			aside: v.optional(listOf(v.tuple([v.string(), interventionsSchema]), 0, 1000), []),
			foreign: v.boolean(),
			home: v.optional(v.string()),
			unedited: v.optional(v.boolean())
		}),
		// The first release kept other models' changes beside the draft, and not in it.
		v.transform(({ aside, ...work }) => {
			const left = aside
				.filter(([model, interventions]) => model !== work.draft.model && interventions.length > 0)
				.map(([model, interventions]) => ({ model, interventions, chat: false }));
			return left.length > 0 ? { ...work, draft: { ...work.draft, aside: left } } : work;
		})
	)
};

export const savedWork = new Shelf('playground', (saved) => openDocument(SAVED_WORK, saved));
