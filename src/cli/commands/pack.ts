import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, messageOf } from '$lib/experiment/errors';
import { CATALOGUE, modelRecord, packWarning, totalBytes } from '$lib/model/checkpoint/catalogue';
import { packFiles } from '$lib/model/checkpoint/pack';
import { openCheckpoint } from '$lib/model/model';
import type { Command } from '../command';
import { findModel, MODEL_NAMES } from '../find-model';
import { describeFolder, openFolder } from '../folder';
import { progressBar } from '../progress';
import { contentsOf, writeFiles } from '../write-whole';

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
		const packed = Object.entries(packFiles(entry, files, progressBar(`Packing ${entry.title}`)));
		await writeFiles(target, Object.fromEntries(packed.map(([name, pieces]) => [name, pieces()])));

		const pack = await describeFolder(target);
		console.error(`${packWarning(pack)}\nTo use it: biopsy serve --model ${out}`);
		return { folder: target, ...modelRecord(pack), bytes: totalBytes(pack), exactBytes: totalBytes(entry) };
	}
};

function emptyFolder(out: string | undefined): string {
	if (!out) throw new InputError('Name a new folder with --out, as in --out classroom-model.');
	try {
		if (existsSync(out) && contentsOf(out).length > 0) throw new Error('it is not empty');
	} catch (error) {
		throw new InputError(`Cannot write to ${out} (${messageOf(error)}). Name a new folder with --out.`);
	}
	return resolve(out);
}
