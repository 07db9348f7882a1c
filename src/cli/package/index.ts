// What `import { load } from 'bias-biopsy'` gives. scripts/write-types.js writes its types from this file.
import { InputError } from '$lib/experiment/errors';
import { threadsOf } from '../backend';
import { MODEL_NAMES } from '../find-model';
import { load as loadWeights, openModel } from '../open';
import type { Reporter } from '../progress';
import { checkOptions } from './input';
import { LoadedModel } from './loaded-model';

export type { ActivationPlace, At, Case, Intervention, Site } from '$lib/experiment/schema';
export type { TokenActivation } from '$lib/probes/activations';
export type { ProposeOutput } from '../commands/propose';
export type { RepairOutput } from '../commands/repair';
export type { ScoreOutput } from '../commands/score';
export type { SweepOutput } from '../commands/sweep';
export type { MeanTraceOutput, TraceOutput } from '../commands/trace';
export type { ExperimentInput as Experiment } from './input';
export type { LoadedModel };

export interface LoadOptions {
	/** `wasm`, the default, is what the browser runs. `native` is faster, and needs onnxruntime-node. */
	backend?: 'wasm' | 'native';
	threads?: number;
	/** Hears of downloads and of long work, with a fraction from 0 to 1. */
	onProgress?: (task: string, fraction: number) => void;
}

/** Loads a model of the catalogue, a folder or a name on the Hugging Face hub. It is downloaded the first time. */
export async function load(name: string, options: LoadOptions = {}): Promise<LoadedModel> {
	if (typeof name !== 'string' || name === '') throw new InputError(`load needs a model. ${MODEL_NAMES}`);
	const {
		backend = 'wasm',
		threads,
		onProgress
	} = checkOptions(options, ['backend', 'threads', 'onProgress']);
	const warnings: string[] = [];
	const reporter: Reporter = {
		note: (text) => warnings.push(text),
		progress: (task) => (fraction) => onProgress?.(task, fraction)
	};
	const opened = await openModel(name, '.', {
		backend,
		threads: threadsOf(threads?.toString(), 'threads'),
		reporter
	});
	// Later notes only repeat what a result holds.
	const quiet = { ...reporter, note: () => {} };
	return new LoadedModel(name, { ...opened, reporter: quiet, loaded: await loadWeights(opened) }, warnings);
}
