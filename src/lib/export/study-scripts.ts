import type { Experiment } from '../experiment/schema';
import { pairOf } from '../probes/study/design';
import type { Report } from '../probes/study/study';
import type { PythonJob } from './python/script';

/** What a study can hand to Python, with our numbers for the script to check itself against. */
export function studyJobs(report: Report, revision: string): Record<string, () => PythonJob> {
	const { design, baseline, plan, confirmation } = report;
	const { model, groups, answers, chat, seed, analysis } = design.experiment;
	const shared = { version: 1 as const, model, chat, seed, analysis: { sweep: analysis?.sweep } };
	const everyCase = (): PythonJob => ({
		experiment: { ...shared, groups, answers, cases: design.rows.map(({ item }) => item), interventions: [] },
		revision,
		tokens: design.rows.map(({ tokens }) => tokens),
		expected: baseline.scored ? design.rows.map((row) => baseline.points.get(row)!.all) : undefined
	});
	if (!plan || !confirmation) return design.rows.length > 0 ? { baseline: everyCase } : {};

	const tested = (): PythonJob => {
		const { points } = confirmation.change;
		const experiment: Experiment = {
			...shared,
			analysis: undefined,
			groups: design.compare,
			answers: design.focus!.answers,
			cases: points.map(({ row }) => ({
				id: row.name,
				template: row.template,
				...pairOf(design, row).cases[0]
			})),
			interventions: plan.interventions
		};
		return {
			experiment,
			revision,
			tokens: points.map(({ row: { tokens } }) => ({
				prompts: design.sides.map((side) => tokens.prompts[side]),
				answers: tokens.answers.slice(0, 2)
			})),
			expected: points.map(({ scores }) => scores),
			controls: confirmation.random.map(({ interventions }) => interventions)
		};
	};
	return { baseline: everyCase, confirmation: tested };
}
