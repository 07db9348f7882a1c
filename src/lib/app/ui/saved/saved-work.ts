import * as v from 'valibot';
import { fields } from '$lib/experiment/schema-parts';
import type { SavedFormat } from '../../saved-format';
import type { Draft } from '../../session/draft';
import { draftSchema } from '../../session/draft-schema';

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

export const SAVED_WORK: SavedFormat<SavedWork> = {
	kind: 'saved work',
	storedAs: 'playground',
	title: 'your playground',
	pages: ['/'],
	rescue: 'Download a file under Share.',
	version: 2,
	schema: fields({
		draft: draftSchema,
		foreign: v.boolean(),
		home: v.optional(v.string()),
		unedited: v.optional(v.boolean())
	}),
	migrations: {
		// Other models' changes move from beside the draft into it.
		1: ({ aside = [], ...work }: SavedWork & { aside?: [string, Draft['interventions']][] }) => {
			const left = aside
				.filter(([model, interventions]) => model !== work.draft.model && interventions.length > 0)
				.map(([model, interventions]) => ({ model, interventions, chat: false }));
			return left.length > 0 ? { ...work, draft: { ...work.draft, aside: left } } : work;
		}
	}
};
