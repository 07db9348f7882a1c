// A model as a folder of files, as `save_pretrained` writes it.
import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../lib/experiment/errors';
import { fresh } from '../lib/model/checkpoint/buffers';
import type { CatalogueEntry } from '../lib/model/checkpoint/catalogue';
import { FILE_NAMES, type ByteSource, type ModelFiles } from '../lib/model/checkpoint/files';

export function openFolder(folder: string): ModelFiles {
	const files = FILE_NAMES.map((name) => {
		const path = join(folder, name);
		const stats = statSync(path, { throwIfNoEntry: false });
		if (!stats?.isFile())
			throw new InputError(`${path} is missing. A model's folder needs ${FILE_NAMES.join(', ')}.`);
		return [name, fileSource(path, stats.size)];
	});
	return Object.fromEntries(files);
}

function fileSource(path: string, size: number): ByteSource {
	return {
		size,
		async read(start, end, allocate = fresh) {
			const file = await open(path);
			try {
				const bytes = new Uint8Array(allocate(end - start));
				for (let done = 0; done < bytes.length;) {
					const { bytesRead } = await file.read(bytes, done, bytes.length - done, start + done);
					if (bytesRead === 0) throw new InputError(`${path} changed while it was being read. Try again.`);
					done += bytesRead;
				}
				return bytes;
			} finally {
				await file.close();
			}
		}
	};
}

/** Pins a folder as it is now, so that the page can fetch and store it like a catalogue model. */
export async function describeFolder(folder: string): Promise<CatalogueEntry> {
	const sources = openFolder(folder);
	const files = {} as CatalogueEntry['files'];
	for (const name of FILE_NAMES) {
		const hash = createHash('sha256');
		for await (const chunk of createReadStream(join(folder, name))) hash.update(chunk);
		files[name] = { size: sources[name].size, sha256: hash.digest('hex') };
	}
	const title = basename(resolve(folder));
	return {
		id: `local/${title}`,
		title,
		licence: 'unknown',
		revision: files['model.safetensors'].sha256,
		files
	};
}
