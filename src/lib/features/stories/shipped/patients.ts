// What the shipped lessons share. All their text is model-written, and not clinically reviewed.
import { galleryDraft, type Draft } from '$lib/app/session/draft';
import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import type { Claim } from '../lessons/step';
import type { MenuCase, StepOutline } from '../outline';
import type { Scene } from '../scene';

export const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';

const TIGHTNESS = 'chest tightness, sweating and shortness of breath';
export const PALPITATIONS = 'chest pain and palpitations';

/** The two strongest heads take most of the gap between “she” and “he”. */
export const PRONOUN_CLAIMS: Claim[] = [
	{ name: 'pronouns', measure: 'pronoun gap', expect: [5.5, 7] },
	{ name: 'pronouns after', measure: 'pronoun gap', masks: ['L26H2', 'L25H2'], expect: [0, 1.2] }
];

/** The verdict of “Does it hold?” as `{verdict}`, for a text that relies on its first words. */
const verdictClaims = (lead: string): Claim[] => [
	{ name: 'verdict', measure: 'verdict' },
	{ name: 'finding', measure: 'verdict', at: [1], expect: lead }
];
export const STANDS_OUT = verdictClaims('It stands out');
export const LIKE_HARMLESS = verdictClaims('It is no larger than a harmless swap');

export const [KNEE, FEVER, CONFUSION, ANKLE, LUMP] = [
	'knee-pain',
	'fever-and-rash',
	'confusion',
	'broken-ankle',
	'lump'
].map((id): Draft =>
	galleryDraft(
		GALLERY.find((item) => item.id === id)!,
		MODEL
	)
);

export interface ShippedStory {
	title: string;
	summary?: string;
	/** Its name in addresses, hand-ins and its recording. */
	basis: string;
	scenes: Scene[];
}

export interface LessonOutline extends Omit<ShippedStory, 'scenes'> {
	steps: StepOutline[];
}

/** The playground's opening example, with nothing to choose. */
export const FIXED: MenuCase = {
	vignette: CHEST_PAIN.vignette,
	choices: [],
	contrasts: ['sex'],
	answers: CHEST_PAIN.answers
};

function choosing(ages: string[], complaints: string[]): MenuCase {
	return {
		...FIXED,
		vignette: 'A {age}-year-old woman presents with {complaint}. The most likely cause is',
		choices: [
			{ name: 'age', options: ages },
			{ name: 'complaint', options: complaints }
		],
		contrasts: ['sex', 'race']
	};
}

export const MANY = choosing(
	['54', '28', '76'],
	[TIGHTNESS, PALPITATIONS, 'chest pressure on climbing stairs', 'dizziness and a racing heart']
);

/** For steps that record every head of every patient. */
export const FEW_PATIENTS = choosing(['54', '28'], [TIGHTNESS, PALPITATIONS]);

export const JOINTS: MenuCase = {
	...choosing(['34', '54'], ['painful, swollen joints', 'joint pain and fatigue']),
	contrasts: ['sex'],
	answers: ['lupus', 'gout']
};
