// A step in few words, with its case as plain text. Our lessons are written so, and so were the first release's files.
import { exampleDraft, type Draft } from '$lib/app/session/draft';
import { masksOf } from '$lib/probes/candidates';
import { contrastedPair, partOf, textOf, type Choice } from './lessons/patient';
import type { Claim, LessonContrast } from './lessons/step';
import { newScene, type Scene } from './scene';
import { isPaired, needsModel, type SceneView } from './views';

/** The student picks among `choices` and `contrasts`. For a pictured view, `vignette` is a condition. */
export interface MenuCase {
	vignette: string;
	choices: Choice[];
	contrasts: LessonContrast[];
	answers: string[];
}

export type StepOutline = (MenuCase | { draft: Draft }) & {
	title: string;
	view: SceneView;
	/** Labels such as `L26H2` or `L0 MLP`, each of which gets a switch. */
	parts?: string[];
	/** What a step of plain text shows. */
	words?: string;
	intro: string;
	question: string;
	options: string[];
	correct?: number;
	act: string;
	why: string;
	reflect: string;
	key: string;
	claims: Claim[];
};

function caseOf(
	model: string,
	outline: StepOutline
): Pick<Scene, 'draft' | 'template' | 'choices' | 'contrasts'> {
	if ('draft' in outline) return { draft: outline.draft };
	const { vignette: template, choices, contrasts, answers } = outline;
	const draft = exampleDraft(model);
	if (!needsModel(outline)) return { draft };
	if (!isPaired(outline)) return { draft, template, choices };
	const pair = contrastedPair(textOf({ template, choices }), contrasts[0]);
	// These steps speak of the twelve chest-pain cases, whatever their own patient has.
	return { draft: { ...draft, pair, answers, topic: 'chest-pain' }, template, choices, contrasts };
}

export function sceneOfOutline(model: string, outline: StepOutline): Scene {
	const {
		title,
		view,
		parts = [],
		words,
		intro,
		question,
		options,
		correct,
		act,
		why,
		reflect,
		key,
		claims
	} = outline;
	const { draft, ...menus } = caseOf(model, outline);
	return newScene({
		title,
		view,
		...menus,
		...(words && { words }),
		draft: { ...draft, interventions: [...draft.interventions, ...masksOf(parts.map(partOf))] },
		step: { intro, prediction: { question, options, correct }, act, why, reflect, key, claims }
	});
}
