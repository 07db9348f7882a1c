// The cache's folder, and the small records in it.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { userCache } from './hub-cache';
import { writeFiles } from './write-whole';

export const OTHER_CACHE = 'set BIOPSY_CACHE to a folder that you can write to';

export function cacheFolder(): string {
	return process.env.BIOPSY_CACHE || join(userCache(), 'bias-biopsy');
}

/** A record that cannot be read is refused: starting afresh could change a model's weights unnoticed. */
export function readRecord<T>(
	path: string,
	schema: v.GenericSchema<unknown, T>,
	about: string
): T | undefined {
	try {
		return v.parse(schema, JSON.parse(readFileSync(path, 'utf8')));
	} catch (error) {
		if (['ENOENT', 'ENOTDIR'].includes(String((error as NodeJS.ErrnoException).code))) return undefined;
		throw new InputError(
			`Cannot read ${path}, which records ${about}. Restore it, or delete it to go on with today’s weights.`
		);
	}
}

/** By path. */
export async function writeRecords(records: Record<string, object>): Promise<void> {
	for (const [path, record] of Object.entries(records))
		await writeFiles(dirname(path), { [basename(path)]: JSON.stringify(record) }, { otherwise: OTHER_CACHE });
}
