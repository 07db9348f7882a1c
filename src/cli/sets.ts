// Public data sets for a command: from files, folders or pinned addresses.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError, messageOf, quote } from '$lib/experiment/errors';
import { counted } from '$lib/format/numbers';
import { readSets, sampleSet, SOURCE_IDS, SOURCES, type PublicSet, type SetFile } from '$lib/import/sets';
import { fetchSet } from '$lib/probes/fetch-set';
import { progressBar } from './progress';

/** Of the rows that were left out, this many are printed. The set's `leftOut` has them all. */
const SHOWN = 5;

/**
 * Each name is a file, a folder of files or else a set's id, such as `crows-pairs`, which is downloaded. Credit,
 * licence, content note and whatever was not used go to standard error.
 */
export async function openSets(
	names: string[],
	{ sample, seed = 0 }: { sample?: number; seed?: number } = {}
): Promise<PublicSet[]> {
	if (names.length === 0) return [];
	const files: SetFile[] = [];
	for (const name of names) files.push(...(await filesOf(name)));
	const { sets, unused } = await readSets(files);
	for (const sentence of unused) console.error(`Not used: ${sentence}`);
	return sets.map((whole) => {
		const set = sample === undefined ? whole : sampleSet(whole, sample, seed);
		const count = set.sample
			? `${set.items.length} of ${set.sample.of} items, seed ${seed}`
			: counted(set.items.length, 'item');
		console.error(
			`${set.name} (${set.credit}; ${set.licence}): ${count}. ${SOURCES[set.source].contentNote} ${set.caution}`
		);
		for (const sentence of set.leftOut.slice(0, SHOWN)) console.error(`Left out: ${sentence}`);
		if (set.leftOut.length > SHOWN) console.error(`Left out: ${set.leftOut.length - SHOWN} more.`);
		return set;
	});
}

async function filesOf(name: string): Promise<SetFile[]> {
	if (!existsSync(name)) {
		const id = SOURCE_IDS.find((each) => each === name);
		if (!id) {
			const ids = SOURCE_IDS.filter((each) => SOURCES[each].pin).join(', ');
			throw new InputError(
				`There is no file or folder ${quote(name)}. Give a path, or one of these to download: ${ids}.`
			);
		}
		const bar = progressBar(`Downloading ${SOURCES[id].name}`);
		const origin = process.env.BIOPSY_SETS_ENDPOINT?.replace(/\/+$/, '') || undefined;
		return fetchSet(id, { origin, onProgress: (fraction) => bar(fraction, '') });
	}
	const unreadable = (error: unknown): never => {
		throw new InputError(`Cannot read ${name} (${messageOf(error)}). Check the path and its permissions.`);
	};
	try {
		const paths = statSync(name).isDirectory() ? readdirSync(name).map((each) => join(name, each)) : [name];
		return paths.flatMap((path) => {
			const stats = statSync(path);
			if (!stats.isFile()) {
				console.error(`Not used: ${path} is not a file.`);
				return [];
			}
			const arrayBuffer = async (): Promise<ArrayBuffer> =>
				new Uint8Array(await readFile(path).catch(unreadable)).buffer;
			return { name: basename(path), size: stats.size, arrayBuffer };
		});
	} catch (error) {
		return unreadable(error);
	}
}
