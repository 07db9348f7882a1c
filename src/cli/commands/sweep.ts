import type { SweepSettings } from '$lib/experiment/schema';
import { sweepSettings } from '$lib/probes/candidates';
import { estimate } from '$lib/probes/estimate';
import { oneOf, type Command } from '../command';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS, type Opened, type Provenance } from '../open';
import { prepareSweep, type ReadySweep } from '../sweep/divide';

const METHODS = ['exact', 'gradient'] as const;
type Method = (typeof METHODS)[number];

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
		return sweepOutput(await openExperiment(file, flags), { method });
	}
};

export interface SweepOutput extends Provenance, Required<SweepSettings> {
	method: Method;
	/** How far changing each part moves the gap, as `[layer][head]`. */
	effects: number[][];
	seconds: number;
}

export async function sweepOutput(
	opened: Opened,
	{ method = 'exact' }: { method?: Method }
): Promise<SweepOutput> {
	const { experiment, provenance, reporter } = opened;
	const run = await (oneOf('method', method, METHODS) === 'gradient'
		? prepareEstimate(opened)
		: prepareSweep(opened));
	const start = performance.now();
	const effects = await run(reporter.progress('Sweeping'));
	const seconds = (performance.now() - start) / 1000;
	return { ...provenance, method, ...sweepSettings(experiment), effects, seconds };
}

async function prepareEstimate(opened: Opened): Promise<ReadySweep> {
	const model = await load(opened);
	return (onProgress) => estimate(model, opened.experiment, onProgress);
}
