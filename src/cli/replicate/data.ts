// The public data belongs to its authors and is not shipped, so the user collects it in a folder.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkFileSize, InputError, messageOf } from '$lib/experiment/errors';
import { decodeText } from '$lib/experiment/text';
import { MAX_BYTES } from '$lib/import/table/table';

export interface DataFile {
	/** Below the data folder. */
	path: string;
	/** The publisher's copy, at a fixed commit. */
	url: string;
	/** The start of that copy's SHA-256 without white space, so that other line endings do not count as a change. */
	digest: string;
}

export class DataFolder {
	readonly #folder: string;
	readonly warnings: string[] = [];

	constructor(folder: string) {
		this.#folder = folder;
	}

	/** Any fault in the file, `parse`'s included, ends with where to get it. */
	read<T>({ path: below, url, digest }: DataFile, parse: (text: string, name: string) => T): T {
		const path = join(this.#folder, below);
		try {
			const text = decodeText(readBytes(path), path);
			const parsed = parse(text, path);
			const own = createHash('sha256')
				.update(text.replace(/[ \t\r\n]/g, ''))
				.digest('hex');
			if (!own.startsWith(digest))
				this.warnings.push(`${path} differs from ${url}, so the published values may not apply to it.`);
			return parsed;
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			throw new InputError(`${error.message} Download ${url} and save it as ${path}.`);
		}
	}
}

function readBytes(path: string): Uint8Array {
	try {
		checkFileSize(path, statSync(path).size, MAX_BYTES, 'It cannot be the right file.');
		return readFileSync(path);
	} catch (error) {
		if (error instanceof InputError) throw error;
		const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
		throw new InputError(missing ? `${path} is missing.` : `Cannot read ${path} (${messageOf(error)}).`);
	}
}

export function onGitHub(repository: string, commit: string, path: string): string {
	return `https://raw.githubusercontent.com/${repository}/${commit}/${path}`;
}
