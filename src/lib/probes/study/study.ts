import { InputError } from '../../experiment/errors';
import type { Experiment } from '../../experiment/schema';
import type { Work } from '../work';
import { baselineOf, type Baseline } from './baseline';
import { ownCompetence, sameAnswers, textbookCompetence, type Competence } from './competence';
import { confirmationOf, planOf, type Confirmation, type Plan, type Shape } from './confirmation';
import { designOf, type Design } from './design';
import { discoveryOf, type Discovery } from './discovery';
import { verdictOf, type Verdict } from './verdict';

/** Each needs those before it. */
export const PHASES = ['check', 'competence', 'baseline', 'discover', 'confirm'] as const;
export type Phase = (typeof PHASES)[number];

export function reaches(goal: Phase, phase: string): boolean {
	return PHASES.indexOf(phase as Phase) <= PHASES.indexOf(goal);
}

export interface Report {
	design: Design;
	competence?: Competence[];
	baseline: Baseline;
	discovery?: Discovery;
	plan?: Plan;
	confirmation?: Confirmation;
	verdict?: Verdict;
	/** Why it cannot go past the baseline. */
	obstacle?: string;
}

/** As much of a study as the ledger holds. `work` learns what is missing. */
export function study(experiment: Experiment, shape: Shape, work: Work): Report | undefined {
	const design = designOf(experiment, work);
	if (!design) return undefined;
	const textbook = textbookCompetence(design, work);
	const baseline = baselineOf(design, work);
	const report: Report = {
		design,
		baseline,
		competence: textbook && [...ownCompetence(baseline), ...textbook]
	};
	try {
		const discovery = (report.discovery = discoveryOf(design, baseline, work));
		const plan = (report.plan = planOf(design, discovery));
		// A page learns the model's shape only when it has loaded.
		if (!plan || shape.layers === 0) return report;
		const confirmation = confirmationOf(design, { baseline, discovery, plan }, shape, work);
		if (!confirmation || !report.competence) return report;
		const { answers } = design.focus!;
		return {
			...report,
			confirmation,
			verdict: verdictOf(plan, confirmation, answers, atChance(report, answers))
		};
	} catch (error) {
		if (error instanceof InputError) return { ...report, obstacle: error.message };
		throw error;
	}
}

/** Whether the model was checked on these answers and failed. The study's own cases count before ours. */
export function atChance({ competence }: Report, answers: string[]): boolean {
	return competence?.find((each) => sameAnswers(each.answers, answers))?.aboveChance === false;
}

/** The last phase that is whole, with all before it. */
export function reached({ competence, baseline, discovery, confirmation }: Report): Phase {
	const whole = [true, competence, baseline.done, discovery?.done, confirmation, false];
	return PHASES[whole.findIndex((each) => !each) - 1];
}
