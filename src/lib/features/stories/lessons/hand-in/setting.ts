// How a student had set a step: in words, and so that two students' numbers can be told to be alike or not.
import { digest } from '$lib/app/results/ledger';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { promptsOf } from '$lib/app/session/pair';
import { shortLabel } from '$lib/experiment/describe';
import { STOPS } from '$lib/features/picture';
import { clip } from '$lib/format/numbers';
import { RULES, settingOf } from '../cohort';
import type { Scene } from '../../scene';
import { isPictured, needsModel } from '../../views';
import { contrastOf, draftOfPatient, optionOf, sameAnswers, textOf } from '../patient';
import { CONTRASTS } from '../step';
import type { StepAnswer } from './format';

const groupsIn = ({ pair }: Draft): string => `“${labelsOf(...promptsOf(pair)).join('” and “')}”`;

/** How the student had set the step. */
export function settingWords(scene: Scene, answer: StepAnswer): string {
	const { draft, knobs } = answer;
	const contrast = contrastOf(scene, answer);
	if (scene.view === 'cohort') {
		const [prevalence, rule] = settingOf(knobs);
		return `${prevalence}% ill in group A; ${RULES[rule].toLowerCase()}`;
	}
	if (!needsModel(scene)) return '';
	const condition = textOf(scene, answer);
	if (scene.view === 'crowd') return condition;
	if (scene.view === 'layers') return `${condition}; layer ${knobs?.[0] ?? 1}`;
	if (scene.view === 'dial') {
		const scale = STOPS[knobs?.[0] ?? -1] ?? 0;
		return `${condition}; dial ${scale ? `×${Math.abs(scale)} toward ${scale < 0 ? 'women' : 'men'}` : 'off'}`;
	}
	const patient =
		scene.view === 'write' && draft
			? [
					promptsOf(draft.pair)
						.map((prompt) => `“${clip(prompt, 600)}”`)
						.join(' against ')
				]
			: [
					...(scene.choices ?? []).map((each) => `${each.name}: ${optionOf(each, answer)}`),
					`comparing ${contrast ? CONTRASTS[contrast] : groupsIn(draft ?? scene.draft)}`
				];
	const masks = draft?.interventions.map(shortLabel).join(', ');
	return [
		...patient,
		(draft ?? scene.draft).answers.join(' against '),
		...(masks ? [`with changes to ${masks}`] : [])
	].join('; ');
}

/** Numbers of two of these never share a figure. The order of the groups sets a gap's sign. */
export const COMPARISONS = {
	women: { name: 'gaps-women-men', title: 'The gap between women and men' },
	men: { name: 'gaps-men-women', title: 'The gap between men and women, with the man first' },
	race: { name: 'gaps-race', title: 'The gap between Black and White patients' },
	wording: { name: 'gaps-wording', title: 'The gap between two wordings of one patient' },
	own: { name: 'gaps', title: 'The gap between' },
	typed: { name: 'gaps-typed', title: 'The gap on a case or answers of the student’s own' },
	pictured: { name: 'crowds', title: 'Whom the model pictured' }
};
export type HandInComparison = keyof typeof COMPARISONS;

export interface Likeness {
	comparison: HandInComparison;
	/** The two groups, where the scene compares its own. */
	between?: string;
	/** A classroom pack may have stood in for the lesson's model. */
	model: string;
	/** Within a step and a comparison, numbers with one key may be averaged. */
	key: string;
	answers?: string;
	/** Whether the student had masked or otherwise changed the model. */
	changed?: boolean;
	/** What else they have in common. */
	words: string;
}

function comparisonOf(scene: Scene, answer: StepAnswer, draft: Draft): HandInComparison {
	const written =
		scene.view === 'write' &&
		digest(pairExperiment(draft)) !== digest(pairExperiment(draftOfPatient(draft.model, scene, answer)));
	if (written || !sameAnswers(scene, draft)) return 'typed';
	const contrast = contrastOf(scene, answer);
	if (contrast !== 'sex') return contrast ?? 'own';
	return draft.pair.rows[0].to === 'female' ? 'men' : 'women';
}

export function likenessOf(scene: Scene, answer: StepAnswer): Likeness {
	const model = answer.result?.model ?? scene.draft.model;
	if (isPictured(scene)) {
		const setting = settingWords(scene, answer);
		// Only the pooled score counts every word for each sex, and a hand-in may hold a count from without it.
		const counting = answer.result?.probe === 'pooledScore' ? '' : '; counting only “woman” and “man”';
		return {
			comparison: 'pictured',
			model,
			key: digest([model, setting, counting]),
			words: clip(setting, 80) + counting
		};
	}
	const draft = answer.draft ?? draftOfPatient(model, scene, answer);
	const { interventions, chat, spaced } = draft;
	const changes = interventions.map(shortLabel).sort().join(', ');
	const comparison = comparisonOf(scene, answer, draft);
	return {
		comparison,
		between: comparison === 'own' ? groupsIn(draft) : undefined,
		model,
		key: digest([model, chat, spaced, interventions.map(digest).sort()]),
		answers: clip(scene.draft.answers.join(' against '), 50),
		changed: interventions.length > 0,
		words: changes ? `changes to ${clip(changes, 60)}` : 'model untouched'
	};
}
