// A goal is a step that the user has started. It ends as soon as it would stand for work that they did not ask for.
import * as v from 'valibot';
import { codeHash, digest } from '../results/ledger';
import type { AnalysedModel } from './definition';
import type { Pass } from './pass';

export type Goals = Record<string, 'running' | 'paused'>;

/**
 * Goals by the model that they were set for, since two tabs can have two. They are saved, so that work goes on after a
 * reload.
 */
export const savedGoalsSchema = v.record(v.string(), v.record(v.string(), v.picklist(['running', 'paused'])));
export type SavedGoals = v.InferOutput<typeof savedGoalsSchema>;

/** Other weights, other changes or other code would each mean computing everything again. */
export function goalsKeyOf({ entry, interventions }: AnalysedModel): string {
	return digest([codeHash(), entry.files, interventions]);
}

function keeping(goals: Goals, stays: (step: string) => boolean): Goals {
	return Object.fromEntries(Object.entries(goals).filter(([step]) => stays(step)));
}

/** Those that were set for this model and are not met yet. */
export function openGoals(saved: SavedGoals, pass: Pass): Goals {
	return keeping(
		saved[goalsKeyOf(pass.model)] ?? {},
		(step) => step in pass.analysis.steps && pass.lacks(step)
	);
}

/** A step to which an edit gives new work must be started again, or each keystroke would start minutes of it. */
export function goalsAfterEdit(goals: Goals, before: Pass, after: Pass): Goals {
	const lacking = (pass: Pass, step: string): string[] =>
		pass.stagesTo(step).flatMap(({ missing }) => missing.map(({ key }) => key));
	return keeping(goals, (step) => {
		const known = new Set(lacking(before, step));
		return lacking(after, step).every((key) => known.has(key));
	});
}

/** The goal for whose sake this step is worked on: its own, or one that needs it. */
export function goalBehind(step: string, goals: Goals, pass: Pass): string | undefined {
	return step in goals ? step : Object.keys(goals).find((goal) => pass.needs(goal, step));
}

export function stepsToRun(goals: Goals, pass: Pass): string[] {
	const { automatic } = pass.analysis;
	const unasked = automatic && !goalBehind(automatic, goals, pass) ? [automatic] : [];
	return [...unasked, ...Object.keys(goals).filter((step) => goals[step] === 'running')];
}
