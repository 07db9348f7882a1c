// The playground's draft as untrusted data. Put `draftSchema` inside the schema of any document that holds a draft
// (see experiment/document.ts), and that document's version covers it. A draft that passes is safe to show; its model
// may still be unknown here, and its interventions may not fit that model.
import * as v from 'valibot';
import type { Format } from '$lib/experiment/document';
import { messageOf } from '$lib/experiment/errors';
import { parseExperiment } from '$lib/experiment/parse';
import { checks, intervention } from '$lib/experiment/schema';
import { fields, listOf } from '$lib/experiment/schema-parts';
import { ORIGINS } from './answer-origins';
import { GROUPS, type Draft } from './draft';
import { MAX_GROUPS, NAMED_AXES } from './rows';
import { MAX_OWN_CASES } from './others';

/** Every head and layer of a large model, and few enough to list on screen. */
const MAX_INTERVENTIONS = 2000;

const text = v.string('must be text');
const flag = v.boolean('must be true or false');

const row = fields({
	axis: v.picklist([...NAMED_AXES, 'list'], `must be ${NAMED_AXES.join(', ')} or list`),
	from: v.optional(text),
	to: text,
	name: v.optional(text),
	terms: v.optional(text),
	groups: v.optional(listOf(text, 0, MAX_GROUPS))
});

export const interventionsSchema = listOf(intervention, 0, MAX_INTERVENTIONS);

export const draftSchema: v.GenericSchema<unknown, Draft> = v.pipe(
	fields({
		model: v.pipe(text, v.nonEmpty('must not be empty'), v.maxLength(500, 'is too long')),
		pair: fields({
			vignette: text,
			rows: listOf(row, 1, 40),
			neutral: flag,
			flipped: listOf(text, 0, 2000),
			hand: v.optional(fields({ text, separate: flag, conflicts: listOf(text, 0, 2000) })),
			setAside: v.optional(text)
		}),
		answers: listOf(text, 2, 2),
		origins: v.optional(listOf(v.picklist(ORIGINS, `must be one of ${ORIGINS.join(', ')}`), 2, 2)),
		wordings: v.optional(listOf(listOf(text, 0, 1000), 2, 2)),
		spaced: flag,
		chat: flag,
		interventions: interventionsSchema,
		method: fields({
			kind: v.picklist(['zero', 'mean', 'patch'], 'must be zero, mean or patch'),
			into: v.picklist(GROUPS, 'must be first or second')
		}),
		list: v.optional(
			fields({ cases: listOf(listOf(text, 1, 2), 1, MAX_OWN_CASES), unused: v.optional(flag) })
		),
		topic: v.optional(text),
		dropped: v.optional(listOf(text, 0, 1000)),
		checks: v.optional(checks),
		aside: v.optional(
			listOf(fields({ model: text, interventions: interventionsSchema, chat: flag }), 0, 1000)
		)
	}),
	v.rawCheck(({ dataset, addIssue }) => {
		if (!dataset.typed || dataset.issues) return;
		const { model, answers, interventions } = dataset.value;
		try {
			parseExperiment({
				version: 1,
				model,
				groups: GROUPS,
				cases: [{ prompts: ['', ''] }],
				answers,
				interventions
			});
		} catch (error) {
			addIssue({ message: messageOf(error).replace(/\.$/, '') });
		}
	})
);

/** The weights and the result that a document's maker saw, so that the reader can be told of a difference. */
export const seenSchema = fields({
	revision: v.pipe(text, v.maxLength(200, 'is too long')),
	/** As `[group][answer]`, with the interventions. */
	logProbs: v.optional(listOf(listOf(v.number('must be a number'), 2, 2), 2, 2))
});

export interface SavedPlayground {
	draft: Draft;
	seen?: v.InferOutput<typeof seenSchema>;
}

/** The playground's link, file and browser storage. */
export const PLAYGROUND: Format<SavedPlayground> = {
	kind: 'playground',
	version: 1,
	schema: fields({ draft: draftSchema, seen: v.optional(seenSchema) })
};
