import { InputError, quote } from '../../lib/experiment/errors';
import { sweepSettings } from '../../lib/probes/candidates';
import { estimate } from '../../lib/probes/estimate';
import type { Command } from '../command';
import { load, openExperiment, RUN_FLAGS, type Opened } from '../open';
import { progressBar } from '../progress';
import { prepareSweep, type ReadySweep } from '../sweep/divide';

export const sweepCommand: Command = {
	usage: 'sweep FILE [--method exact|gradient] [--backend wasm|native] [--threads N]',
	summary: 'Print the effect on the gap of zeroing each head, exactly or as a gradient estimate.',
	flags: ['method', ...RUN_FLAGS],
	operands: ['FILE'],
	async run([file], { method = 'exact', ...flags }) {
		if (method !== 'exact' && method !== 'gradient') {
			throw new InputError(`There is no method ${quote(method)}. Use exact or gradient.`);
		}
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
