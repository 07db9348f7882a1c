// From a name on the hub to a pinned entry, without downloading the weights.
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { filePath, type CatalogueEntry } from './catalogue';
import type { HubName } from './hub-name';
import { pinRepository, type Offered } from './hub-pin';
import { DownloadError, fetchBytes, type Remote } from './hub-request';

export interface Hub {
	url: string;
	token?: string;
}

const MAX_LISTING_BYTES = 10e6;
/** A file without a listed SHA-256 is read whole. The hub keeps none over 10 MB that way. */
const MAX_UNHASHED_BYTES = 100e6;

const hex = (length: number): v.GenericSchema<string> =>
	v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${length}}$`)));
const infoSchema = v.object({
	id: v.string(),
	sha: hex(40),
	cardData: v.fallback(v.object({ license: v.string() }), { license: 'unknown' })
});
const treeSchema = v.array(
	v.object({
		type: v.string(),
		path: v.string(),
		size: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
		oid: v.string(),
		// Stars, for a gated model that the asker has no access to.
		lfs: v.nullish(v.object({ oid: v.string() }))
	})
);

/** Refuses a model that would not run, and pins the commit, sizes and hashes of one that would. */
export async function lookUp(name: HubName, hub: Hub, maxMemoryBytes?: number): Promise<CatalogueEntry> {
	const api = (path: string): Remote => ({
		url: `${hub.url}/api/models/${name.id}/${path}`,
		token: hub.token,
		name: `the listing of ${name.id}`
	});
	const info = await fetchJson(api(`revision/${encodeURIComponent(name.revision ?? 'main')}`), infoSchema);
	const tree = await fetchJson(api(`tree/${info.sha}`), treeSchema);
	// A model that has moved answers with its new name.
	const id = /^\w[\w.-]*\/\w[\w.-]*$/.test(info.id) ? info.id : name.id;
	const head = {
		id,
		title: id.split('/').at(-1)!,
		licence: info.cardData.license,
		revision: info.sha,
		files: {}
	};
	const offered = tree
		.filter(({ type }) => type === 'file')
		.map((file) => [
			file.path,
			remoteSource({ url: `${hub.url}/${filePath(head, file.path)}`, token: hub.token }, file)
		]);
	return pinRepository(head, Object.fromEntries(offered), maxMemoryBytes);
}

async function fetchJson<T>(remote: Remote, schema: v.GenericSchema<unknown, T>): Promise<T> {
	const bytes = await fetchBytes(remote, 0, MAX_LISTING_BYTES, false);
	try {
		return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)));
	} catch {
		throw new DownloadError(remote, 'the answer is not a hub’s');
	}
}

/** How Git names a file's content. */
export function gitHash(bytes: Uint8Array): string {
	return bytesToHex(
		sha1
			.create()
			.update(utf8ToBytes(`blob ${bytes.length}\0`))
			.update(bytes)
			.digest()
	);
}

function remoteSource(
	remote: Remote,
	{ size, oid, lfs, path }: v.InferOutput<typeof treeSchema>[number]
): Offered[string] {
	if (lfs && v.is(hex(64), lfs.oid)) {
		const read = async (start: number, end: number): Promise<Uint8Array> => {
			const bytes = await fetchBytes(remote, start, end);
			if (bytes.length < end - start) throw new DownloadError(remote, 'it is shorter than listed');
			return bytes;
		};
		return { size, sha256: lfs.oid, read };
	}
	let whole: Promise<Uint8Array> | undefined;
	const fetchWhole = async (): Promise<Uint8Array> => {
		if (size > MAX_UNHASHED_BYTES)
			throw new InputError(
				`The hub lists no hash for ${path}, so it cannot be checked. Use a folder with the model’s files.`
			);
		const bytes = await fetchBytes(remote, 0, size, false);
		if (gitHash(bytes) !== oid) throw new DownloadError(remote, 'its hash is not the listed one');
		return bytes;
	};
	return { size, read: async (start, end) => (await (whole ??= fetchWhole())).slice(start, end) };
}
