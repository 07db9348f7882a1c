// The search on the playground's case. A study runs the same one as a step of its own.
import * as v from 'valibot';
import type { AnalysisDefinition } from '$lib/app/analysis/definition';
import { resultHeader } from '$lib/app/analysis/result-file';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { othersExperiment, othersOf } from '$lib/app/session/others';
import { experimentSchema, type Experiment } from '$lib/experiment/schema';
import { repairInputOf, type RepairInput } from './analysis/halves';
import { repairOf, type RepairReport } from './analysis/repair';
import { repairRecord } from './files/result';

export interface SavedRepair {
	/** The playground's case, and then those on which it is checked. */
	experiment?: Experiment;
	/** Whether those are its retellings. */
	retold?: boolean;
}

export function repairQuestionOf(draft: Draft): SavedRepair {
	const own = pairExperiment(draft);
	const cases = [...own.cases, ...othersExperiment(draft).cases];
	return {
		experiment: { ...own, cases, checks: draft.checks },
		retold: othersOf(draft).source === 'retellings'
	};
}

export const REPAIR_ANALYSIS: AnalysisDefinition<SavedRepair, RepairInput, RepairReport, 'repair'> = {
	saved: {
		kind: 'repair',
		version: 1,
		schema: v.object({ experiment: v.optional(experimentSchema), retold: v.optional(v.boolean()) }),
		large: true,
		title: 'your search for a repair',
		pages: ['/']
	},
	defaults: {},
	steps: { repair: [] },
	inputOf({ experiment, retold }, { entry }) {
		if (experiment?.model !== entry.id) return undefined;
		if (retold) return repairInputOf(experiment, []);
		// The case on screen is in the fitting half, as its answers were chosen by looking at it.
		const [cases, heldOut] = [0, 1].map((half) => experiment.cases.filter((_, i) => i % 2 === half));
		return repairInputOf({ ...experiment, cases }, heldOut);
	},
	analyse: repairOf,
	resultFile: (outcome) => ({
		...resultHeader('bias-biopsy repair', outcome),
		...repairRecord(outcome.result)
	})
};
