import { InputError } from '../experiment/errors';
import { pinnedBytes, SOURCES, type SourceId } from '../experiment/sets';
import { download, DownloadError } from '../model/checkpoint/download';

const GITHUB = 'https://raw.githubusercontent.com';

/** A set's pinned files, for `readSets`. Each is checked against its size and hash, and none is stored. */
export async function fetchSet(
	id: SourceId,
	{ origin = GITHUB, onProgress }: { origin?: string; onProgress?: (fraction: number) => void } = {}
): Promise<File[]> {
	const source = SOURCES[id];
	const { name, pin, availability, url: page } = source;
	if (!pin) throw new InputError(`${name} has no pinned address. ${availability} It is at ${page}.`);
	const files: File[] = [];
	let received = 0;
	for (const file of pin.files) {
		const url = `${origin}/${pin.repository}/${pin.commit}/${file.path}`;
		const chunks: Uint8Array<ArrayBuffer>[] = [];
		try {
			for await (const chunk of download(url, file)) {
				chunks.push(chunk);
				onProgress?.((received += chunk.length) / pinnedBytes(source));
			}
		} catch (error) {
			if (!(error instanceof DownloadError)) throw error;
			// What follows the cause is advice about models and their hub.
			const [cause] = error.message.split(/(?<=\.) (?=[A-Z])/);
			throw new InputError(`${cause} Try again, or get the set from ${page} and open its files.`);
		}
		files.push(new File(chunks, file.path.split('/').at(-1)!));
	}
	return files;
}
