// What the commands that run an experiment have in common.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../lib/experiment/errors';
import type { Experiment } from '../lib/experiment/schema';
import { parseStudyFile, type Earlier } from '../lib/export/study-result';
import { modelRecord, packWarning, type CatalogueEntry } from '../lib/model/checkpoint/catalogue';
import { checkMemory, TAB_BYTES } from '../lib/model/inspect';
import { loadModel, openCheckpoint, type Checkpoint, type Model } from '../lib/model/model';
import { warningsFor } from '../lib/probes/prepare';
import { trialsOf } from '../lib/probes/score';
import { DEFAULT_THREADS, nodeRuntime } from './backend';
import { wholeNumber, type Flags } from './command';
import { findModel } from './find-model';
import { openFolder } from './folder';
import { decodeText } from '../lib/experiment/text';

export { findModel };

export const RUN_FLAGS = ['backend', 'threads'];

export interface Opened {
	experiment: Experiment;
	/** The numbers of a result file. */
	earlier?: Earlier;
	checkpoint: Checkpoint;
	entry: CatalogueEntry;
	folder: string;
	threads: number;
	/** Goes into every result. */
	provenance: {
		model: string;
		revision: string;
		weightsSha256: string;
		precision: string;
		backend: string;
		warnings: string[];
	};
}

/** Finds every mistake in the file before the slow step of loading the weights. */
export async function openExperiment(file: string, flags: Flags): Promise<Opened> {
	const opened = await openFile(file, flags);
	const { cases, answers } = opened.experiment;
	trialsOf(opened.checkpoint, opened.experiment);
	if (new Set(cases.map((item) => JSON.stringify((item.answers ?? answers!).slice(0, 2)))).size > 1) {
		const warning =
			'The cases have different answers, so a mean over them mixes unlike gaps. biopsy run keeps them apart.';
		console.error(`Warning: ${warning}`);
		opened.provenance.warnings.push(warning);
	}
	return opened;
}

/** An experiment or a result, and its model. `revise` may change the experiment first, and `standIn` fills in a file without cases. */
export async function openFile(
	file: string,
	{ backend = 'wasm', ...flags }: Flags,
	revise: (experiment: Experiment) => Experiment = (experiment) => experiment,
	standIn?: Partial<Experiment>
): Promise<Opened> {
	const json = readJsonFile(file);
	const bare = json instanceof Object && 'model' in json && !('cases' in json || 'format' in json);
	const { experiment: written, earlier } = parseStudyFile(bare ? { ...standIn, ...json } : json);
	const experiment = revise(written);
	const threads =
		flags.threads === undefined ? DEFAULT_THREADS : wholeNumber('--threads', flags.threads, 1, 64);
	// A backend that is missing should fail before a download does.
	await nodeRuntime(backend);
	const { entry, folder } = await findModel(experiment.model, dirname(file), {
		backend,
		revision: earlier?.model.id === experiment.model ? String(earlier.model.revision) : undefined
	});
	const checkpoint = await openCheckpoint(openFolder(folder));
	// A folder has not been inspected, and WebAssembly reports a lack of memory as a bare number.
	if (backend === 'wasm') checkMemory(checkpoint.architecture, TAB_BYTES);
	const warnings = [packWarning(entry) ?? [], warningsFor(experiment, checkpoint)].flat();
	for (const warning of warnings) console.error(`Warning: ${warning}`);
	const { revision, weightsSha256, precision } = modelRecord(entry);
	const provenance = { model: experiment.model, revision, weightsSha256, precision, backend, warnings };
	return { experiment, earlier, checkpoint, entry, folder, threads, provenance };
}

export async function load({ checkpoint, provenance, threads }: Opened): Promise<Model> {
	return loadModel(checkpoint, await nodeRuntime(provenance.backend, threads));
}

function readJsonFile(file: string): unknown {
	let bytes: Buffer;
	try {
		bytes = readFileSync(file);
	} catch (error) {
		throw new InputError(`Cannot read ${file} (${messageOf(error)}). Give the path of an experiment file.`);
	}
	const text = decodeText(bytes, file);
	try {
		return JSON.parse(text);
	} catch (error) {
		throw new InputError(`${file} is not valid JSON (${messageOf(error)}). Correct it and try again.`);
	}
}
