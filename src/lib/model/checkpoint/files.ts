import { InputError, messageOf } from '../../experiment/errors';
import type { Allocate } from './buffers';

/** A file that can be read in pieces, so that the weights never have to be in memory twice. */
export interface ByteSource {
	size: number;
	/** A source that can read into given memory takes it from `allocate`. */
	read(start: number, end: number, allocate?: Allocate): Promise<Uint8Array>;
}

export const FILE_NAMES = [
	'config.json',
	'tokenizer.json',
	'tokenizer_config.json',
	'model.safetensors'
] as const;
export type FileName = (typeof FILE_NAMES)[number];
export type ModelFiles = Record<FileName, ByteSource>;

export function blobSource(blob: Blob): ByteSource {
	return {
		size: blob.size,
		read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer())
	};
}

export async function readJson(files: ModelFiles, name: FileName): Promise<object> {
	const bytes = await files[name].read(0, files[name].size);
	try {
		const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
		if (typeof json !== 'object' || json === null) throw new Error('it holds no object');
		return json;
	} catch (error) {
		throw new InputError(`${name} is not valid JSON (${messageOf(error)}). Download it again.`);
	}
}
