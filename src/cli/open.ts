// What the commands that run an experiment have in common.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '$lib/experiment/errors';
import { parseExperiment, parseUnanswered } from '$lib/experiment/parse';
import type { Experiment } from '$lib/experiment/schema';
import { decodeText } from '$lib/experiment/text';
import { parseStudyFile, type Earlier } from '$lib/features/study';
import { modelRecord, packWarning, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { madeWithOf } from '$lib/model/checkpoint/made-with';
import { checkWasmMemory, storedBytes } from '$lib/model/memory';
import { loadModel, openCheckpoint, type Checkpoint, type Model } from '$lib/model/model';
import { MAX_THREADS } from '$lib/model/backends/backend';
import { trialsOf } from '$lib/probes/trial/trial';
import { warningsFor } from '$lib/probes/trial/warnings';
import { BACKENDS, nodeBackend, threadsOf } from './backend';
import type { Flags } from './command';
import { findModel, type Wishes } from './find-model';
import { openFolder } from './folder';
import { TERMINAL, type Reporter } from './progress';
import { weightsWarning } from './weights-warning';

export const EXPERIMENT_FILE = {
	FILE: 'An experiment file, such as "biopsy cases" and "biopsy import" print.'
};

export const RUN_FLAGS = {
	backend: {
		value: BACKENDS.join('|'),
		about: 'wasm, the default, is what the browser runs. native is faster.'
	},
	threads: { value: 'N', about: `Default: one for each core, up to ${MAX_THREADS}.` }
};

/** A model whose files are here and have been checked. */
export interface OpenedModel {
	checkpoint: Checkpoint;
	entry: CatalogueEntry;
	folder: string;
	backend: string;
	threads: number;
	reporter: Reporter;
	/** The library keeps its weights loaded from one experiment to the next. */
	loaded?: Model;
}

/** What produced a result. */
export interface Provenance {
	model: string;
	revision: string;
	weightsSha256: string;
	precision: string;
	backend: string;
	/** What is allowed but seldom meant. */
	warnings: string[];
}

export interface Opened extends OpenedModel {
	experiment: Experiment;
	/** The numbers of a result file. */
	earlier?: Earlier;
	/** Goes into every result. */
	provenance: Provenance;
}

export async function openExperiment(file: string, flags: Flags): Promise<Opened> {
	return checkCases(await openFile(file, flags));
}

/** Finds every mistake in the experiment before the slow step of loading the weights. */
export function checkCases(opened: Opened): Opened {
	const { cases, answers } = opened.experiment;
	trialsOf(opened.checkpoint, opened.experiment);
	if (new Set(cases.map((item) => JSON.stringify((item.answers ?? answers!).slice(0, 2)))).size > 1) {
		const warning =
			'The cases have different answers, so a mean over them mixes unlike gaps. biopsy run keeps them apart.';
		opened.reporter.note(`Warning: ${warning}`);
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
	// A command that brings its own cases needs no answers either.
	const parse = standIn ? parseUnanswered : parseExperiment;
	const { experiment: written, earlier } = parseStudyFile(bare ? { ...standIn, ...json } : json, parse);
	const experiment = revise(written);
	const own = earlier?.model.id === experiment.model ? earlier : undefined;
	const model = await openModel(experiment.model, dirname(file), {
		backend,
		threads: threadsOf(flags.threads),
		reporter: TERMINAL,
		revision: own ? String(own.model.revision) : madeWithOf(experiment)?.revision
	});
	return { ...(await withExperiment(model, { file, experiment, earlier: own })), earlier };
}

export async function openModel(
	name: string,
	base: string,
	wishes: Wishes & Pick<OpenedModel, 'backend' | 'threads' | 'reporter'>
): Promise<OpenedModel> {
	const { backend, threads, reporter } = wishes;
	// A backend that is missing should fail before a download does.
	await nodeBackend(backend);
	const { entry, folder } = await findModel(name, base, wishes);
	const checkpoint = await openCheckpoint(openFolder(folder));
	// A folder has not been inspected, and WebAssembly reports a lack of memory as a bare number.
	if (backend === 'wasm') checkWasmMemory(checkpoint.architecture, storedBytes(checkpoint.weights));
	return { checkpoint, entry, folder, backend, threads, reporter };
}

export async function withExperiment(
	model: OpenedModel,
	source: { file?: string; experiment: Experiment; earlier?: Earlier }
): Promise<Opened> {
	const { checkpoint, entry, folder, backend, reporter } = model;
	const { experiment } = source;
	const changed = await weightsWarning({ ...source, entry, folder });
	const warnings = [changed ?? [], packWarning(entry) ?? [], warningsFor(experiment, checkpoint)].flat();
	for (const warning of warnings) reporter.note(`Warning: ${warning}`);
	const { revision, weightsSha256, precision } = modelRecord(entry);
	const provenance = { model: experiment.model, revision, weightsSha256, precision, backend, warnings };
	return { ...model, experiment, provenance };
}

export async function load({ loaded, checkpoint, backend, threads }: OpenedModel): Promise<Model> {
	return loaded ?? loadModel(checkpoint, await nodeBackend(backend, threads));
}

export function readJsonFile(file: string, kind = 'an experiment'): unknown {
	let bytes: Buffer;
	try {
		bytes = readFileSync(file);
	} catch (error) {
		const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[
			String((error as NodeJS.ErrnoException).code)
		];
		throw new InputError(
			`Cannot read ${file} (${cause ?? messageOf(error)}). Give the path of ${kind} file.`
		);
	}
	if (/\.(csv|tsv|xlsx)$/i.test(file))
		throw new InputError(
			`${file} is a table. Make an experiment of it first: biopsy import ${file} > experiment.json`
		);
	const text = decodeText(bytes, file);
	// What a command that failed leaves behind when its output is redirected.
	if (text.trim() === '')
		throw new InputError(`${file} is empty. Run the command that should have written it again.`);
	try {
		return JSON.parse(text);
	} catch (error) {
		throw new InputError(`${file} is not valid JSON (${messageOf(error)}). Correct it and try again.`);
	}
}
