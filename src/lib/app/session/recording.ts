import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Architecture } from '$lib/model/architecture';
import type { Head } from './requests';

/** Results of the real engine, written by `npm run record`, for the time until the model has loaded. */
export interface Recording {
	model: string;
	revision: string;
	backend: string;
	architecture: Architecture;
	/** Every combination of these is recorded. Empty in a lesson, whose heads depend on the patient. */
	heads: Head[];
	/** By `keyOf`. */
	results: Record<string, unknown>;
}

export const lessonRecordingPath = (basis: string): string => `models/recorded/lesson-${basis}.json.gz`;

/** Compressed here, since a course site or a USB stick will not do it. Without a date, so that a rerun changes nothing. */
export function packRecording(recording: Recording): Uint8Array {
	return gzipSync(strToU8(JSON.stringify(recording)), { level: 9, mtime: 0 });
}

/** Some hosts declare a .gz file's encoding, and the browser has then unpacked it already. */
export function unpackRecording(bytes: Uint8Array): Recording {
	return JSON.parse(strFromU8(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes));
}
