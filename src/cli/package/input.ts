// Checks what a program hands to the library, as commander and `openFile` do for a command.
import { resolve } from 'node:path';
import { InputError, messageOf, quote } from '$lib/experiment/errors';
import type { parseExperiment } from '$lib/experiment/parse';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { parseStudyFile } from '$lib/features/study';
import type { OpenedModel } from '../open';

/** What an experiment file holds. */
export interface ExperimentInput extends Omit<Experiment, 'version' | 'model' | 'interventions'> {
	/** Must be 1. */
	version: number;
	/** The loaded model, if this is left out. Another one is refused. */
	model?: string;
	interventions?: Intervention[];
}

export function checkOptions<T extends object>(options: T, names: string[]): T {
	const known = names.length > 0 ? `Use: ${names.join(', ')}.` : 'This call takes none.';
	if (typeof options !== 'object' || options === null)
		throw new InputError(`Options are an object. ${known}`);
	const unknown = Object.keys(options).find((name) => !names.includes(name));
	if (unknown !== undefined) throw new InputError(`There is no option ${quote(unknown)}. ${known}`);
	return options;
}

/** As it would be after a trip through a file, and so also safe from the caller's later changes. */
export function asJson<T>(value: T): T {
	try {
		return JSON.parse(JSON.stringify(value) ?? 'null');
	} catch (error) {
		throw new InputError(`This cannot be written as JSON (${messageOf(error)}). Give plain data.`);
	}
}

/** `name` is what the model was loaded by. */
export function readInput(
	input: unknown,
	parse: typeof parseExperiment,
	name: string,
	{ entry, folder }: OpenedModel
): ReturnType<typeof parseStudyFile> {
	const json = asJson(input);
	const isObject = json instanceof Object && !Array.isArray(json);
	const read = parseStudyFile(isObject ? { model: name, ...json } : json, parse);
	const { model } = read.experiment;
	if (model === name || model === entry.id || resolve(model) === folder) return read;
	throw new InputError(
		`This experiment is for ${quote(model)}, but ${quote(name)} is loaded. Load that model, or leave "model" out.`
	);
}
