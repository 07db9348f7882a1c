// What Python's huggingface_hub has downloaded. It is only ever read.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { sha256Of } from '$lib/model/checkpoint/download';
import { gitHash } from '$lib/model/checkpoint/hub';
import { isCommit, type HubName } from '$lib/model/checkpoint/hub-name';
import { pinRepository, type Offered } from '$lib/model/checkpoint/hub-pin';
import { openFolder } from './folder';

export function userCache(): string {
	return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

function repositoryOf(id: string): string {
	const { HF_HUB_CACHE, HUGGINGFACE_HUB_CACHE, HF_HOME } = process.env;
	const root =
		HF_HUB_CACHE || HUGGINGFACE_HUB_CACHE || join(HF_HOME || join(userCache(), 'huggingface'), 'hub');
	return join(root.replace(/^~(?=$|[\\/])/, homedir()), `models--${id.replace('/', '--')}`);
}

/** The path of a copy of this file whose hash is the pinned one. */
export async function cachedCopy(
	{ id, revision, files }: CatalogueEntry,
	name: string
): Promise<string | undefined> {
	const { size, sha256 } = files[name];
	// Large files are kept by their hash, so another commit's copy will do.
	for (const [folder, file] of [
		[join('snapshots', revision), name],
		['blobs', sha256]
	]) {
		const path = join(repositoryOf(id), folder);
		const source = existsSync(join(path, file)) ? openFolder(path)[file] : undefined;
		if (source?.size === size && (await sha256Of(source).catch(() => '')) === sha256)
			return realpathSync(join(path, file));
	}
	return undefined;
}

/** For when the hub cannot be asked: the cache names each file by the hash that the hub listed. */
export async function cachedEntry({ id, revision = 'main' }: HubName): Promise<CatalogueEntry | undefined> {
	try {
		const commit = isCommit(revision)
			? revision
			: readFileSync(join(repositoryOf(id), 'refs', revision), 'utf8').trim();
		if (!isCommit(commit)) return undefined;
		const folder = join(repositoryOf(id), 'snapshots', commit);
		const offered: Offered = openFolder(folder);
		for (const [name, source] of Object.entries(offered)) {
			const hash = basename(realpathSync(join(folder, name)));
			if (/^[0-9a-f]{64}$/.test(hash)) source.sha256 = hash;
			else if (!isCommit(hash) || gitHash(await source.read(0, source.size)) !== hash) return undefined;
		}
		return await pinRepository(
			{ id, title: basename(id), licence: 'unknown', revision: commit },
			offered,
			Infinity
		);
	} catch {
		// The hub's failure is the one to report.
		return undefined;
	}
}
