import { InputError, quote } from '$lib/experiment/errors';
import { blocksOf, SCALES } from './eight-bit';
import { readInto, type ByteSource, type ModelFiles } from './files';
import { ELEMENT_BYTES, isFloatType, type StoredTensor } from './floats';
import { PACKED_WEIGHTS, weightFiles } from './listing';
import { damaged, readHeader } from './safetensors-header';
import { elementsIn } from './shape';

/** Four times what 256 layers have. */
const MAX_TENSORS = 20_000;

export interface TensorEntry {
	dtype: string;
	shape: number[];
	/** Whether it holds floats, or is a pack's rounded matrix. Nothing else can be read. */
	readable: boolean;
	/** In bytes, with the scales of a rounded matrix. */
	size: number;
	/** With `into`, which must have that size, the tensor lies at its start and any scales at its end. */
	read(into?: Uint8Array): Promise<StoredTensor>;
}

/** The tensors of a model's one file or of all its shards. */
export async function openTensors(files: ModelFiles): Promise<Map<string, TensorEntry>> {
	const tensors = new Map<string, TensorEntry>();
	for (const shard of await weightFiles(files)) {
		for (const [name, entry] of await openSafetensors(files[shard], shard)) {
			if (tensors.has(name)) throw damaged(shard, `repeats ${quote(name)} of another shard`);
			tensors.set(name, entry);
		}
		if (tensors.size > MAX_TENSORS) throw damaged(shard, `brings the model to ${tensors.size} tensors`);
	}
	return tensors;
}

/** Reads the header only; each tensor is read when asked for. */
async function openSafetensors(file: ByteSource, fileName: string): Promise<Map<string, TensorEntry>> {
	const header = await readHeader(file, fileName);
	// Only under the name that labels its results, so that rounded weights never pass for exact ones.
	const isRounded = (dtype: string): boolean => dtype === 'I8' && fileName === PACKED_WEIGHTS;
	const tensors = new Map<string, TensorEntry>();
	for (const { name, dtype, shape, start, end } of header) {
		const width = isFloatType(dtype) ? ELEMENT_BYTES[dtype] : isRounded(dtype) ? 1 : undefined;
		if (width && width * elementsIn(shape) !== end - start)
			throw damaged(fileName, `gives ${quote(name)} a size that does not match its shape`);
		tensors.set(name, {
			dtype,
			shape,
			readable: isFloatType(dtype),
			size: end - start,
			async read(into = new Uint8Array(end - start)) {
				if (!isFloatType(dtype)) throw notFloat(name, dtype);
				return { dtype, bytes: await readInto(file, start, into) };
			}
		});
	}
	for (const { name, shape, start, end } of header.filter(({ dtype }) => isRounded(dtype))) {
		const scales = tensors.get(name + SCALES);
		if (scales?.dtype !== 'BF16' || scales.shape.join() !== String(blocksOf(end - start)))
			throw damaged(fileName, `lacks the scales of ${quote(name)}`);
		tensors.delete(name + SCALES);
		tensors.set(name, {
			dtype: 'I8',
			shape,
			readable: true,
			size: end - start + scales.size,
			read: async (into = new Uint8Array(end - start + scales.size)) => ({
				dtype: 'I8',
				bytes: await readInto(file, start, into.subarray(0, end - start)),
				scales: (await scales.read(into.subarray(end - start))).bytes
			})
		});
	}
	return tensors;
}

export function notFloat(name: string, dtype: string): InputError {
	return new InputError(`${name} is stored as ${dtype}. Use a float32, float16 or bfloat16 checkpoint.`);
}
