// The models on disk, shared by the server and the other commands.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { link, mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describeTime } from '$lib/app/analysis/pace';
import { InputError, messageOf } from '$lib/experiment/errors';
import {
	CATALOGUE,
	entrySchema,
	filePath,
	HUB,
	totalBytes,
	type CatalogueEntry,
	TOXIC_BERT
} from '$lib/model/checkpoint/catalogue';
import { downloadInto, Meter } from '$lib/model/checkpoint/download';
import { lookUp } from '$lib/model/checkpoint/hub';
import type { Hub } from '$lib/model/checkpoint/hub-api';
import { isCommit, parseHub, parseHubName, type HubName } from '$lib/model/checkpoint/hub-name';
import { DownloadError } from '$lib/model/checkpoint/hub-request';
import { cacheFolder, OTHER_CACHE, readRecord, writeRecords } from './cache';
import { cachedCopy, cachedEntry } from './hub-cache';
import { withPartial } from './partial';
import { TERMINAL, type Reporter } from './progress';

function hubOf({ HF_ENDPOINT, HF_TOKEN } = process.env): Hub {
	const token = HF_TOKEN?.trim() || undefined;
	// fetch would refuse it too, but quote it.
	if (token && !/^[!-~]+$/.test(token))
		throw new InputError('HF_TOKEN holds a space or a character that no token has. Copy it again.');
	return { url: parseHub(HF_ENDPOINT || HUB, 'HF_ENDPOINT'), token };
}

function modelFolder(id: string): string {
	return join(cacheFolder(), id.replace('/', '--'));
}

export function folderOf({ id, revision }: CatalogueEntry): string {
	return join(modelFolder(id), revision);
}

/** The pin of a bare name is `main.json`. What a branch last pointed to is kept apart, so that it moves no other pin. */
function pinOf({ id, revision }: HubName): string {
	const name = !revision ? 'main' : isCommit(revision) ? revision : `@${encodeURIComponent(revision)}`;
	return join(modelFolder(id), `${name}.json`);
}

function pinned(name: HubName): CatalogueEntry | undefined {
	return readRecord(pinOf(name), entrySchema, `which weights ${name.id} stands for`);
}

const publicMarkOf = (entry: CatalogueEntry): string => `${folderOf(entry)}.public`;

/** Whether the hub gave this commit to a request without a token. If not, it may be gated or private. */
export function isPublic(entry: CatalogueEntry): boolean {
	return existsSync(publicMarkOf(entry));
}

/**
 * A pin that was read from Python's cache, and whose files were never stored. Version 0.1.0 could put a Xet hash there
 * in place of a SHA-256, which no file would ever match, so its commit is described again.
 */
function isDoubtful(entry: CatalogueEntry): boolean {
	return entry.licence === 'unknown' && !isPublic(entry) && !isComplete(entry);
}

export function hubNameOf(text: string, commit?: string): HubName {
	const { id, revision } = parseHubName(text, process.env.HF_ENDPOINT?.replace(/\/+$/, '') || HUB);
	return { id, revision: commit ?? revision };
}

/**
 * The entry for a name on the hub, or its address. A bare name stays at the commit that it had when it was first
 * fetched, so only a new name or a named branch needs the network.
 */
export async function hubEntry(
	text: string,
	maxMemoryBytes?: number,
	commit?: string,
	reporter: Reporter = TERMINAL
): Promise<CatalogueEntry> {
	const name = hubNameOf(text, commit);
	const listed = (id: string): CatalogueEntry | undefined =>
		[...CATALOGUE, TOXIC_BERT].find(
			(entry) => entry.id === id && (name.revision ?? entry.revision) === entry.revision
		);
	let entry = listed(name.id) ?? (!name.revision || isCommit(name.revision) ? pinned(name) : undefined);
	if (entry && (listed(entry.id) || !isDoubtful(entry))) return listed(entry.id) ?? entry;
	const doubted = entry;
	const sought = doubted ? { id: name.id, revision: doubted.revision } : name;
	const records: Record<string, object> = {};
	const bare = { id: name.id };
	const isMain = (name.revision ?? 'main') === 'main';
	try {
		const hub = hubOf();
		entry = await lookUp(sought, hub, maxMemoryBytes);
		if (!hub.token) records[publicMarkOf(entry)] = {};
	} catch (error) {
		if (!(error instanceof DownloadError)) throw error;
		const pin = pinned(name) ?? (isMain ? pinned(bare) : undefined);
		entry = pin && !isDoubtful(pin) ? pin : ((await cachedEntry({ ...sought, ...pin })) ?? pin);
		if (!entry) throw error;
		reporter.note(
			`The hub did not list ${name.id}, so this machine's copy is used: commit ${entry.revision}.`
		);
	}
	for (const each of [name, { id: name.id, revision: entry.revision }, entry]) records[pinOf(each)] = entry;
	if (isMain && !existsSync(pinOf(bare))) records[pinOf(bare)] = entry;
	await writeRecords(records);
	return listed(entry.id) ?? entry;
}

/** A file gets its name only after its hash has matched, so its size is check enough. */
function isStored(entry: CatalogueEntry, name: string): boolean {
	try {
		return statSync(join(folderOf(entry), name)).size === entry.files[name].size;
	} catch {
		return false;
	}
}

export function isComplete(entry: CatalogueEntry): boolean {
	return Object.keys(entry.files).every((name) => isStored(entry, name));
}

/** Downloads what is missing, with a progress bar, and returns the model's folder. */
export async function fetchModel(
	entry: CatalogueEntry,
	onProgress?: (meter: Meter) => void,
	reporter: Reporter = TERMINAL
): Promise<string> {
	const bar = reporter.progress(`Downloading ${entry.title}`);
	const meter = new Meter(totalBytes(entry), ({ received, total, secondsLeft }) => {
		const left = secondsLeft ? `, ${describeTime(secondsLeft)} left` : '';
		bar(received / total, `${Math.round(received / 1e6)} of ${Math.round(total / 1e6)} MB${left}`);
		onProgress?.(meter);
	});
	for (const [name, file] of Object.entries(entry.files)) {
		const path = join(folderOf(entry), name);
		await storing(async () => {
			if (isStored(entry, name)) return meter.skip(file.size);
			const copy = await cachedCopy(entry, name);
			if (copy) return adopt(copy, path).then(() => meter.skip(file.size));
			const { url, token } = hubOf();
			await withPartial(path, (sink) =>
				downloadInto({ url: `${url}/${filePath(entry, name)}`, token }, file, sink, meter)
			);
		});
	}
	return folderOf(entry);
}

/** A hard link takes no space and outlives the other cache. Across disks it has to be a copy. */
async function adopt(source: string, path: string): Promise<void> {
	await mkdir(dirname(path), { recursive: true });
	await rm(path, { force: true });
	await link(source, path).catch(() =>
		withPartial(path, async (sink) => {
			await sink.clear();
			for await (const chunk of createReadStream(source)) await sink.append(chunk);
		})
	);
}

async function storing(action: () => Promise<void>): Promise<void> {
	try {
		await action();
	} catch (error) {
		if (error instanceof InputError) throw error;
		throw new InputError(
			`Could not store the model (${messageOf(error)}). Free some space, or ${OTHER_CACHE}.`
		);
	}
}
