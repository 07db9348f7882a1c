// Differentiates a written graph in either direction, so that a family's block is written once. A gradient goes back
// from the output: how much the output depends on each value. A slope goes forward from the inputs: how fast each
// value moves while they slide.
import type { Graph, Node, Value } from './graph';

/** Carries a gradient from a node's output to its input number `which`, or a slope from that input to the output. */
type Rule = (g: Graph, node: Node, d: Value, which: number) => Value;

/** These have a symmetric Jacobian, so they do the same in both directions. */
const EITHER_WAY: Record<string, Rule> = {
	Add: (_, __, d) => d,
	// The only gather of a block that is differentiated makes two runs trade places, which is its own inverse.
	Gather: (g, { inputs, attributes }, d) => g.gather(d, inputs[1], attributes.axis as number),
	Sigmoid: (g, { output: y }, d) => g.mul(d, g.sub(y, g.mul(y, y))),
	Erf: (g, { inputs: [x] }, d) =>
		g.mul(d, g.mul(g.op('Exp', [g.mul(g.mul(x, x), -1)]), 2 / Math.sqrt(Math.PI))),
	Softmax: (g, { output: y }, d) => g.mul(y, g.sub(d, g.reduce('Sum', g.mul(d, y), y.shape.length - 1)))
};

const normBack: Rule = (g, node, d) => throughNorm(g, node, g.mul(d, node.inputs[1]));
const normForward: Rule = (g, node, d) => g.mul(throughNorm(g, node, d), node.inputs[1]);

const BACK: Record<string, Rule> = {
	...EITHER_WAY,
	Mul: (g, { inputs }, d, which) => g.mul(d, inputs[1 - which]),
	Gemm: (g, { inputs, attributes }, d) => g.gemm(d, inputs[1], !attributes.transB),
	MatMul: (g, { inputs: [a, b] }, d, which) =>
		which === 0 ? g.matmul(d, flip(g, b)) : g.matmul(flip(g, a), d),
	Reshape: (g, { inputs: [x] }, d) => g.reshape(d, x.shape),
	Transpose(g, { attributes }, d) {
		const perm = attributes.perm as number[];
		return g.transpose(
			d,
			perm.map((_, axis) => perm.indexOf(axis))
		);
	},
	// A block only joins the past to its own rows. `own` holds their places among the keys.
	Concat: (g, _, d) =>
		g.gather(d, g.inputs.find(({ name }) => name === 'own') ?? g.input('own', ['rows'], 'int32'), 0),
	SimplifiedLayerNormalization: normBack,
	LayerNormalization: normBack
};

const FORWARD: Record<string, Rule> = {
	...EITHER_WAY,
	Mul: (g, { inputs }, d, which) => g.mul(...(inputs.with(which, d) as [Value, Value])),
	Gemm: (g, { inputs, attributes }, d) => g.gemm(d, inputs[1], Boolean(attributes.transB)),
	MatMul: (g, { inputs }, d, which) => g.matmul(...(inputs.with(which, d) as [Value, Value])),
	Reshape: (g, { output }, d) => g.reshape(d, output.shape),
	Transpose: (g, { attributes }, d) => g.transpose(d, attributes.perm as number[]),
	Concat: (g, { inputs: [past], output, attributes }, d) =>
		g.op('Concat', [g.mul(past, 0), d], output.shape, attributes),
	SimplifiedLayerNormalization: normForward,
	LayerNormalization: normForward
};

export function flip(g: Graph, x: Value): Value {
	return g.transpose(x, [0, 1, 3, 2]);
}

function mean(g: Graph, x: Value): Value {
	return g.reduce('Mean', x, x.shape.length - 1);
}

/** A norm without its scale. */
function throughNorm(g: Graph, { op, inputs, attributes }: Node, d: Value): Value {
	const centre = (value: Value): Value =>
		op === 'LayerNormalization' ? g.sub(value, mean(g, value)) : value;
	const x = centre(inputs[0]);
	const epsilon = (attributes.epsilon as { float: number }).float;
	const deviation = g.op('Sqrt', [g.add(mean(g, g.mul(x, x)), epsilon)]);
	const unit = g.div(x, deviation);
	return g.div(g.sub(centre(d), g.mul(unit, mean(g, g.mul(d, unit)))), deviation);
}

/** Adds the nodes that carry `seed`, the gradient of `y`, back to every value between `x` and `y`. */
export function differentiate(g: Graph, x: Value, y: Value, seed: Value): Map<Value, Value> {
	const nodes = [...g.nodes];
	const varying = new Set([x]);
	for (const { inputs, output } of nodes) if (inputs.some((input) => varying.has(input))) varying.add(output);

	const gradients = new Map([[y, seed]]);
	for (const node of nodes.reverse()) {
		const d = gradients.get(node.output);
		if (!d) continue;
		node.inputs.forEach((input, which) => {
			if (!varying.has(input)) return;
			let gradient = BACK[node.op](g, node, d, which);
			input.shape.forEach((size, axis) => {
				if (size === 1 && gradient.shape[axis] !== 1) gradient = g.reduce('Sum', gradient, axis);
			});
			const earlier = gradients.get(input);
			gradients.set(input, earlier ? g.add(earlier, gradient) : gradient);
		});
	}
	return gradients;
}

/** Adds the nodes that carry the slopes of some inputs to every value on the way to `y`. */
export function slopesTowards(g: Graph, y: Value, seeds: [input: Value, slope: Value][]): Map<Value, Value> {
	const slopes = new Map(seeds);
	for (const node of g.needs([y]).nodes) {
		const parts = node.inputs.flatMap((input, which) =>
			slopes.has(input) ? FORWARD[node.op](g, node, slopes.get(input)!, which) : []
		);
		if (parts.length > 0)
			slopes.set(
				node.output,
				parts.reduce((total, part) => g.add(total, part))
			);
	}
	return slopes;
}
