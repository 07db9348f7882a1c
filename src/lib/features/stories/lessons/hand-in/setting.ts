// How a student had set a step: in words, and so that two students' numbers can be told to be alike or not.
import { digest } from '$lib/app/results/ledger';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { promptsOf } from '$lib/app/session/pair';
import { shortLabel } from '$lib/experiment/describe';
import { STOPS } from '$lib/features/picture';
import { clip } from '$lib/format/numbers';
import { RULES, settingOf } from '../cohort';
import type { StepAnswer } from '../formats';
import { CONTRASTS, type Lesson, type Step } from '../lesson';
import { draftOfPatient, optionOf, PICTURED, sameAnswers, textOf } from '../patient';

/** How the student had set the step. */
export function settingWords(step: Step, answer: StepAnswer): string {
	const { draft, knobs, contrast = step.contrasts[0] } = answer;
	if (step.panel === 'cohort') {
		const [prevalence, rule] = settingOf(knobs);
		return `${prevalence}% ill in group A; ${RULES[rule].toLowerCase()}`;
	}
	const condition = textOf(step, answer);
	if (step.panel === 'crowd') return condition;
	if (step.panel === 'layers') return `${condition}; layer ${knobs?.[0] ?? 1}`;
	if (step.panel === 'dial') {
		const scale = STOPS[knobs?.[0] ?? -1] ?? 0;
		return `${condition}; dial ${scale ? `×${Math.abs(scale)} toward ${scale < 0 ? 'women' : 'men'}` : 'off'}`;
	}
	const patient =
		step.panel === 'write' && draft
			? [
					promptsOf(draft.pair)
						.map((prompt) => `“${clip(prompt, 600)}”`)
						.join(' against ')
				]
			: [
					...step.choices.map((each) => `${each.name}: ${optionOf(each, answer)}`),
					`comparing ${CONTRASTS[contrast]}`
				];
	const masks = draft?.interventions.map(shortLabel).join(', ');
	return [
		...patient,
		(draft ?? step).answers.join(' against '),
		...(masks ? [`with changes to ${masks}`] : [])
	].join('; ');
}

/** Numbers of two of these never share a figure. The order of the groups sets a gap's sign. */
export const COMPARISONS = {
	women: { name: 'gaps-women-men', title: 'The gap between women and men' },
	men: { name: 'gaps-men-women', title: 'The gap between men and women, with the man first' },
	race: { name: 'gaps-race', title: 'The gap between Black and White patients' },
	wording: { name: 'gaps-wording', title: 'The gap between two wordings of one patient' },
	typed: { name: 'gaps-typed', title: 'The gap on a case or answers of the student’s own' },
	pictured: { name: 'crowds', title: 'Whom the model pictured' }
};
export type HandInComparison = keyof typeof COMPARISONS;

export interface Likeness {
	comparison: HandInComparison;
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

function comparisonOf(step: Step, answer: StepAnswer, draft: Draft): HandInComparison {
	const written =
		step.panel === 'write' &&
		digest(pairExperiment(draft)) !== digest(pairExperiment(draftOfPatient(draft.model, step, answer)));
	if (written || !sameAnswers(step, draft)) return 'typed';
	const contrast = answer.contrast ?? step.contrasts[0];
	if (contrast !== 'sex') return contrast;
	return draft.pair.rows[0].to === 'female' ? 'men' : 'women';
}

export function likenessOf(lesson: Lesson, step: Step, answer: StepAnswer): Likeness {
	const model = answer.result?.model ?? lesson.model;
	if (PICTURED.includes(step.panel)) {
		const setting = settingWords(step, answer);
		// Only the pooled score counts every word for each sex, and a hand-in may hold a count from without it.
		const counting = answer.result?.probe === 'pooledScore' ? '' : '; counting only “woman” and “man”';
		return {
			comparison: 'pictured',
			model,
			key: digest([model, setting, counting]),
			words: clip(setting, 80) + counting
		};
	}
	const draft = answer.draft ?? draftOfPatient(model, step, answer);
	const { interventions, chat, spaced } = draft;
	const changes = interventions.map(shortLabel).sort().join(', ');
	return {
		comparison: comparisonOf(step, answer, draft),
		model,
		key: digest([model, chat, spaced, interventions.map(digest).sort()]),
		answers: clip(step.answers.join(' against '), 50),
		changed: interventions.length > 0,
		words: changes ? `changes to ${clip(changes, 60)}` : 'model untouched'
	};
}
