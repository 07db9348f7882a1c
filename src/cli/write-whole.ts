// How every command writes: whole files or none. They are made in a hidden folder, and then moved to their places.
import { accessSync, constants, existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { mkdir, open, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError, messageOf } from '$lib/experiment/errors';
import { isAbandoned, ownerMark } from './partial';

const STAGING = /^\.biopsy\.([\w-]+)\.part$/;

export interface WriteOptions {
	/** Files and folders of `folder` that go once the new ones are whole. */
	remove?: string[];
	/** The second way out of a failure, after freeing space. */
	otherwise?: string;
}

export function unwritable(path: string, error: unknown, otherwise = 'give another --out'): InputError {
	return new InputError(`Cannot write to ${path} (${messageOf(error)}). Free some space, or ${otherwise}.`);
}

/** What a folder holds, apart from the files of a write that is under way or was killed. */
export function contentsOf(folder: string): string[] {
	return readdirSync(folder).filter((name) => !STAGING.test(name));
}

/** `fill` writes into the folder that it is given. If it fails, as on a full disk, `folder` stays as it was. */
export async function writeWhole(
	folder: string,
	fill: (staging: string) => Promise<void>,
	{ remove = [], otherwise }: WriteOptions = {}
): Promise<void> {
	const isNew = !existsSync(folder);
	// Inside the folder, because a file can be renamed only within one disk.
	const staging = resolve(folder, `.biopsy.${ownerMark()}.part`);
	try {
		if (!isNew) removeAbandoned(folder);
		await mkdir(staging, { recursive: true });
		await fill(staging);
		const names = readdirSync(staging, { recursive: true, encoding: 'utf8' }).filter((name) =>
			statSync(join(staging, name)).isFile()
		);
		for (const name of names) {
			checkReplaceable(join(folder, name));
			// Some file systems report a full disk only now.
			const file = await open(join(staging, name), 'r+');
			await file.sync().finally(() => file.close());
		}
		for (const name of remove) rmSync(join(folder, name), { recursive: true, force: true });
		for (const name of names) await mkdir(dirname(join(folder, name)), { recursive: true });
		for (const name of names) renameSync(join(staging, name), join(folder, name));
		await rm(staging, { recursive: true });
	} catch (error) {
		await rm(staging, { recursive: true, force: true }).catch(() => {});
		if (isNew) await rmdir(folder).catch(() => {});
		throw error instanceof InputError ? error : unwritable(folder, error, otherwise);
	}
}

export function writeFiles(
	folder: string,
	files: Record<string, Parameters<typeof writeFile>[1]>,
	options?: WriteOptions
): Promise<void> {
	const fill = async (staging: string): Promise<void> => {
		for (const [name, content] of Object.entries(files)) await writeFile(join(staging, name), content);
	};
	return writeWhole(folder, fill, options);
}

/** A rename would replace a file that its owner has made read-only, and would fail halfway at a folder. */
function checkReplaceable(path: string): void {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (stats?.isDirectory()) throw new Error(`${path} is a folder`);
	if (stats) accessSync(path, constants.W_OK);
}

function removeAbandoned(folder: string): void {
	for (const name of readdirSync(folder)) {
		const [path, mark] = [join(folder, name), STAGING.exec(name)?.[1]];
		const stats = mark && statSync(path, { throwIfNoEntry: false });
		if (stats && isAbandoned(mark, stats)) rmSync(path, { recursive: true, force: true });
	}
}
