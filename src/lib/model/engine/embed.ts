import { widen, type StoredTensor } from '../checkpoint/floats';
import { stack, type Feed } from './feeds';
import type { Network } from './network';
import type { Entry, Row } from './rows';

/** What enters the layer for each row: the output of the layer below, or the embedding. */
export function layerInput(network: Network, rows: Row[]): Feed {
	const vectors = rows.map(({ entry }) =>
		entry.below ? entry.below.values.resid_post! : embed(network, entry)
	);
	return stack(vectors, [network.architecture.dModel]);
}

function embed({ architecture, tables }: Network, { token, position }: Entry): Float32Array {
	const { dModel, positionOffset = 0, epsilon } = architecture;
	const row = (table: StoredTensor, i = 0): Float32Array => widen(table, i * dModel, (i + 1) * dModel);
	const plus = (x: Float32Array, other: Float32Array): Float32Array => x.map((value, i) => value + other[i]);

	let x = row(tables.embed, token);
	if (tables.segment) x = plus(x, row(tables.segment));
	if (tables.position) x = plus(x, row(tables.position, position + positionOffset));
	if (!tables.norm) return x;

	const [scale, bias] = [row(tables.norm.weight), row(tables.norm.bias)];
	const mean = x.reduce((sum, value) => sum + value, 0) / dModel;
	const deviation = Math.sqrt(x.reduce((sum, value) => sum + (value - mean) ** 2, 0) / dModel + epsilon);
	return x.map((value, i) => ((value - mean) / deviation) * scale[i] + bias[i]);
}
