// What makes a scene a step of a lesson. See docs/stories.md.
import * as v from 'valibot';
import { fields, listOf, numberBetween, oneOf, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';

export const [MAX_LINE, MAX_TEXT] = [200, 2000];

/** The ways to make a second prompt from a vignette, in a scene that lets students choose. */
export const CONTRASTS = { sex: 'the sexes', race: 'Black and White', wording: 'two wordings' };
export type LessonContrast = keyof typeof CONTRASTS;

export const PART_LABEL = /^L(\d{1,3})(?:H(\d{1,3})| (MLP))$/;

const CLAIM_MEASURES = [
	'gap',
	'chance',
	'ratio',
	'left',
	'lowest gap',
	'highest gap',
	'mean gap',
	'lowest other gap',
	'above zero',
	'random gap',
	'patched gap',
	'patched stream gap',
	'loss',
	'pronoun gap',
	'justified gap',
	'attention',
	'looker',
	'strongest',
	'women',
	'patched women',
	'real women',
	'best layer',
	'parity',
	'odds',
	'calibration',
	'odds ratio',
	'what moved',
	'what changed',
	'the price',
	'kept',
	'group chance',
	'top group',
	'top chance',
	'bottom group',
	'bottom chance',
	'verdict',
	'leaning',
	'route',
	'carrier',
	'arrival',
	'gap left',
	'price paid'
] as const;
export type ClaimMeasure = (typeof CLAIM_MEASURES)[number];

const [line, text] = [textUpTo(MAX_LINE), textUpTo(MAX_TEXT)];
const number = numberBetween(-1e6, 1e6);
export const contrastSchema = oneOf(Object.keys(CONTRASTS) as LessonContrast[]);

/** What a student has chosen. Whatever is absent, or not on offer, is the scene's first option. */
export const picksSchema = fields({
	choice: v.optional(v.record(line, line, 'must give each choice')),
	contrast: v.optional(contrastSchema)
});
export type Picks = v.InferOutput<typeof picksSchema>;

/** Something that a text shows or relies on. It is measured on the scene as it now is, so an edit is checked too. */
const claim = fields({
	/** `{name}` in the explanation is replaced by the measured value. */
	name: line,
	measure: oneOf(CLAIM_MEASURES),
	...picksSchema.entries,
	masks: v.optional(
		listOf(v.pipe(line, v.regex(PART_LABEL, 'must be a label such as L26H2 or L0 MLP')), 0, 20)
	),
	/** Under all the scene's own changes. */
	changed: v.optional(v.boolean()),
	/** The measure's own whole numbers: a group and an answer, a rank, a head, a layer or a control's position. */
	at: v.optional(listOf(wholeNumber(0, 1e6), 0, 2)),
	/** A range for a number, or the very words. Absent where the text is true of any value. */
	expect: v.optional(v.union([v.tuple([number, number]), line], 'must be a range, or the label of a head'))
});
export type Claim = v.InferOutput<typeof claim>;

/** Whatever is absent is written from the scene (wording.ts), and so follows it. */
export const stepSchema = fields({
	/** In the introduction, task and explanation, `[[word]]` or `[[word|term]]` opens the glossary. */
	intro: v.optional(text),
	/** Without `correct` there is no one right answer. It is −1 once the marked option has been deleted. */
	prediction: v.optional(
		fields({ question: line, options: listOf(text, 0, MAX_TEXT), correct: v.optional(wholeNumber(-1, 1e6)) })
	),
	act: v.optional(text),
	why: v.optional(text),
	/** What the student writes a sentence about, and what the answer key says of it. */
	reflect: v.optional(text),
	key: v.optional(text),
	claims: v.optional(listOf(claim, 0, 16)),
	/** The scene has changed since its maker wrote these words, and they have not said that the words still hold. */
	unread: v.optional(v.boolean())
});
export type Step = v.InferOutput<typeof stepSchema>;
