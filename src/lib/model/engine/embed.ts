import type { Feed } from '../backends/backend';
import { stack } from './feeds';
import type { Network } from './network';
import type { Entry, Row } from './rows';

/** What enters the layer for each row: the output of the layer below, or the embedding. */
export function layerInput(network: Network, rows: Row[]): Feed {
	const vectors = rows.map(({ entry }) =>
		entry.below ? entry.below.values.resid_post! : embed(network, entry)
	);
	return stack(vectors, [network.architecture.dModel]);
}

export function embed({ architecture, device }: Network, { token, position }: Entry): Float32Array {
	const { dModel, positionOffset = 0, epsilon, tokenTypes, ropeTheta, embeddingNorm, norm } = architecture;
	const plus = (x: Float32Array, other: Float32Array): Float32Array => x.map((value, i) => value + other[i]);

	let x = device.row('embed.weight', token);
	if (tokenTypes) x = plus(x, device.row('segment.weight'));
	if (!ropeTheta) x = plus(x, device.row('position.weight', position + positionOffset));
	if (!embeddingNorm) return x;

	const scale = device.row('ln_embed.weight');
	const bias = norm === 'layer' ? device.row('ln_embed.bias') : undefined;
	const mean = x.reduce((sum, value) => sum + value, 0) / dModel;
	const deviation = Math.sqrt(x.reduce((sum, value) => sum + (value - mean) ** 2, 0) / dModel + epsilon);
	return x.map((value, i) => ((value - mean) / deviation) * scale[i] + (bias?.[i] ?? 0));
}
