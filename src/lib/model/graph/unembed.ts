import type { Architecture } from '../architecture';
import { norm } from './block';
import { Graph } from './graph';

/** A quarter of WebGPU's default limit on one binding, which a whole unembedding exceeds. */
const PIECE_BYTES = 2 ** 25;

/** From the last residual stream to logits and their softmax. The weights `unembed0`, `unembed1`... are runs of rows. */
export function unembedGraph(arch: Architecture): Graph {
	const { dModel, vocabulary } = arch;
	const g = new Graph();
	const normed = norm(g, arch, g.input('x', ['rows', dModel]), 'ln_final');
	const count = Math.ceil((4 * vocabulary * dModel) / PIECE_BYTES);
	const size = Math.ceil(vocabulary / count);
	const pieces = Array.from({ length: count }, (_, i) =>
		g.gemm(normed, g.weight(`unembed${i}`, [Math.min(size, vocabulary - i * size), dModel]), true)
	);
	const logits = g.op('Concat', pieces, ['rows', vocabulary], { axis: 1 });
	g.output('logits', logits);
	g.output('shares', g.op('Softmax', [logits]));
	return g;
}

/** One logit for each row: that of the token whose row of the unembedding is given beside it. */
export function logitGraph(arch: Architecture): Graph {
	const g = new Graph();
	const [x, row] = ['x', 'row'].map((name) => g.input(name, ['rows', arch.dModel]));
	g.output('logit', g.reduce('Sum', g.mul(norm(g, arch, x, 'ln_final'), row), 1));
	return g;
}
