import type { StoredTensor } from '../../checkpoint/floats';
import type { TensorEntry } from '../../checkpoint/safetensors';
import { widenWeight, type WeightSpec, type Weights } from '../../checkpoint/weights';
import type { Device } from '../backend';

export interface WeightReader extends Pick<Device, 'row'> {
	/** As float32, which is all that onnxruntime is given. */
	read(spec: WeightSpec): Promise<Float32Array>;
}

/** Keeps the weights that belong to no layer as they are stored, and reads the others from the file when asked. */
export async function openWeightReader(weights: Weights): Promise<WeightReader> {
	const tables = new Map<TensorEntry, StoredTensor>();
	for (const spec of weights.specs.filter(({ layer }) => layer === undefined)) {
		const { tensor } = weights.locate(spec);
		tables.set(tensor, await tensor.read());
	}
	return {
		async read(spec) {
			const place = weights.locate(spec);
			return widenWeight(tables.get(place.tensor) ?? (await place.tensor.read()), place, spec.shape);
		},
		row(name, index = 0) {
			const place = weights.locate({ name, firstRow: index });
			return widenWeight(tables.get(place.tensor)!, place, place.tensor.shape.slice(-1));
		}
	};
}
