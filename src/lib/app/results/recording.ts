// A ledger that is written down for use without the model: by `npm run record`, in a teacher's lesson or in a talk.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Architecture } from '$lib/model/architecture';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { Ask } from '../session/requests';
import { resultKey, type Ledger } from './ledger';

/** Layers and heads are 0 where the model's size is not known. Random neurons can be drawn only with `dMlp`. */
export type ModelShape = Pick<Architecture, 'layers' | 'heads'> & Partial<Pick<Architecture, 'dMlp'>>;

/** What computed the results. The code is not named, since a file must outlast the release that wrote it. */
export interface RecordingSource {
	model: string;
	revision: string;
	backend: string;
	shape: ModelShape;
}

export interface Recording extends RecordingSource {
	/** By `resultKey`. */
	results: Record<string, unknown>;
}

export function sourceOf(
	{ id, revision }: CatalogueEntry,
	backend: string,
	{ layers, heads, dMlp }: ModelShape
): RecordingSource {
	return { model: id, revision, backend, shape: { layers, heads, dMlp } };
}

/** The recording, unless it is of other weights than these. */
export function ofWeights<T extends Recording>(entry: CatalogueEntry, recording?: T): T | undefined {
	return recording?.model === entry.id && recording.revision === entry.revision ? recording : undefined;
}

/** Where two have a result for one request, the later counts. */
export function ledgerOf(...recordings: (Recording | undefined)[]): Ledger {
	const ledger: Ledger = new Map();
	for (const { results, backend } of recordings.filter((each) => each !== undefined))
		for (const [key, value] of Object.entries(results)) ledger.set(key, { value, backend });
	return ledger;
}

/** The part of a recording whose keys pass the test. */
export function excerpt(recording: Recording, keeps: (key: string) => boolean): Recording {
	const entries = Object.entries(recording.results).filter(([key]) => keeps(key));
	return { ...recording, results: Object.fromEntries(entries) };
}

/** All that `work` asks for, and nothing else. Only what `known` lacks is run. */
export async function record(
	source: RecordingSource,
	work: (ask: Ask) => Promise<unknown>,
	run: Ask,
	known?: Ledger
): Promise<Recording> {
	const results: Recording['results'] = {};
	await work(async (name, request) => {
		const key = resultKey(name, request);
		return (results[key] ??= known?.get(key)?.value ?? rounded(await run(name, request))) as never;
	});
	return { ...source, results };
}

/** To five decimals, beyond which backends differ anyway. */
function rounded(result: unknown): unknown {
	return JSON.parse(
		JSON.stringify(result, (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value))
	);
}

/** Below the site's address. */
export const recordingPath = (name: string): string => `models/recorded/${name}.json.gz`;

/** Compressed here, since a course site or a USB stick will not do it. Without a date, so that a rerun changes nothing. */
export function packRecording(recording: Recording): Uint8Array {
	return gzipSync(strToU8(JSON.stringify(recording)), { level: 9, mtime: 0 });
}

/** Some hosts declare a .gz file's encoding, and the browser has then unpacked it already. */
export function unpackRecording(bytes: Uint8Array): Recording {
	return JSON.parse(strFromU8(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes));
}

export async function fetchRecording(site: string, name: string): Promise<Recording> {
	const response = await fetch(site + recordingPath(name));
	if (!response.ok) throw new Error(`the server answered ${response.status}`);
	return unpackRecording(new Uint8Array(await response.arrayBuffer()));
}
