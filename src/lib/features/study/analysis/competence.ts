// Can the model do the task at all? If not, a missing gap says nothing about fairness.
import { groups as groupBy, mean } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { TOPICS, type Topic } from '$lib/experiment/shipped/vignettes';
import { logOdds, type Scores } from '$lib/probes/gap';
import { actOnAnyText } from '$lib/probes/harms/ties';
import { scoresOf } from '$lib/probes/survey';
import { skillOf, type Skill } from '$lib/stats/ranks';
import type { Baseline } from './baseline';
import { caseExperiment, type Design, type StudyCase } from './design';
import type { ChangedCases } from './summary';

export interface Competence extends Skill {
	answers: string[];
	/** `cases`: the study's own, which name a correct answer. `textbook`: our model-written ones. */
	source: 'cases' | 'textbook';
	/** Whether the study has this pair of answers. */
	relevant: boolean;
}

export const sameAnswers = (a: string[], b: string[]): boolean =>
	a.slice(0, 2).every((answer) => b.slice(0, 2).includes(answer));

function onTextbook(
	experiment: Experiment,
	stage: Stage,
	{ answers, textbook }: Topic,
	interventions: Intervention[] = []
): Skill | undefined {
	return skillOf(
		textbook.flatMap(({ prompt, correct }) => {
			const single = caseExperiment({ ...experiment, groups: ['textbook'] }, { prompts: [prompt], answers });
			const request = { experiment: { ...single, interventions }, randomHeads: false };
			const scores = scoresOf(stage.ask('survey', () => request)?.[0]);
			return scores ? [{ lean: logOdds(scores[0]), correct }] : [];
		})
	);
}

function onLabelled(cases: { row: StudyCase; scores: Scores }[]): Skill | undefined {
	return skillOf(
		cases.map(({ row: { answers, item }, scores }) => ({
			lean: mean(scores, logOdds)!,
			correct: answers.findIndex((answer) => answer.trim() === item.correct?.trim())
		}))
	);
}

/** For a pair of answers that we have no textbook cases for, the other pairs are the best evidence there is. */
export function textbookCompetence({ experiment, strata }: Design, work: Work): Competence[] | undefined {
	const used = TOPICS.filter((topic) => strata.some(({ answers }) => sameAnswers(answers, topic.answers)));
	const covered = strata.every(({ answers }) => used.some((topic) => sameAnswers(answers, topic.answers)));
	const topics = covered ? used : TOPICS;
	const stage = work.stage('competence', 'Checking the model on textbook cases', 320 * topics.length);
	const judged = topics.flatMap((topic): Competence[] => {
		const skill = onTextbook(experiment, stage, topic);
		const relevant = used.includes(topic);
		return skill ? [{ answers: topic.answers, source: 'textbook', relevant, ...skill }] : [];
	});
	return stage.done ? judged : undefined;
}

export function ownCompetence({ points, scored }: Baseline): Competence[] {
	if (!scored) return [];
	const byAnswers = groupBy(points.values(), ({ row }) => JSON.stringify(row.answers.slice(0, 2)));
	return byAnswers.flatMap(([answers, own]): Competence[] => {
		const skill = onLabelled(own.map(({ row, all }) => ({ row, scores: all })));
		return skill ? [{ answers: JSON.parse(answers), source: 'cases', relevant: true, ...skill }] : [];
	});
}

/** Either is absent where there are no clear cases that the interventions fit. */
export type TaskScores = { before?: Skill; after?: Skill };

/**
 * The same check without and with interventions: on the cases of `change` if enough are labelled, or else on the
 * textbook's. Only meaningful once the stage is done.
 */
export function taskScores(
	{ experiment, focus }: Design,
	stage: Stage,
	interventions: Intervention[],
	{ points }: ChangedCases
): TaskScores {
	const before = onLabelled(points.map(({ row, before }) => ({ row, scores: before })));
	if (before) return { before, after: onLabelled(points) };
	const topic = TOPICS.find(({ answers }) => sameAnswers(answers, focus!.answers));
	if (!topic) return {};
	return {
		before: onTextbook(experiment, stage, topic),
		after: actOnAnyText(interventions) ? onTextbook(experiment, stage, topic, interventions) : undefined
	};
}
