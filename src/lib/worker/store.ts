// A model's files in the browser: from its private file system, else our own server, else the hub.
import { InputError } from '../experiment/errors';
import {
	filePath,
	HUB,
	totalBytes,
	type CatalogueEntry,
	type PinnedFile
} from '../model/checkpoint/catalogue';
import { download, DownloadError } from '../model/checkpoint/download';
import { blobSource, type ModelFiles } from '../model/checkpoint/files';
import { directSource } from './direct-source';
import type { LoadProgress } from './protocol';

const POLL_MS = 400;

export async function fetchFiles(
	entry: CatalogueEntry,
	site: string,
	report: (progress: LoadProgress) => void
): Promise<{ files: ModelFiles; kept: boolean }> {
	const folder = await navigator.storage?.getDirectory?.().catch(() => undefined);
	const files: ModelFiles = {};
	let origin: string | undefined;
	let kept = true;
	let done = 0;
	for (const [name, pinned] of Object.entries(entry.files)) {
		let blob = await stored(folder, pinned);
		if (!blob) {
			origin ??= (await waitForServer(entry, site, report)) ? `${site}weights` : HUB;
			const url = `${origin}/${filePath(entry, name)}`;
			const chunks = async function* (): AsyncGenerator<Uint8Array<ArrayBuffer>> {
				let received = done;
				for await (const chunk of download(url, pinned)) {
					report({ stage: 'download', fraction: (received += chunk.length) / totalBytes(entry) });
					yield chunk;
				}
			};
			blob = await save(folder, pinned, chunks);
			kept &&= blob !== undefined;
			blob ??= await toBlob(chunks());
		}
		const file = blob instanceof File ? folder?.getFileHandle(pinned.sha256) : undefined;
		files[name] = (await file?.then(directSource).catch(() => undefined)) ?? blobSource(blob);
		done += pinned.size;
	}
	return { files, kept };
}

/** Asks our own server to fetch the model and follows its progress. False on a host that serves no weights. */
async function waitForServer(
	entry: CatalogueEntry,
	site: string,
	report: (progress: LoadProgress) => void
): Promise<boolean> {
	const url = `${site}weights/${filePath(entry, 'config.json')}`;
	for (let method = 'POST'; ; method = 'GET') {
		const response = await fetch(url, { method, cache: 'no-store' }).catch(() => {
			throw new DownloadError(
				url,
				'the server does not answer',
				'Check that it is still running, then try again.'
			);
		});
		const body: { received?: number; error?: string } | undefined = await response
			.json()
			.catch(() => undefined);
		if (response.status === 502 && body?.error) throw new InputError(body.error);
		// A static host refuses the POST, and may still hold the files.
		if (response.status !== 202 && method === 'GET') return response.ok && body !== undefined;
		if (response.status !== 202) continue;
		report({ stage: 'server', fraction: (body?.received ?? 0) / totalBytes(entry) });
		await new Promise((resolve) => setTimeout(resolve, POLL_MS));
	}
}

async function stored(
	folder: FileSystemDirectoryHandle | undefined,
	{ sha256, size }: PinnedFile
): Promise<Blob | undefined> {
	const file = await folder
		?.getFileHandle(sha256)
		.then((handle) => handle.getFile())
		.catch(() => undefined);
	return file?.size === size ? file : undefined;
}

/** Nothing where storage is absent or full. What is written shows only on `close`, after the hash has matched. */
async function save(
	folder: FileSystemDirectoryHandle | undefined,
	pinned: PinnedFile,
	chunks: () => AsyncGenerator<Uint8Array<ArrayBuffer>>
): Promise<Blob | undefined> {
	let writable: FileSystemWritableFileStream | undefined;
	try {
		const { quota = 0, usage = 0 } = await navigator.storage.estimate();
		if (!folder || quota - usage < pinned.size) return undefined;
		writable = await (await folder.getFileHandle(pinned.sha256, { create: true })).createWritable();
		for await (const chunk of chunks()) await writable.write(chunk);
		// Replacing the copy of a tab that finished first would break that tab's later reads.
		await ((await stored(folder, pinned)) ? writable.abort() : writable.close());
		return await stored(folder, pinned);
	} catch (error) {
		await writable?.abort().catch(() => {});
		if (error instanceof DownloadError) throw error;
		return undefined;
	}
}

async function toBlob(chunks: AsyncGenerator<Uint8Array<ArrayBuffer>>): Promise<Blob> {
	const parts: Blob[] = [];
	for await (const chunk of chunks) parts.push(new Blob([chunk]));
	return new Blob(parts);
}
