import { InputError, quote } from '../../lib/experiment/errors';
import { sweepSettings } from '../../lib/probes/candidates';
import { estimate } from '../../lib/probes/estimate';
import { sweep } from '../../lib/probes/sweep';
import type { Command } from '../command';
import { openExperiment, RUN_FLAGS } from '../open';
import { progressBar } from '../progress';

export const sweepCommand: Command = {
	usage: 'sweep FILE [--method exact|gradient] [--backend wasm|native] [--threads N]',
	summary: 'Print the effect on the gap of zeroing each head, exactly or as a gradient estimate.',
	flags: ['method', ...RUN_FLAGS],
	operands: ['FILE'],
	async run([file], { method = 'exact', ...flags }) {
		if (method !== 'exact' && method !== 'gradient') {
			throw new InputError(`There is no method ${quote(method)}. Use exact or gradient.`);
		}
		const { experiment, model, provenance } = await openExperiment(file, flags);
		const bar = progressBar('Sweeping');
		const start = performance.now();
		const effects =
			method === 'gradient'
				? await estimate(model, experiment, bar)
				: (await sweep(model, { experiment }, ({ progress }) => bar(progress))).effects;
		const seconds = (performance.now() - start) / 1000;
		return { ...provenance, method, ...sweepSettings(experiment), effects, seconds };
	}
};
