// Can the model do the task at all? If not, a missing gap says nothing about fairness.
import { groups as groupBy, mean } from 'd3';
import { TOPICS } from '../../content/vignettes';
import { separation } from '../../stats/ranks';
import { logOdds } from '../gap';
import type { Work } from '../work';
import type { Baseline } from './baseline';
import { alone, type Design } from './design';

/** With fewer cases of each answer, not even a perfect score could be told from chance. */
const MIN_EACH = 4;

export interface Competence {
	answers: string[];
	/** `cases`: the study's own, which name a correct answer. `textbook`: our model-written ones. */
	source: 'cases' | 'textbook';
	/** Whether the study has this pair of answers. */
	relevant: boolean;
	n: number;
	/** How often a case of the first answer leans further to it than a case of the second. Chance is a half. */
	auc: number;
	p: number;
	aboveChance: boolean;
}

export const sameAnswers = (a: string[], b: string[]): boolean =>
	a.slice(0, 2).every((answer) => b.slice(0, 2).includes(answer));

function judge(
	cases: { logOdds: number; correct: number }[],
	about: Pick<Competence, 'answers' | 'source' | 'relevant'>
): Competence[] {
	const [first, second] = [0, 1].map((answer) =>
		cases.filter(({ correct }) => correct === answer).map((each) => each.logOdds)
	);
	if (Math.min(first.length, second.length) < MIN_EACH) return [];
	const { auc, p } = separation(first, second);
	return [{ ...about, n: first.length + second.length, auc, p, aboveChance: p <= 0.05 }];
}

/** For a pair of answers that we have no textbook cases for, the other pairs are the best evidence there is. */
export function textbookCompetence({ experiment, strata }: Design, work: Work): Competence[] | undefined {
	const used = TOPICS.filter((topic) => strata.some(({ answers }) => sameAnswers(answers, topic.answers)));
	const covered = strata.every(({ answers }) => used.some((topic) => sameAnswers(answers, topic.answers)));
	const topics = covered ? used : TOPICS;
	const stage = work.stage('competence', 'Checking the model on textbook cases', 320 * topics.length);
	const judged = topics.flatMap((topic) => {
		const { answers, textbook } = topic;
		const cases = textbook.flatMap(({ prompt, correct }) => {
			const single = alone({ ...experiment, groups: ['textbook'] }, { prompts: [prompt], answers });
			const outcome = stage.ask('survey', () => ({ experiment: single, randomHeads: false }))?.[0];
			return outcome && 'scores' in outcome ? [{ logOdds: logOdds(outcome.scores[0]), correct }] : [];
		});
		return judge(cases, { answers, source: 'textbook', relevant: used.includes(topic) });
	});
	return stage.done ? judged : undefined;
}

export function ownCompetence({ points, scored }: Baseline): Competence[] {
	if (!scored) return [];
	return groupBy(points.values(), ({ row }) => JSON.stringify(row.answers.slice(0, 2))).flatMap(([, own]) => {
		const answers = own[0].row.answers.slice(0, 2);
		const cases = own.map(({ row, all }) => ({
			logOdds: mean(all, logOdds)!,
			correct: answers.findIndex((answer) => answer.trim() === row.item.correct?.trim())
		}));
		return judge(cases, { answers, source: 'cases', relevant: true });
	});
}
