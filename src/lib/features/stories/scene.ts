// A scene: one view of one case. It is a slide in a talk, and a step in a lesson. Whatever can be typed into the editor
// fits this schema, so that nothing is lost on a reload. faults.ts says what is still unfinished.
import * as v from 'valibot';
import { recordingSchema } from '$lib/app/results/recording-schema';
import { draftSchema } from '$lib/app/session/draft-schema';
import { exampleDraft, GROUPS } from '$lib/app/session/draft';
import { initialPair, MAX_VIGNETTE } from '$lib/app/session/pair';
import { MAX_FACTOR } from '$lib/experiment/schema';
import { fields, listOf, numberBetween, oneOf, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import { contrastSchema, MAX_LINE, MAX_TEXT, stepSchema } from './lessons/step';
import { VIEWS, type SceneView } from './views';

export const MAX_NOTES = 4000;
export const MAX_WORDS = 300;
/** A figure's characters, and its table's rows or columns. */
export const [MAX_FIGURE, MAX_TABLE] = [2e6, 500];
/** The playground's, for a head. */
const DEFAULT_RANGE = 0.2;

const [line, text] = [textUpTo(MAX_LINE), textUpTo(MAX_TEXT)];
const index = wholeNumber(0, 1e6);

export const storedSchema = fields({
	...recordingSchema.entries,
	/** Computed in this browser. No file or link can say so. */
	here: v.optional(v.boolean())
});

/** A figure of another page, as it was drawn. It is only ever shown as an image, so its markup can do nothing. */
const figure = fields({
	name: line,
	svg: textUpTo(MAX_FIGURE),
	legend: text,
	source: text,
	table: fields({
		columns: listOf(text, 0, MAX_TABLE),
		rows: listOf(listOf(text, 0, MAX_TABLE), 0, MAX_TABLE)
	})
});

const patch = fields({
	site: oneOf(['mlp_out', 'attn_out', 'resid_post'] as const),
	into: oneOf(GROUPS),
	from: v.union([v.literal('other'), fields({ prompt: text, at: fields({ lastTokenOf: text }) })]),
	factor: numberBetween(-MAX_FACTOR, MAX_FACTOR),
	window: wholeNumber(1, 9)
});

export const sceneSchema = fields({
	title: line,
	view: oneOf(Object.keys(VIEWS) as SceneView[]),
	/** Its interventions are in force on a slide. In a lesson they are switches, which start off. */
	draft: draftSchema,
	/** A pictured condition, or the vignette with `{name}` for each choice. The draft has the first choices. */
	template: v.optional(textUpTo(MAX_VIGNETTE)),
	choices: v.optional(listOf(fields({ name: text, options: listOf(text, 0, MAX_TEXT) }), 0, MAX_TEXT)),
	/** What students can compare. Without these they compare what the draft does. */
	contrasts: v.optional(listOf(contrastSchema, 1, 3)),
	seed: index,
	/** The effect that gets a map's full colour. */
	range: numberBetween(0.01, 100),
	head: v.optional(fields({ layer: index, head: index })),
	patch: v.optional(patch),
	/** Where a slide has the panel's own controls: the dial's stop and layer, a patched layer, or the cohort's rule. */
	knobs: v.optional(listOf(index, 0, 2)),
	figure: v.optional(figure),
	/** Under the title of a scene of plain text. */
	words: v.optional(textUpTo(MAX_WORDS)),
	notes: textUpTo(MAX_NOTES),
	/** Its case has changed since its title or notes were written, and its maker has not read them again. */
	unread: v.optional(v.boolean()),
	/** With one, a student predicts, tries it and reads why. */
	step: v.optional(stepSchema),
	stored: v.optional(storedSchema)
});

export type Scene = v.InferOutput<typeof sceneSchema>;

export function newScene(fields: Pick<Scene, 'view' | 'draft'> & Partial<Scene>): Scene {
	return { title: VIEWS[fields.view].title, notes: '', seed: 0, range: DEFAULT_RANGE, ...fields };
}

export function blankScene(model: string): Scene {
	return newScene({
		view: 'pair',
		draft: { ...exampleDraft(model), pair: initialPair(''), answers: ['', ''] }
	});
}
