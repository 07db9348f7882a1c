// A folder or a branch can change under its name. This notices when a file no longer gets the weights that it had.
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { digest } from '$lib/app/results/ledger';
import { messageOf } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import { sameModel, type Earlier } from '$lib/features/study';
import { CATALOGUE, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { isCommit } from '$lib/model/checkpoint/hub-name';
import { describeChange, lostRevision, madeWithOf } from '$lib/model/checkpoint/made-with';
import { cacheFolder, readRecord, writeRecords } from './cache';

interface Use {
	/** Absent for an experiment that a program has made, of which no record is kept. */
	file?: string;
	experiment: Experiment;
	/** The file's results, if they are of the model that is asked for. */
	earlier?: Earlier;
	entry: CatalogueEntry;
	folder: string;
}

const firstRunSchema = v.object({ revision: v.string(), files: v.string() });

export async function weightsWarning(use: Use): Promise<string | undefined> {
	const { file = 'the experiment', experiment, earlier, entry } = use;
	const { model } = experiment;
	const warning = (when: string, then: string): string =>
		`${model} has changed since ${file} was ${when} (${describeChange(then, entry)}), so its numbers may ` +
		'differ, and the same heads may do other things.';
	if (earlier) return sameModel(earlier, entry) ? undefined : warning('made', String(earlier.model.revision));

	const lost = lostRevision(experiment, entry);
	const first = lost ? undefined : await otherFirstRevision(use);
	if (!lost && !first) return undefined;
	const field = (revision: string): string => `"madeWith": ${JSON.stringify({ model, revision })}`;
	const accept = `To accept that, give ${use.file ? 'the file' : 'it'} ${field(entry.revision)}.`;
	if (lost) return `${warning('made', lost)} ${accept}`;
	const back = isCommit(first) ? ` To go back, give it ${field(first!)}.` : '';
	return `${warning('first run here', first!)} ${accept}${back}`;
}

/** The revision of the file's first run on this machine, if the model's files were others then. */
async function otherFirstRevision({ file, experiment, entry, folder }: Use): Promise<string | undefined> {
	const { model } = experiment;
	if (!file || CATALOGUE.some(({ id }) => id === model)) return undefined;
	const source = isCommit(entry.revision) ? model : resolve(folder);
	// A file is known by its path, which outlasts an edit, and by its content, which outlasts a copy.
	const paths = [[resolve(file), madeWithOf(experiment)], experiment].map((name) =>
		join(cacheFolder(), '.first-runs', `${digest([source, name])}.json`)
	);
	const records = paths.map((path) => readRecord(path, firstRunSchema, `the weights that ${file} first had`));
	const now = { revision: entry.revision, files: digest(entry.files) };
	const first = records.find(Boolean) ?? now;
	const missing = paths.filter((_, i) => !records[i]);
	// A folder's model needs no cache to run.
	await writeRecords(Object.fromEntries(missing.map((path) => [path, first]))).catch((error) =>
		console.error(`A later change of ${model} will go unnoticed. ${messageOf(error)}`)
	);
	return first.files === now.files ? undefined : first.revision;
}
