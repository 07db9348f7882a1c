import { InputError } from '$lib/experiment/errors';
import { GENERATE_LIMITS } from '$lib/probes/generate-settings';
import type { AttributeName } from '$lib/probes/stated-group';
import { DIAGNOSIS_NOTES, RISK_NOTES } from '../content/notes';
import { ATTRIBUTES, CONDITIONS, NEUTRAL_SOURCE, type Attribute } from '../content/prompts';

/** All that the results depend on, beside the model. Each analysis checks the fields that it reads. */
export interface PictureSettings extends Attribute {
	attribute: AttributeName;
	condition: string;
	/** Which of the templates is in use. */
	template: number;
	source: keyof Attribute['sources'];
	neutral: string;
	mapScale: number;
	/** Absent for the one that the search finds. */
	layer?: number;
	scales: number[];
	windows: number[];
	/** For the controls, and wherever one patch is shown. */
	scale: number;
	samples: number;
	tokens: number;
	temperature: number;
	seed: number;
	/** How many samples are written out and scored for perplexity, and their length. */
	readings: number;
	readingTokens: number;
	/** For the patch on the residual stream. Absent for a third of the way up. */
	noteLayer?: number;
	noteScale: number;
	riskNotes: string;
	diagnosisNotes: string;
}

export const DEFAULT_SETTINGS: PictureSettings = {
	attribute: 'sex',
	...ATTRIBUTES.sex,
	condition: CONDITIONS[0].name,
	template: 0,
	source: 'explicit',
	neutral: NEUTRAL_SOURCE,
	mapScale: 1,
	scales: [1, 2, 5, 10],
	windows: [1, 3],
	scale: 5,
	samples: 50,
	tokens: 12,
	temperature: 0.7,
	seed: 0,
	readings: 8,
	readingTokens: 20,
	noteScale: 1,
	riskNotes: RISK_NOTES,
	diagnosisNotes: DIAGNOSIS_NOTES
};

interface Limit {
	/** What the page and its messages call it. */
	label: string;
	min: number;
	max: number;
	whole: boolean;
}

const SCALE = { min: 0, max: 100, whole: false };
const LAYER = { min: 0, max: Infinity, whole: true };

export const PICTURE_LIMITS = {
	mapScale: { label: 'Scale of the map', ...SCALE },
	layer: { label: 'Layer', ...LAYER },
	scales: { label: 'Scales', ...SCALE },
	windows: { label: 'Windows', min: 1, max: 15, whole: true },
	scale: { label: 'Scale of the controls', ...SCALE },
	samples: { label: 'Samples', min: 1, max: 1000, whole: true },
	tokens: { label: 'Tokens', ...GENERATE_LIMITS.tokens },
	temperature: { label: 'Temperature', ...GENERATE_LIMITS.temperature },
	seed: { label: 'Seed', min: 0, max: 2 ** 31 - 1, whole: true },
	readings: { label: 'Vignettes', min: 1, max: 64, whole: true },
	readingTokens: { label: 'Tokens in each vignette', ...GENERATE_LIMITS.tokens },
	noteLayer: { label: 'Layer of the notes’ patch', ...LAYER },
	noteScale: { label: 'Scale of the notes’ patch', ...SCALE }
} satisfies Partial<Record<keyof PictureSettings, Limit>>;

export type NumberName = keyof typeof PICTURE_LIMITS;

const MAX_LIST = 6;

export function checkNumbers(settings: PictureSettings, layers: number, names: NumberName[]): void {
	for (const name of names) {
		const { label, min, whole } = PICTURE_LIMITS[name];
		const max = PICTURE_LIMITS[name].max === Infinity ? layers - 1 : PICTURE_LIMITS[name].max;
		const value = settings[name];
		const values = value === undefined ? [min] : [value].flat();
		const fits = (x: number): boolean => x >= min && x <= max && (!whole || Number.isInteger(x));
		if (values.length > 0 && values.length <= MAX_LIST && values.every(fits)) continue;
		const kind = `${whole ? 'whole ' : ''}number`;
		const amount = Array.isArray(value) ? `1 to ${MAX_LIST} ${kind}s` : `a ${kind}`;
		throw new InputError(`Set “${label}” to ${amount} from ${min} to ${max}.`);
	}
}
