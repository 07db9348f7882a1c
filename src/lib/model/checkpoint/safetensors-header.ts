// The format: https://github.com/huggingface/safetensors#format
import * as v from 'valibot';
import { InputError, quote } from '$lib/experiment/errors';
import type { ByteSource } from './files';

/** The format allows 100 MB. The largest model that the engine takes, of 256 layers, needs half a megabyte. */
const MAX_HEADER_BYTES = 4_000_000;
/** The header, an entry, and its shape. */
const MAX_DEPTH = 3;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const entrySchema = v.object({
	dtype: v.pipe(v.string(), v.regex(/^\w{1,16}$/)),
	shape: v.pipe(v.array(count), v.maxLength(8)),
	data_offsets: v.strictTuple([count, count])
});

/** `start` and `end` count from the start of the file. */
export interface HeaderEntry {
	name: string;
	dtype: string;
	shape: number[];
	start: number;
	end: number;
}

export function damaged(fileName: string, problem: string): InputError {
	return new InputError(`${fileName} ${problem}. Download it again.`);
}

/** The tensors in the order of their bytes, which must cover the rest of the file exactly once. */
export async function readHeader(file: ByteSource, fileName: string): Promise<HeaderEntry[]> {
	const bytes = await headerBytes(file, fileName);
	const dataStart = 8 + bytes.length;
	const entries = parse(bytes, fileName)
		.filter(([name]) => name !== '__metadata__')
		.map(([name, json]) => {
			if (name.length > 200 || !v.is(entrySchema, json) || json.data_offsets[0] > json.data_offsets[1])
				throw damaged(fileName, `has a malformed entry for ${quote(name)}`);
			const [start, end] = json.data_offsets.map((offset) => dataStart + offset);
			return { name, dtype: json.dtype, shape: json.shape, start, end };
		})
		.sort((a, b) => a.start - b.start || a.end - b.end);

	let covered = dataStart;
	for (const { name, start, end } of entries) {
		if (start < covered) throw damaged(fileName, `lets ${quote(name)} overlap another tensor`);
		if (start > covered) throw damaged(fileName, `has a hole before ${quote(name)}`);
		covered = end;
	}
	if (covered !== file.size)
		throw damaged(fileName, `ends at ${file.size} bytes; its header promises ${covered}`);
	return entries;
}

async function headerBytes(file: ByteSource, fileName: string): Promise<Uint8Array> {
	if (file.size < 10) throw damaged(fileName, `has only ${file.size} bytes`);
	const first = await file.read(0, 9);
	const length = Number(new DataView(first.buffer, first.byteOffset).getBigUint64(0, true));
	if (length < 2 || length > MAX_HEADER_BYTES || first[8] !== '{'.charCodeAt(0))
		throw damaged(fileName, 'has no safetensors header; it may be a Git LFS pointer or a web page');
	if (8 + length > file.size) throw damaged(fileName, `ends at ${file.size} bytes, inside its header`);
	return file.read(8, 8 + length);
}

function parse(bytes: Uint8Array, fileName: string): [string, unknown][] {
	let written: number;
	let header: object;
	try {
		const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
		written = keysWritten(text);
		header = JSON.parse(text);
	} catch {
		throw damaged(fileName, 'has a header that is not a JSON table of tensors');
	}
	// JSON.parse keeps the last of two equal keys, and another reader might keep the first.
	if (keysKept(header) !== written) throw damaged(fileName, 'names something twice in its header');
	return Object.entries(header);
}

function keysKept(value: unknown): number {
	if (typeof value !== 'object' || value === null) return 0;
	const inner = Object.values(value);
	return inner.reduce((sum, each) => sum + keysKept(each), Array.isArray(value) ? 0 : inner.length);
}

/** Counts the colons outside strings. Throws on deep nesting, which would take JSON.parse much memory. */
function keysWritten(json: string): number {
	let [keys, depth, inString] = [0, 0, false];
	for (let i = 0; i < json.length; i++) {
		const character = json[i];
		if (character === '"') inString = !inString;
		else if (inString) i += Number(character === '\\');
		else if (character === ':') keys++;
		else if (character === '}' || character === ']') depth--;
		else if ((character === '{' || character === '[') && ++depth > MAX_DEPTH) throw new Error('too deep');
	}
	return keys;
}

/** What precedes the tensors' bytes, which follow in the same order. */
export function writeHeader(
	tensors: { name: string; dtype: string; shape: number[]; size: number }[]
): Uint8Array {
	let offset = 0;
	const entries = tensors.map(({ name, dtype, shape, size }) => [
		name,
		{ dtype, shape, data_offsets: [offset, (offset += size)] }
	]);
	const json = new TextEncoder().encode(JSON.stringify(Object.fromEntries(entries)));
	const length = 8 * Math.ceil(json.length / 8);
	const bytes = new Uint8Array(8 + length).fill(' '.charCodeAt(0));
	new DataView(bytes.buffer).setBigUint64(0, BigInt(length), true);
	bytes.set(json, 8);
	return bytes;
}
