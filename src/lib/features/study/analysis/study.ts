import type { Work } from '$lib/app/analysis/work';
import { InputError } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import { baselineOf, type Baseline } from './baseline';
import { ownCompetence, sameAnswers, textbookCompetence, type Competence } from './competence';
import {
	confirmationOf,
	controlsOf,
	planOf,
	type Confirmation,
	type TestPlan,
	type Shape
} from './confirmation';
import { designOf, type Design } from './design';
import { discoveryOf, type Discovery } from './discovery';
import { studyRepairOf, type StudyRepair } from './repair';
import { studyRouteOf, type StudyRoute } from './route';
import { verdictNumbersOf, studyVerdictOf, type StudyVerdict, type VerdictNumbers } from './verdict';

/** Each needs those before it. */
export const PHASES = ['check', 'competence', 'baseline', 'discover', 'confirm'] as const;
export type StudyPhase = (typeof PHASES)[number];
/** A route and a repair need only the cases, and their numbers are no part of a rerun. */
export type StudyStep = StudyPhase | 'route' | 'repair';

export function reaches(goal: StudyPhase, phase: string): boolean {
	return PHASES.indexOf(phase as StudyPhase) <= PHASES.indexOf(goal);
}

export interface StudyReport {
	design: Design;
	competence?: Competence[];
	baseline: Baseline;
	discovery?: Discovery;
	plan?: TestPlan;
	/** How many different random sets the plan can have, which may be fewer than were asked for. */
	rivals?: number;
	confirmation?: Confirmation;
	verdict?: StudyVerdict;
	/** Why it cannot go past the baseline. */
	obstacle?: string;
	route?: StudyRoute;
	repair?: StudyRepair;
}

/** As much of a study as the ledger holds. `work` learns what is missing. */
export function study(experiment: Experiment, shape: Shape, work: Work): StudyReport | undefined {
	const design = designOf(experiment, shape.bidirectional ?? false, work);
	return (
		design && {
			...phasesOf(design, shape, work),
			route: work.apart('route', () => studyRouteOf(design, work)),
			repair: studyRepairOf(design, shape, work)
		}
	);
}

function phasesOf(design: Design, shape: Shape, work: Work): StudyReport {
	const textbook = textbookCompetence(design, work);
	const baseline = baselineOf(design, work);
	const report: StudyReport = {
		design,
		baseline,
		competence: textbook && [...ownCompetence(baseline), ...textbook]
	};
	try {
		const discovery = (report.discovery = discoveryOf(design, baseline, work));
		const plan = (report.plan = planOf(design, discovery, shape));
		// A page learns the model's shape only when it has loaded.
		const lacksNeurons = !shape.dMlp && plan?.interventions.some(({ neuron }) => neuron !== undefined);
		if (!plan || shape.layers === 0 || lacksNeurons) return report;
		report.rivals = controlsOf(design, plan, shape).sets.length;
		const confirmation = confirmationOf(design, { baseline, discovery, plan }, shape, work);
		if (!confirmation || !report.competence) return report;
		return { ...report, confirmation, verdict: verdictOn(report, verdictNumbersOf(confirmation)) };
	} catch (error) {
		if (error instanceof InputError) return { ...report, obstacle: error.message };
		throw error;
	}
}

/** What these numbers say of the report's plan. */
export function verdictOn(report: StudyReport, numbers: VerdictNumbers): StudyVerdict {
	const { answers } = report.design.focus!;
	return studyVerdictOf(report.plan!, numbers, answers, isCompetent(report, answers));
}

/** Undefined if the model was not checked on these answers. The study's own cases count before ours. */
export function isCompetent({ competence }: StudyReport, answers: string[]): boolean | undefined {
	return competence?.find((each) => sameAnswers(each.answers, answers))?.aboveChance;
}

/** The last phase that is whole, with all before it. */
export function reached({ competence, baseline, discovery, confirmation }: StudyReport): StudyPhase {
	const whole = [true, competence, baseline.done, discovery?.done, confirmation, false];
	return PHASES[whole.findIndex((each) => !each) - 1];
}
