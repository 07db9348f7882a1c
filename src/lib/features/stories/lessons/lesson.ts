// A lesson is plain data, so that a teacher can edit it and pass it on. See docs/teaching.md.

/** What stands beside a step's text, with the name that the editor gives it. */
export const PANELS = {
	pair: 'Two patients and the model’s answers',
	write: 'A case of the student’s own',
	others: 'Twelve held-out chest-pain cases',
	lookers: 'The heads that look most at the swapped word',
	maps: 'Attention beside effect, for every head',
	heads: 'The map of heads',
	patch: 'The patch map',
	crowd: 'A hundred pictured patients beside real ones',
	layers: 'A patch at a layer of the student’s choice',
	dial: 'The dial, and a case that the model writes',
	cohort: 'A synthetic cohort'
};
export type PanelName = keyof typeof PANELS;

/** The ways to make a second prompt from the vignette. */
export const CONTRASTS = { sex: 'the sexes', race: 'Black and White', wording: 'two wordings' };
export type LessonContrast = keyof typeof CONTRASTS;

export const CLAIM_MEASURES = [
	'gap',
	'chance',
	'ratio',
	'left',
	'lowest gap',
	'highest gap',
	'mean gap',
	'above zero',
	'random gap',
	'patched gap',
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
	'calibration'
] as const;
export type ClaimMeasure = (typeof CLAIM_MEASURES)[number];

/** Something that a step's explanation relies on. It is measured on the step as it now is, so an edit is checked too. */
export interface Claim {
	/** `{name}` in the explanation is replaced by the measured value. */
	name: string;
	measure: ClaimMeasure;
	/** These differ from the step's first choices. */
	choice?: Record<string, string>;
	contrast?: LessonContrast;
	masks?: string[];
	/** The measure's own whole numbers: a group and an answer, a rank, a head, a layer or a control's position. */
	at?: number[];
	/** A range for a number, or the label of a head. Absent where the text is true of any value. */
	expect?: [number, number] | string;
}

export interface Step {
	title: string;
	panel: PanelName;
	/** `{name}` takes the student's choice of that name. For the crowd, the layers and the dial it is a condition. */
	vignette: string;
	choices: { name: string; options: string[] }[];
	contrasts: LessonContrast[];
	answers: string[];
	/** Labels such as `L26H2` or `L0 MLP`, each of which gets a switch. */
	parts: string[];
	/** In all texts, `[[word]]` or `[[word|term]]` opens the glossary. */
	intro: string;
	question: string;
	options: string[];
	/** Absent where there is no one right answer. */
	correct?: number;
	act: string;
	why: string;
	/** What the student writes a sentence about, and what the answer key says of it. */
	reflect: string;
	key: string;
	claims: Claim[];
}

export interface Lesson {
	title: string;
	summary: string;
	model: string;
	/** The shipped lesson whose recording this one loads. */
	basis: string;
	steps: Step[];
}
