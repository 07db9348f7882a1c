import { sweepSettings } from '$lib/probes/candidates';
import { estimate } from '$lib/probes/estimate';
import { oneOf, type Command } from '../command';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS, type Opened } from '../open';
import { progressBar } from '../progress';
import { prepareSweep, type ReadySweep } from '../sweep/divide';

const METHODS = ['exact', 'gradient'] as const;

export const sweepCommand: Command = {
	summary: 'Print the effect on the gap of masking each head.',
	operands: EXPERIMENT_FILE,
	flags: {
		method: {
			value: METHODS.join('|'),
			about: 'Run the model for each head (the default), or estimate them all from one gradient.'
		},
		...RUN_FLAGS
	},
	example: 'biopsy sweep experiment.json --method gradient',
	async run([file], flags) {
		const method = oneOf('method', flags.method ?? 'exact', METHODS);
		const opened = await openExperiment(file, flags);
		const { experiment, provenance } = opened;
		const run = await (method === 'gradient' ? prepareEstimate(opened) : prepareSweep(opened));
		const start = performance.now();
		const effects = await run(progressBar('Sweeping'));
		const seconds = (performance.now() - start) / 1000;
		return { ...provenance, method, ...sweepSettings(experiment), effects, seconds };
	}
};

async function prepareEstimate(opened: Opened): Promise<ReadySweep> {
	const model = await load(opened);
	return (onProgress) => estimate(model, opened.experiment, onProgress);
}
