import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { basename, resolve } from 'node:path';
import { InputError, messageOf, quote } from '$lib/experiment/errors';
import { CATALOGUE, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { isCommit } from '$lib/model/checkpoint/hub-name';
import { DownloadError } from '$lib/model/checkpoint/hub-request';
import { describeFolder } from './folder';
import { cachedSnapshot } from './hub-cache';
import { TERMINAL, type Reporter } from './progress';
import { fetchModel, hubEntry, hubNameOf } from './store';

/** For help. */
export const MODEL_NAMES = 'Give a name on the Hugging Face hub, or a folder.';

export interface Wishes {
	/** That of the result that is being rerun, or the one that the experiment was made with. */
	revision?: string;
	/** A model too large for it is refused before it is downloaded. By default, what a tab runs. */
	backend?: string;
	reporter?: Reporter;
}

/** A catalogue name, else a folder below `base` or the working directory, else a name on the hub. Nothing is downloaded. */
export async function nameModel(
	name: string,
	base: string,
	{ revision, backend, reporter = TERMINAL }: Wishes = {}
): Promise<{ entry: CatalogueEntry; folder?: string }> {
	const listed = CATALOGUE.some(({ id }) => id === name);
	const folder = listed ? undefined : [resolve(base, name), resolve(name)].find((path) => existsSync(path));
	if (folder) return { entry: await describeFolder(folder), folder };
	// Paths that no hub name looks like. `local/` is how a page names a folder.
	if (/^([./~]|local\/)|\\|^[^:@.]+\/[^@]+\/./.test(name)) {
		const ids = CATALOGUE.map(({ id }) => id).join(', ');
		throw new InputError(
			`There is no folder ${quote(name)}. Give a model's folder, a name on the hub, or one of: ${ids}.`
		);
	}
	const maxMemoryBytes = backend === 'native' ? totalmem() : undefined;
	const commit = isCommit(revision) ? revision : undefined;
	try {
		return { entry: await hubEntry(name, maxMemoryBytes, commit, reporter) };
	} catch (error) {
		if (!(error instanceof DownloadError)) throw error;
		const sought = hubNameOf(name, commit);
		const snapshot = await cachedSnapshot(sought);
		if (snapshot) {
			// It may have been edited, or come from a mirror with hashes of its own. Results must not claim the commit.
			const entry = await describeFolder(snapshot, basename(sought.id));
			reporter.note(
				`The hub did not list ${sought.id}, and the files in ${snapshot} do not have the hashes that they are ` +
					`stored under. They are opened as a folder, and results name them ${entry.id}.`
			);
			return { entry, folder: snapshot };
		}
		throw new InputError(
			`${quote(name)} is neither in the catalogue nor a folder, so the hub was asked. ${messageOf(error)}`
		);
	}
}

/** The same, with the model's files on this machine. */
export async function findModel(
	name: string,
	base: string,
	wishes?: Wishes
): Promise<{ entry: CatalogueEntry; folder: string }> {
	const { entry, folder } = await nameModel(name, base, wishes);
	return { entry, folder: folder ?? (await fetchModel(entry, undefined, wishes?.reporter)) };
}

/** What an exported script loads. It may be run from anywhere, so a folder goes in by its full path. */
export function scriptModel({ entry, folder }: { entry: CatalogueEntry; folder: string }): string {
	return isCommit(entry.revision) ? entry.id : folder;
}
