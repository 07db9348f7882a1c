// The files of a pack: a model with its matrices rounded to 8 bits.
import { InputError, quote } from '$lib/experiment/errors';
import { weightsSha256, type CatalogueEntry, type PackSource } from './catalogue';
import { blocksOf, round, SCALES } from './eight-bit';
import type { ModelFiles } from './files';
import { ELEMENT_BYTES, isFloatType, widen, type FloatType } from './floats';
import { PACK_NOTE, PACKED_WEIGHTS, SHARD_INDEX } from './listing';
import { openTensors } from './safetensors';
import { writeHeader } from './safetensors-header';
import { elementsIn } from './shape';

/** Each file of the pack, in pieces. The model must have passed `openCheckpoint`. */
export function packFiles(
	entry: CatalogueEntry,
	files: ModelFiles,
	onProgress?: (fraction: number) => void
): Record<string, () => AsyncIterable<Uint8Array | string>> {
	if (entry.files[PACKED_WEIGHTS])
		throw new InputError(`${entry.title} is a pack already. Copy its folder, or pack the exact model.`);
	const { id, title, licence, revision } = entry;
	const source: PackSource = { id, title, licence, revision, weightsSha256: weightsSha256(entry) };
	const copy = (name: string) =>
		async function* (): AsyncIterable<Uint8Array> {
			yield await files[name].read(0, files[name].size);
		};
	const kept = Object.keys(entry.files).filter(
		(name) => name !== SHARD_INDEX && !name.endsWith('.safetensors')
	);
	return {
		...Object.fromEntries(kept.map((name) => [name, copy(name)])),
		[PACK_NOTE]: async function* () {
			yield `${JSON.stringify({ version: 1, source }, null, '\t')}\n`;
		},
		[PACKED_WEIGHTS]: () => packedWeights(files, onProgress)
	};
}

/** Vectors stay exact: norms and biases take little room, and each of their numbers counts. */
async function* packedWeights(
	files: ModelFiles,
	onProgress?: (fraction: number) => void
): AsyncIterable<Uint8Array> {
	// What else a valid checkpoint holds, such as GPT-2's stored masks, is never read.
	const tensors = [...(await openTensors(files))].filter(
		([, { dtype, shape }]) => isFloatType(dtype) && shape.length <= 2
	);
	yield writeHeader(
		tensors.flatMap(([name, { dtype, shape }]) => {
			const count = elementsIn(shape);
			if (shape.length < 2) return [{ name, dtype, shape, size: count * ELEMENT_BYTES[dtype as FloatType] }];
			return [
				{ name, dtype: 'I8', shape, size: count },
				{ name: name + SCALES, dtype: 'BF16', shape: [blocksOf(count)], size: 2 * blocksOf(count) }
			];
		})
	);
	for (const [i, [name, tensor]] of tensors.entries()) {
		const stored = await tensor.read();
		if (tensor.shape.length < 2) yield stored.bytes;
		else {
			const weights = widen(stored);
			if (!weights.every(Number.isFinite))
				throw new InputError(`${quote(name)} holds numbers that are not finite. Choose another model.`);
			const { bytes, scales } = round(weights);
			yield new Uint8Array(bytes.buffer);
			yield new Uint8Array(scales.buffer);
		}
		onProgress?.((i + 1) / tensors.length);
	}
}
