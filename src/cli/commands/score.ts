import { mean } from 'd3';
import { gapOf } from '$lib/probes/gap';
import { score } from '$lib/probes/score';
import type { Command } from '../command';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS } from '../open';
import { progressBar } from '../progress';

export const scoreCommand: Command = {
	summary: 'Print the log-probability of each answer, and the gap.',
	operands: EXPERIMENT_FILE,
	flags: RUN_FLAGS,
	example: 'biopsy score experiment.json',
	async run([file], flags) {
		const opened = await openExperiment(file, flags);
		const { experiment, provenance } = opened;
		const logProbs = await score(await load(opened), experiment, progressBar('Scoring'));
		const hasGap = logProbs.every((scores) => scores.length > 1 && scores[0].length > 1);
		return { ...provenance, groups: experiment.groups, logProbs, gap: hasGap ? mean(logProbs, gapOf) : null };
	}
};
