// The format: https://github.com/huggingface/safetensors#format
import * as v from 'valibot';
import { InputError, quote } from '../../experiment/errors';
import type { Allocate } from './buffers';
import type { ByteSource, ModelFiles } from './files';
import { ELEMENT_BYTES, isFloatType, type StoredTensor } from './floats';
import { weightFiles } from './listing';

const MAX_HEADER_BYTES = 25_000_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const entrySchema = v.object({
	dtype: v.string(),
	shape: v.array(count),
	data_offsets: v.strictTuple([count, count])
});

export interface TensorEntry {
	shape: number[];
	read(allocate?: Allocate): Promise<StoredTensor>;
}

type Damaged = (problem: string) => InputError;

/** The tensors of a model's one file or of all its shards. */
export async function openTensors(files: ModelFiles): Promise<Map<string, TensorEntry>> {
	const tensors = new Map<string, TensorEntry>();
	for (const shard of await weightFiles(files)) {
		for (const [name, entry] of await openSafetensors(files[shard], shard)) {
			if (tensors.has(name))
				throw new InputError(`${shard} repeats ${quote(name)} of another shard. Download them again.`);
			tensors.set(name, entry);
		}
	}
	return tensors;
}

/** Reads the header only; each tensor is read when asked for. */
export async function openSafetensors(
	file: ByteSource,
	fileName: string = 'model.safetensors'
): Promise<Map<string, TensorEntry>> {
	const damaged: Damaged = (problem) => new InputError(`${fileName} ${problem}. Download it again.`);
	const { header, dataStart } = await readHeader(file, damaged);
	const tensors = new Map<string, TensorEntry>();
	for (const [name, json] of Object.entries(header)) {
		if (name === '__metadata__') continue;
		if (!v.is(entrySchema, json)) throw damaged(`has a malformed entry for ${name}`);
		const { dtype, shape } = json;
		const [start, end] = json.data_offsets.map((offset) => dataStart + offset);
		if (end > file.size) throw damaged(`ends at ${file.size} bytes; its header promises at least ${end}`);
		if (isFloatType(dtype) && shape.reduce((a, b) => a * b, ELEMENT_BYTES[dtype]) !== end - start) {
			throw damaged(`gives ${name} a size that does not match its shape`);
		}
		tensors.set(name, {
			shape,
			async read(allocate) {
				if (isFloatType(dtype)) return { dtype, bytes: await file.read(start, end, allocate) };
				throw new InputError(`${name} is stored as ${dtype}. Use a float32, float16 or bfloat16 checkpoint.`);
			}
		});
	}
	return tensors;
}

async function readHeader(
	file: ByteSource,
	damaged: Damaged
): Promise<{ header: object; dataStart: number }> {
	if (file.size < 10) throw damaged(`has only ${file.size} bytes`);
	const first = await file.read(0, 9);
	const length = Number(new DataView(first.buffer, first.byteOffset).getBigUint64(0, true));
	if (length > MAX_HEADER_BYTES || 8 + length > file.size || first[8] !== '{'.charCodeAt(0)) {
		throw damaged('has no safetensors header; it may be a Git LFS pointer or a web page');
	}
	const text = new TextDecoder().decode(await file.read(8, 8 + length));
	try {
		return { header: JSON.parse(text), dataStart: 8 + length };
	} catch {
		throw damaged('has a header that is not JSON');
	}
}
