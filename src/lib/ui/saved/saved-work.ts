import * as v from 'valibot';
import { openDocument, type Format } from '../../experiment/document';
import type { Intervention } from '../../experiment/schema';
import type { Draft } from '../state/draft';
import { draftSchema, fields, interventionsSchema, listOf } from '../state/draft-schema';
import { Shelf } from './shelf';

/** What the browser keeps of one piece of work in the playground. */
export interface SavedWork {
	draft: Draft;
	/** The changes that were left behind on other models. */
	aside: [string, Intervention[]][];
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
	schema: fields({
		draft: draftSchema,
		aside: listOf(v.tuple([v.string(), interventionsSchema]), 0, 1000),
		foreign: v.boolean(),
		home: v.optional(v.string()),
		unedited: v.optional(v.boolean())
	})
};

export const savedWork = new Shelf('playground', (saved) => openDocument(SAVED_WORK, saved));
