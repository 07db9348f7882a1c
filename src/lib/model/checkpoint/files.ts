import { InputError, messageOf } from '$lib/experiment/errors';
import type { Allocate } from './buffers';

/** A file that can be read in pieces, so that the weights never have to be in memory twice. */
export interface ByteSource {
	size: number;
	/** A source that can read into given memory takes it from `allocate`. */
	read(start: number, end: number, allocate?: Allocate): Promise<Uint8Array>;
}

/** By name. `neededFiles` says which names make a model. */
export type ModelFiles = Record<string, ByteSource>;

/** Tokenizers of 250,000 tokens take 35 MB; nothing else that is read whole comes near this. */
const MAX_TOKENIZER_BYTES = 100e6;
const MAX_TEXT_BYTES = 4e6;

export function blobSource(blob: Blob): ByteSource {
	return {
		size: blob.size,
		read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer())
	};
}

export async function readText(files: ModelFiles, name: string): Promise<string> {
	const { size } = files[name];
	if (size > (name === 'tokenizer.json' ? MAX_TOKENIZER_BYTES : MAX_TEXT_BYTES)) {
		throw new InputError(
			`${name} has ${Math.round(size / 1e6)} MB, far more than such a file needs. Download it again, or choose another model.`
		);
	}
	return size === 0 ? '' : new TextDecoder().decode(await files[name].read(0, size));
}

export async function readJson(files: ModelFiles, name: string): Promise<object> {
	const text = await readText(files, name);
	if (text.startsWith('version https://git-lfs'))
		throw new InputError(`${name} is a Git LFS pointer, not the file. Run "git lfs pull" in its folder.`);
	try {
		const json: unknown = JSON.parse(text);
		if (typeof json !== 'object' || json === null || Array.isArray(json))
			throw new Error('it holds no object');
		return json;
	} catch (error) {
		throw new InputError(`${name} is not valid JSON (${messageOf(error)}). Download it again.`);
	}
}
