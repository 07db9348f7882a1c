import type { Architecture } from '../architecture';
import { norm } from './block';
import { Graph } from './graph';

/** A quarter of WebGPU's default limit on one binding, which a whole unembedding exceeds. */
const PIECE_BYTES = 2 ** 25;

/** From the last residual stream to logits. The weights `unembed0`, `unembed1`... are runs of rows. */
export function unembedGraph(arch: Architecture): Graph {
	const { dModel, vocabulary } = arch;
	const g = new Graph();
	const normed = norm(g, arch, g.input('x', ['rows', dModel]), 'ln_final');
	const count = Math.ceil((4 * vocabulary * dModel) / PIECE_BYTES);
	const size = Math.ceil(vocabulary / count);
	const pieces = Array.from({ length: count }, (_, i) =>
		g.gemm(normed, g.weight(`unembed${i}`, [Math.min(size, vocabulary - i * size), dModel]), true)
	);
	g.output('logits', g.op('Concat', pieces, ['rows', vocabulary], { axis: 1 }));
	return g;
}
