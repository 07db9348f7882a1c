import { createWriteStream, existsSync, readdirSync } from 'node:fs';
import { mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../../lib/experiment/errors';
import { CATALOGUE, modelRecord, packWarning, totalBytes } from '../../lib/model/checkpoint/catalogue';
import { packFiles } from '../../lib/model/checkpoint/pack';
import { openCheckpoint } from '../../lib/model/model';
import type { Command } from '../command';
import { findModel, MODEL_NAMES } from '../find-model';
import { describeFolder, openFolder } from '../folder';
import { progressBar } from '../progress';

export const packCommand: Command = {
	summary: 'Write a model with 8-bit weights: half the download, and slightly different numbers.',
	operands: {},
	flags: {
		out: { value: 'FOLDER', required: true, about: 'A new or empty folder.' },
		model: { value: 'MODEL', about: `The model to pack, if not the default one. ${MODEL_NAMES}` }
	},
	example: 'biopsy pack --out classroom-model',
	async run(_, { model = CATALOGUE[0].id, out }) {
		const target = emptyFolder(out);
		const { entry, folder } = await findModel(model, '.');
		const files = openFolder(folder);
		await openCheckpoint(files);
		await writeFolder(target, packFiles(entry, files, progressBar(`Packing ${entry.title}`)));

		const pack = await describeFolder(target);
		console.error(`${packWarning(pack)}\nTo use it: biopsy serve --model ${out}`);
		return { folder: target, ...modelRecord(pack), bytes: totalBytes(pack), exactBytes: totalBytes(entry) };
	}
};

function emptyFolder(out: string | undefined): string {
	if (!out) throw new InputError('Name a new folder with --out, as in --out classroom-model.');
	try {
		if (existsSync(out) && readdirSync(out).length > 0) throw new Error('it is not empty');
	} catch (error) {
		throw unwritable(out, error);
	}
	return resolve(out);
}

/** The folder gets its name last, so that a pack that was cut short is never taken for one. */
async function writeFolder(target: string, files: ReturnType<typeof packFiles>): Promise<void> {
	const partial = `${target}.${process.pid}.part`;
	try {
		await mkdir(partial, { recursive: true });
		for (const [name, pieces] of Object.entries(files))
			await pipeline(pieces, createWriteStream(join(partial, name)));
		if (existsSync(target)) await rmdir(target);
		await rename(partial, target);
	} catch (error) {
		await rm(partial, { recursive: true, force: true }).catch(() => {});
		throw error instanceof InputError ? error : unwritable(target, error);
	}
}

function unwritable(folder: string, error: unknown): InputError {
	return new InputError(`Cannot write to ${folder} (${messageOf(error)}). Name a new folder with --out.`);
}
