import { InputError } from '$lib/experiment/errors';
import type { Architecture } from '../architecture';
import type { Family } from '../families/family';
import { fresh, type Allocate } from './buffers';
import { isFloatType, type StoredTensor } from './floats';
import { notFloat, type TensorEntry } from './safetensors';

/** One weight under our own name, such as `q.weight`. Only the weights of a block have a layer. */
export interface WeightSpec {
	name: string;
	shape: number[];
	layer?: number;
}

export interface Weights {
	architecture: Architecture;
	read(spec: WeightSpec, allocate?: Allocate): Promise<StoredTensor>;
}

/** Accounts for every tensor before any is read: a weight that we overlooked would mean wrong numbers. */
export function mapWeights(
	family: Family,
	configured: Architecture,
	file: Map<string, TensorEntry>,
	specsOf: (architecture: Architecture) => WeightSpec[]
): Weights {
	const tensors = new Map([...file].map(([name, entry]) => [plainName(family, name), entry]));
	if (tensors.size < file.size) throw mismatch('has one tensor under two names');
	const locate = ({ name, layer }: Omit<WeightSpec, 'shape'>): { tensor: string; third?: number } => {
		const [ours, suffix] = name.split('.');
		const { module, third } = family.modules[ours];
		return { tensor: `${module.replace('#', String(layer))}.${suffix}`, third };
	};
	// As in transformers, an unembedding in the file wins over the config's word that it is tied.
	const tied = configured.tied && !tensors.has(locate({ name: 'unembed.weight' }).tensor);
	const architecture = { ...configured, tied };

	const unused = new Set([...tensors.keys()].filter((name) => !family.ignored.test(name)));
	for (const spec of specsOf(architecture)) {
		const { tensor, third } = locate(spec);
		const expected = spec.shape.map((n, i) =>
			third !== undefined && i === spec.shape.length - 1 ? 3 * n : n
		);
		if (!tensors.has(tensor)) throw mismatch(`lacks ${tensor}`);
		const { dtype, shape: found } = tensors.get(tensor)!;
		if (!isFloatType(dtype)) throw notFloat(tensor, dtype);
		if (found.join() !== expected.join())
			throw mismatch(`has ${tensor} of shape [${found}], not [${expected}]`);
		unused.delete(tensor);
	}
	if (unused.size > 0) throw mismatch(`has the unexpected tensor ${[...unused][0]}`);

	return {
		architecture,
		async read(spec, allocate = fresh) {
			const { tensor, third } = locate(spec);
			const stored = await tensors.get(tensor)!.read(allocate);
			return third === undefined
				? stored
				: takeThird(stored, spec.shape.length > 1 ? spec.shape[0] : 1, third, allocate);
		}
	};
}

/** Checkpoints converted from TensorFlow call a norm's weight gamma and its bias beta. */
function plainName({ prefix }: Family, name: string): string {
	const bare = name.startsWith(prefix) ? name.slice(prefix.length) : name;
	return bare.replace(/\.gamma$/, '.weight').replace(/\.beta$/, '.bias');
}

function mismatch(problem: string): InputError {
	return new InputError(
		`The checkpoint ${problem}. Check that its weights and config.json are from the same model.`
	);
}

function takeThird(
	{ dtype, bytes }: StoredTensor,
	rows: number,
	third: number,
	allocate: Allocate
): StoredTensor {
	const part = new Uint8Array(allocate(bytes.length / 3));
	const width = part.length / rows;
	for (let row = 0; row < rows; row++) {
		const start = (3 * row + third) * width;
		part.set(bytes.subarray(start, start + width), row * width);
	}
	return { dtype, bytes: part };
}
