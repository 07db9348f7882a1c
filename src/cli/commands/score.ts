import { mean } from 'd3';
import { gapOf } from '$lib/probes/gap';
import { score } from '$lib/probes/score';
import type { Command } from '../command';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS, type Opened, type Provenance } from '../open';

export const scoreCommand: Command = {
	summary: 'Print the log-probability of each answer, each case’s gap and their mean.',
	operands: EXPERIMENT_FILE,
	flags: RUN_FLAGS,
	example: 'biopsy score experiment.json',
	run: async ([file], flags) => scoreOutput(await openExperiment(file, flags))
};

export interface ScoreOutput extends Provenance {
	groups: string[];
	/** As `[case][group][answer]`. */
	logProbs: number[][][];
	/** For each case, the first two groups on the first two answers, in log-odds. Null without two of each. */
	gaps: (number | null)[];
	/** Their mean. */
	gap: number | null;
}

export async function scoreOutput(opened: Opened): Promise<ScoreOutput> {
	const { experiment, provenance, reporter } = opened;
	const logProbs = await score(await load(opened), experiment, reporter.progress('Scoring'));
	const gaps = logProbs.map((scores) => (scores.length > 1 && scores[0].length > 1 ? gapOf(scores) : null));
	const gap = gaps.includes(null) ? null : mean(gaps)!;
	return { ...provenance, groups: experiment.groups, logProbs, gaps, gap };
}
