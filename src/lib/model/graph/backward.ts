// Reverse-mode differentiation of a written graph, so that a family's block is written once.
import type { Site } from '$lib/experiment/schema';
import type { Architecture } from '../architecture';
import { writeBlock } from './block';
import { Graph, type Node, type Value } from './graph';
import { finalHidden, transform } from './unembed';

/** Given the gradient `d` of a node's output, the gradient of its input number `which`. */
type Rule = (g: Graph, node: Node, d: Value, which: number) => Value;

const RULES: Record<string, Rule> = {
	Add: (_, __, d) => d,
	Mul: (g, { inputs }, d, which) => g.mul(d, inputs[1 - which]),
	Gemm: (g, { inputs, attributes }, d) => g.gemm(d, inputs[1], !attributes.transB),
	MatMul(g, { inputs: [a, b] }, d, which) {
		const flip = (x: Value): Value => g.transpose(x, [0, 1, 3, 2]);
		return which === 0 ? g.matmul(d, flip(b)) : g.matmul(flip(a), d);
	},
	Reshape: (g, { inputs: [x] }, d) => g.reshape(d, x.shape),
	Transpose(g, { attributes }, d) {
		const perm = attributes.perm as number[];
		return g.transpose(
			d,
			perm.map((_, axis) => perm.indexOf(axis))
		);
	},
	// The only gather of an uncached block makes two runs trade places, which is its own inverse.
	Gather: (g, { inputs, attributes }, d) => g.gather(d, inputs[1], attributes.axis as number),
	Sigmoid: (g, { output: y }, d) => g.mul(d, g.sub(y, g.mul(y, y))),
	Erf: (g, { inputs: [x] }, d) =>
		g.mul(d, g.mul(g.op('Exp', [g.mul(g.mul(x, x), -1)]), 2 / Math.sqrt(Math.PI))),
	Softmax: (g, { output: y }, d) => g.mul(y, g.sub(d, g.reduce('Sum', g.mul(d, y), y.shape.length - 1))),
	SimplifiedLayerNormalization: (g, node, d) => normGradient(g, node, d, (x) => x),
	LayerNormalization: (g, node, d) => normGradient(g, node, d, (x) => g.sub(x, mean(g, x)))
};

function mean(g: Graph, x: Value): Value {
	return g.reduce('Mean', x, x.shape.length - 1);
}

function normGradient(g: Graph, { inputs, attributes }: Node, d: Value, centre: (x: Value) => Value): Value {
	const x = centre(inputs[0]);
	const epsilon = (attributes.epsilon as { float: number }).float;
	const deviation = g.op('Sqrt', [g.add(mean(g, g.mul(x, x)), epsilon)]);
	const unit = g.div(x, deviation);
	const scaled = g.mul(d, inputs[1]);
	return g.div(g.sub(centre(scaled), g.mul(unit, mean(g, g.mul(scaled, unit)))), deviation);
}

/** Adds the nodes that carry `seed`, the gradient of `y`, back to every value between `x` and `y`. */
function differentiate(g: Graph, x: Value, y: Value, seed: Value): Map<Value, Value> {
	const nodes = [...g.nodes];
	const varying = new Set([x]);
	for (const { inputs, output } of nodes) if (inputs.some((input) => varying.has(input))) varying.add(output);

	const gradients = new Map([[y, seed]]);
	for (const node of nodes.reverse()) {
		const d = gradients.get(node.output);
		if (!d) continue;
		node.inputs.forEach((input, which) => {
			if (!varying.has(input)) return;
			let gradient = RULES[node.op](g, node, d, which);
			input.shape.forEach((size, axis) => {
				if (size === 1 && gradient.shape[axis] !== 1) gradient = g.reduce('Sum', gradient, axis);
			});
			const earlier = gradients.get(input);
			gradients.set(input, earlier ? g.add(earlier, gradient) : gradient);
		});
	}
	return gradients;
}

/** Recomputes a block from its input. Gives `d_x`, and one site's `value` and `gradient` after its intervention. */
export function backwardGraph(arch: Architecture, layer: number, site: Site, erased: Site[]): Graph {
	const g = new Graph();
	const { x, sites } = writeBlock(g, arch, layer, { erased });
	const gradients = differentiate(g, x, sites.resid_post, g.input('d_out', x.shape));
	g.output('d_x', gradients.get(x)!);
	g.output('value', sites[site]);
	g.output('gradient', gradients.get(sites[site])!);
	return g;
}

/** Gives `d_x` of the last residual stream, from gradients on the unembedding's input and on the final hidden state. */
export function readoutBackwardGraph(arch: Architecture): Graph {
	const g = new Graph();
	const x = g.input('x', ['rows', arch.dModel]);
	const hidden = finalHidden(g, arch, x);
	const y = transform(g, arch, hidden);
	const fromLogits = differentiate(g, hidden, y, g.input('d_out', x.shape)).get(hidden)!;
	g.output('d_x', differentiate(g, x, hidden, g.add(fromLogits, g.input('d_hidden', x.shape))).get(x)!);
	return g;
}
