import { InputError } from '$lib/experiment/errors';
import { pinnedBytes, SOURCES, type SourceId } from '$lib/import/sets';
import { downloadInto, Meter } from '$lib/model/checkpoint/download';
import { DownloadError } from '$lib/model/checkpoint/hub-request';
import { MemorySink } from '$lib/model/checkpoint/memory-sink';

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
	const meter = new Meter(pinnedBytes(source), ({ received, total }) => onProgress?.(received / total));
	for (const file of pin.files) {
		const url = `${origin}/${pin.repository}/${pin.commit}/${file.path}`;
		const sink = new MemorySink();
		await downloadInto({ url }, file, sink, meter).catch((error) => {
			if (!(error instanceof DownloadError)) throw error;
			throw new InputError(`${error.problem} Try again, or get the set from ${page} and open its files.`);
		});
		files.push(new File([sink.blob], file.path.split('/').at(-1)!));
	}
	return files;
}
