// What can be known of a model before its weights are downloaded.
import { InputError } from '$lib/experiment/errors';
import type { Architecture } from './architecture';
import { readJson, type ModelFiles } from './checkpoint/files';
import { lacks, neededFiles } from './checkpoint/listing';
import { openTensors } from './checkpoint/safetensors';
import { elementsIn } from './checkpoint/shape';
import { mapWeights } from './checkpoint/weights';
import { weightSpecs } from './engine/network';
import { readConfig } from './families';

/** WebAssembly addresses 4 GB, in a tab and in the command line's wasm backend alike. */
export const TAB_BYTES = 4e9;
/** The page and the cache of activations: SmolLM2-135M's tab less its weights (docs/performance.md). */
const WORKING_BYTES = 6e8;

export interface Inspection {
	architecture: Architecture;
	/** The files to download, out of those offered. */
	names: string[];
	downloadBytes: number;
	parameters: number;
	/** An estimate for the whole tab while it works on WASM, which holds the weights as the files have them. */
	memoryBytes: number;
}

/**
 * Reads only the config, the shard index and the safetensors headers, in a few small ranges. Refuses whatever
 * loading would refuse about them, and a model that needs more than `maxMemoryBytes`.
 */
export async function inspect(offered: ModelFiles, maxMemoryBytes: number = TAB_BYTES): Promise<Inspection> {
	if (!offered['config.json']) throw lacks('config.json');
	const { family, architecture: configured } = readConfig(await readJson(offered, 'config.json'));
	// From the config alone, so that a model of a hundred shards is refused without a request for each.
	checkMemory(configured, maxMemoryBytes);
	const names = await neededFiles(offered);
	const { architecture } = mapWeights(family, configured, await openTensors(offered), weightSpecs);
	const downloadBytes = names.reduce((sum, name) => sum + offered[name].size, 0);
	const parameters = checkMemory(architecture, maxMemoryBytes);
	return { architecture, names, downloadBytes, parameters, memoryBytes: WORKING_BYTES + downloadBytes };
}

/** Refuses a model that would not fit on every backend, and gives the number of its parameters. */
export function checkMemory(architecture: Architecture, maxMemoryBytes: number): number {
	const { vocabulary, dModel, tied } = architecture;
	const parameters = weightSpecs(architecture).reduce((sum, { shape }) => sum + elementsIn(shape), 0);
	// onnxruntime holds all but the embedding as float32. Both tables also stay as stored, usually in two bytes.
	const table = vocabulary * dModel;
	const memoryBytes = WORKING_BYTES + 4 * parameters + (tied ? 2 * table : 0);
	if (memoryBytes > maxMemoryBytes) {
		const gb = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
		const way =
			maxMemoryBytes === TAB_BYTES
				? 'Choose one of up to about 700 million, or run it on the command line with --backend native.'
				: 'Choose a smaller one.';
		throw new InputError(
			`This model is too large: its ${Math.round(parameters / 1e6).toLocaleString('en')} million parameters ` +
				`need up to ${gb(memoryBytes)} of memory, and ${gb(maxMemoryBytes)} can be used. ${way}`
		);
	}
	return parameters;
}
