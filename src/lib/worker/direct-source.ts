import type { ByteSource } from '$lib/model/checkpoint/files';

/** What TypeScript's types for a page lack. */
interface Directly {
	createSyncAccessHandle(options: { mode: 'read-only' }): Promise<{
		getSize(): number;
		read(into: Uint8Array, options: { at: number }): number;
		close(): void;
	}>;
}

/**
 * Reads a stored file over ten times as fast as its Blob does. Nothing in a browser
 * without the read-only mode, where the handle would lock other tabs out.
 */
export async function directSource(file: FileSystemFileHandle): Promise<ByteSource | undefined> {
	let shared = false;
	const handle = await (file as unknown as Directly).createSyncAccessHandle({
		get mode(): 'read-only' {
			shared = true;
			return 'read-only';
		}
	});
	if (!shared) return void handle.close();
	return {
		size: handle.getSize(),
		async read(start, end, bytes = new Uint8Array(end - start)) {
			// In a private window, Chromium reports a failed read as a huge count, and leaves the bytes as they were.
			if (handle.read(bytes, { at: start }) !== bytes.length)
				throw new Error('the stored model could not be read');
			return bytes;
		}
	};
}
