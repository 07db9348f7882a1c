import type { AnalysisDefinition } from '$lib/app/analysis/definition';
import type { Experiment } from '$lib/experiment/schema';
import { repairRecord } from '$lib/features/repair';
import { lacksAnswers } from '$lib/import/table/answers';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { bySpan } from '$lib/probes/trace/route';
import { holdsNoneOut } from './analysis/design';
import { study, type StudyReport, type StudyStep } from './analysis/study';
import { studyFigures } from './figures';
import { resultOf, sameModel } from './files/result';
import { studyJobs } from './files/scripts';
import { studyTables } from './files/tables';
import { NO_STUDY, SAVED_STUDY, type SavedStudy } from './saved-study';

const SCRIPT_TITLES: Record<string, string> = {
	baseline: 'Measure the gap',
	discovery: 'Search the first half',
	confirmation: 'Repeat the held-out test'
};

/** The study's model, if that is not this one. */
export function otherModelOf({ experiment, earlier }: SavedStudy, entry: CatalogueEntry): string | undefined {
	const model = experiment?.model;
	// A result names its weights, which a command may have known by another name than this page does.
	return model === entry.id || (earlier && sameModel(earlier, entry)) ? undefined : model;
}

export const STUDY_ANALYSIS: AnalysisDefinition<SavedStudy, Experiment, StudyReport, StudyStep> = {
	saved: SAVED_STUDY,
	defaults: NO_STUDY,
	steps: {
		check: [],
		competence: ['check'],
		baseline: ['check', 'competence'],
		discover: ['check', 'competence', 'baseline'],
		confirm: ['check', 'competence', 'baseline', 'discover'],
		route: ['check'],
		repair: ['check']
	},
	automatic: 'competence',

	inputOf(state, { entry }) {
		const { experiment } = state;
		// Nothing runs until the user has chosen the model and given the answers.
		return experiment && !otherModelOf(state, entry) && !lacksAnswers(experiment) ? experiment : undefined;
	},
	analyse: (experiment, { layers, heads, dMlp, bidirectional }, work) =>
		study(experiment, { layers, heads, dMlp, bidirectional }, work),

	resultName: 'result.json',
	resultFile: ({ result, entry, backends }) => {
		const { report, exploratory } = result.repair ?? {};
		return {
			...resultOf(result, entry, backends),
			route: result.route && { cases: result.route.rows.length, ...bySpan(result.route.mean) },
			repair: report && { ...repairRecord(report), exploratory }
		};
	},
	figures: ({ result, entry }) => studyFigures({ report: result, model: entry.title }),
	tables: ({ result, entry }) => studyTables(result, entry),
	scripts: ({ result, entry }) =>
		Object.entries(studyJobs(result, entry.revision)).map(([name, job]) => ({
			name,
			title: name === 'discovery' && holdsNoneOut(result.design) ? 'Search the case' : SCRIPT_TITLES[name],
			job
		}))
};
