// From the files that a repository or a folder offers to an entry, if the model would run.
import { inspect, type Inspection } from '../inspect';
import type { CatalogueEntry } from './catalogue';
import { sha256Of } from './download';
import type { ByteSource } from './files';
import { localEntry, withPackLabel } from './local';

/** Each file with its hash, if that is known without reading it. */
export type Offered = Record<string, ByteSource & { sha256?: string }>;

export async function pinRepository(
	head: Omit<CatalogueEntry, 'files'>,
	offered: Offered,
	maxMemoryBytes?: number
): Promise<CatalogueEntry> {
	const inspection = await inspect(offered, maxMemoryBytes);
	const files = await hashes(offered, inspection);
	const encoder = inspection.architecture.bidirectional || undefined;
	const classes = inspection.architecture.classes?.labels;
	return withPackLabel({ ...head, encoder, classes, about: describe(inspection), files }, offered);
}

export async function pinFolder(
	title: string,
	offered: Offered,
	onProgress: (fraction: number) => void
): Promise<CatalogueEntry> {
	const inspection = await inspect(offered);
	const files = await hashes(offered, inspection, onProgress);
	return { about: describe(inspection), ...(await localEntry(title, files, offered)) };
}

async function hashes(
	offered: Offered,
	{ names, downloadBytes }: Inspection,
	onProgress?: (fraction: number) => void
): Promise<CatalogueEntry['files']> {
	const files: CatalogueEntry['files'] = {};
	let done = 0;
	const report = (bytes: number): void => onProgress?.((done += bytes) / downloadBytes);
	for (const name of names) {
		const { size, sha256 } = offered[name];
		files[name] = { size, sha256: sha256 ?? (await sha256Of(offered[name], report)) };
	}
	return files;
}

function describe({ architecture: { layers, heads }, parameters, memoryBytes }: Inspection): string {
	const count =
		parameters < 1e6 ? parameters.toLocaleString('en') : `${Math.round(parameters / 1e6)} million`;
	return `${count} parameters, in ${layers} layers of ${heads} heads. Needs about ${(memoryBytes / 1e9).toFixed(1)} GB of memory.`;
}
