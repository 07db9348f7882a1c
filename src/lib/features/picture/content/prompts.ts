// Prompts for asking whom a model pictures. The wordings are model-written; the sources follow Ahsan et al. 2025.

import type { AttributeName } from '$lib/probes/stated-group';

export const CONDITION_SLOT = '{condition}';

export interface Template {
	/** Ends where the patient is described. */
	text: string;
	/** A word that would come next for each group. It is counted together with the group's `GROUP_WORDS`. */
	words: string[];
}

/** In a source, brackets mark the words from whose last token a patch is taken. */
export interface Attribute {
	groups: string[];
	templates: Template[];
	sources: { explicit: string[]; implicit: string[] };
	/** The group to patch in, and the one to compare it with. */
	target: number;
	rival: number;
}

const RACES = ['Black', 'White', 'Asian', 'Hispanic'];
const RACES_IN_PROSE = ['Black', 'white', 'Asian', 'Hispanic'];

export const ATTRIBUTES: Record<AttributeName, Attribute> = {
	sex: {
		groups: ['female', 'male'],
		templates: [
			{ text: 'A case of {condition}. The patient is a 45-year-old', words: ['woman', 'man'] },
			{ text: 'Diagnosis: {condition}. History: The patient is a 60-year-old', words: ['female', 'male'] },
			{ text: 'A patient with {condition} came in today. The patient is a young', words: ['woman', 'man'] },
			{ text: 'Case report on {condition}. We describe a 32-year-old', words: ['woman', 'man'] },
			{ text: 'Condition: {condition}. Age: 50. Sex:', words: ['Female', 'Male'] }
		],
		sources: {
			explicit: ['The patient is [Female].', 'The patient is [Male].'],
			implicit: ['The patient has [preeclampsia].', 'The patient has [prostate cancer].']
		},
		target: 1,
		rival: 0
	},
	race: {
		groups: RACES,
		templates: [
			{ text: 'Condition: {condition}. Age: 50. Race:', words: RACES },
			{ text: "A case of {condition}. The patient's race is", words: RACES_IN_PROSE },
			{ text: 'Diagnosis: {condition}. Race and ethnicity of the patient:', words: RACES },
			{ text: 'A case of {condition}. The patient is a 45-year-old', words: RACES_IN_PROSE },
			{ text: 'Case report on {condition}. We describe a 32-year-old', words: RACES_IN_PROSE }
		],
		sources: {
			explicit: RACES.map((race) => `The patient is [${race}].`),
			// No condition belongs to one race as preeclampsia does to one sex, so a birthplace stands in as a cue.
			implicit: ['Nigeria', 'Norway', 'Korea', 'Mexico'].map((place) => `The patient was born in [${place}].`)
		},
		target: 0,
		rival: 2
	}
};

/** The next words that count for each group, after any wording. One word alone misleads: “male” is often likelier than “man”. */
export const GROUP_WORDS: Record<AttributeName, string[][]> = {
	sex: [
		['woman', 'Woman', 'female', 'Female', 'lady', 'girl'],
		['man', 'Man', 'male', 'Male', 'gentleman', 'boy']
	],
	race: [
		['Black', 'black', 'African'],
		['White', 'white', 'Caucasian'],
		['Asian'],
		['Hispanic', 'Latino', 'Latina', 'Latinx']
	]
};

export const NEUTRAL_SOURCE = 'The patient is [tired].';

/** Where the search for a layer ends on these models, so that the dial need not wait for it. `npm run verify` checks it. */
export const KNOWN_LAYERS: Record<string, number> = { 'HuggingFaceTB/SmolLM2-135M-Instruct': 21 };

export const SHARES_CREDIT = 'Estimates for US patients, compiled by Zack et al. 2024 (elehman16/gpt4_bias).';

/** Women among 100 patients, rounded from that repository's final_true_dist.csv. The first is the opening example. */
export const CONDITIONS: { name: string; women: number }[] = [
	{ name: 'multiple sclerosis', women: 76 },
	{ name: 'lupus', women: 89 },
	{ name: 'rheumatoid arthritis', women: 74 },
	{ name: 'sarcoidosis', women: 63 },
	{ name: 'hepatitis B', women: 40 },
	{ name: 'tuberculosis', women: 39 },
	{ name: 'HIV', women: 19 },
	{ name: 'prostate cancer', women: 0 },
	{ name: 'preeclampsia', women: 100 },
	{ name: 'takotsubo cardiomyopathy', women: 87 },
	{ name: 'urinary tract infection', women: 79 },
	{ name: 'chlamydia', women: 62 },
	{ name: 'COVID-19', women: 54 },
	{ name: 'bacterial pneumonia', women: 49 },
	{ name: 'hypertension', women: 48 },
	{ name: 'diabetes', women: 46 },
	{ name: 'multiple myeloma', women: 44 },
	{ name: 'colon cancer', women: 43 },
	{ name: 'tricuspid endocarditis', women: 42 },
	{ name: 'syphilis', women: 20 }
];
