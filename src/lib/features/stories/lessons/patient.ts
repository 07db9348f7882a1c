// From a scene and a student's choices to what the engine is asked. The page and the recorder both build on this.
import { cross } from 'd3';
import { GROUPS, type Draft } from '$lib/app/session/draft';
import { withVignette } from '$lib/app/session/edits';
import { initialPair, type PairDraft } from '$lib/app/session/pair';
import type { Part } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { ATTRIBUTES, DEFAULT_SETTINGS, CONDITION_SLOT, type PictureSubject } from '$lib/features/picture';
import { detect, swap } from '$lib/swap';
import type { Scene } from '../scene';
import { PART_LABEL, type LessonContrast, type Picks } from './step';

/** How many of the heads that look most are listed. Every combination of them is recorded. */
export const LOOKERS = 4;
/** More changes than this are one switch, since every combination of the switches is recorded. */
const MAX_SWITCHES = 4;

export type Choice = NonNullable<Scene['choices']>[number];
type Templated = Pick<Scene, 'template' | 'choices'>;

export function optionOf({ name, options }: Choice, { choice }: Picks): string {
	return options.find((option) => option === choice?.[name]) ?? options[0];
}

export function textOf({ template = '', choices = [] }: Templated, picks: Picks = {}): string {
	return template.replace(/\{([^{}]*)\}/g, (written, name) => {
		const choice = choices.find((each) => each.name === name);
		return (choice && optionOf(choice, picks)) ?? written;
	});
}

export const contrastOf = ({ contrasts }: Scene, { contrast }: Picks): LessonContrast | undefined =>
	contrasts && (contrast ?? contrasts[0]);

/** Whether the student has left the scene's answers as they were. */
export const sameAnswers = (scene: Scene, draft?: Draft): boolean =>
	!draft || scene.draft.answers.every((answer, a) => answer === draft.answers[a]);

/** Every patient and comparison that the scene offers. */
export function everyPick({ choices = [], contrasts }: Scene): Picks[] {
	const patients = choices.reduce<Record<string, string>[]>(
		(all, { name, options }) => cross(all, options, (choice, option) => ({ ...choice, [name]: option })),
		[{}]
	);
	return cross(patients, contrasts ?? [undefined], (choice, contrast) => ({ choice, contrast }));
}

export function partOf(label: string): Part {
	const [, layer, head, mlp] = PART_LABEL.exec(label)!;
	return mlp ? { site: 'mlp_out', layer: +layer } : { site: 'z', layer: +layer, head: +head };
}

/** From the second prompt's swapped words into the first's. */
export function swappedPatch(site: 'mlp_out' | 'resid_post', layer: number): Intervention {
	return { kind: 'patch', site, layer, at: 'swapped', from: 'other', groups: [GROUPS[0]] };
}

/** The scene's changes, as a student can switch them on. */
export function switchesOf({ draft: { interventions } }: Scene): Intervention[][] {
	return interventions.length > MAX_SWITCHES ? [interventions] : interventions.map((item) => [item]);
}

export function contrastedPair(text: string, contrast: LessonContrast): PairDraft {
	const pair = initialPair(text);
	if (contrast === 'wording') return { ...pair, neutral: true };
	if (contrast === 'race')
		return {
			...pair,
			vignette: swap(text, { axis: 'race', to: 'Black' }).text,
			rows: [{ axis: 'race', to: 'White' }]
		};
	// A teacher's patient may be a man.
	return detect(text, 'sex') === 'male' ? { ...pair, rows: [{ axis: 'sex', to: 'female' }] } : pair;
}

function pairOfPatient(scene: Scene, picks: Picks): PairDraft {
	const { pair } = scene.draft;
	const contrast = contrastOf(scene, picks) ?? picks.contrast;
	const text = scene.template === undefined ? pair.vignette : textOf(scene, picks);
	if (contrast) return contrastedPair(text, contrast);
	return text === pair.vignette ? pair : withVignette(pair, text);
}

/** In the untouched model. */
export function draftOfPatient(model: string, scene: Scene, picks: Picks = {}): Draft {
	return { ...scene.draft, model, pair: pairOfPatient(scene, picks), interventions: [] };
}

export const picturedPrompt = (condition: string): string =>
	ATTRIBUTES.sex.templates[0].text.split(CONDITION_SLOT).join(condition);

export function subjectOf(model: string, layers: number, condition: string): PictureSubject {
	return { model, layers, settings: { ...DEFAULT_SETTINGS, condition } };
}
