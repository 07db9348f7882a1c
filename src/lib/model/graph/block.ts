// One transformer block, for every family. References: modeling_gpt2.py, modeling_llama.py, modeling_qwen3.py and
// modeling_bert.py in huggingface/transformers.
//
// rows:  the tokens of this call, from any number of sequences
// asked: the rows whose output is wanted; the others only supply keys and values
// keys:  cached rows (`past`) followed by this call's rows; `mask` says which of them each asked row sees
import type { Site } from '$lib/experiment/schema';
import type { Architecture } from '../architecture';
import { Graph, type Value } from './graph';

export interface Block {
	x: Value;
	k: Value;
	v: Value;
	/** Each site after its intervention. */
	sites: Record<Site, Value>;
}

/** Without `cached`, every row is asked and there is no past: the form that the backward pass differentiates. */
export function writeBlock(g: Graph, arch: Architecture, cached: boolean): Block {
	const { heads, kvHeads, dModel, dHead, dMlp } = arch;
	const x = g.input('x', ['rows', dModel]);
	const askedRows = cached ? g.input('asked', ['asked'], 'int32') : undefined;
	const asked = askedRows ? 'asked' : 'rows';
	const keys = cached ? 'keys' : 'rows';
	const rotary = arch.ropeTheta ? ['cos', 'sin'].map((name) => g.input(name, ['rows', 1, 2, dHead / 2])) : [];

	const ask = (value: Value): Value => (askedRows ? g.gather(value, askedRows, 0) : value);
	const withPast = (name: string, fresh: Value): Value =>
		cached
			? g.op('Concat', [g.input(name, ['past', kvHeads, dHead]), fresh], [keys, kvHeads, dHead], { axis: 0 })
			: fresh;
	const project = (input: Value, name: string, count: number): Value =>
		g.reshape(linear(g, arch, input, name, count * dHead, arch.attentionBias !== false), [
			input.shape[0],
			count,
			dHead
		]);

	const normBefore = (value: Value, name: string): Value =>
		arch.normPlace === 'pre' ? norm(g, arch, value, name) : value;
	const normAfter = (value: Value, name: string): Value =>
		arch.normPlace === 'post' ? norm(g, arch, value, name) : value;
	const normHeads = (value: Value, name: string): Value => (arch.qkNorm ? norm(g, arch, value, name) : value);

	const resid_pre = intervene(g, 'resid_pre', x); // [rows, dModel]
	const normed = normBefore(resid_pre, 'ln1');
	const q = rotate(g, normHeads(project(ask(normed), 'q', heads), 'ln_q'), rotary.map(ask)); // [asked, heads, dHead]
	const k = rotate(g, normHeads(project(normed, 'k', kvHeads), 'ln_k'), rotary); // [rows, kvHeads, dHead]
	const v = project(normed, 'v', kvHeads);

	// The heads that share a key head stand on an axis of their own, over which keys and values broadcast.
	const queries = g.reshape(g.transpose(q, [1, 0, 2]), [kvHeads, heads / kvHeads, asked, dHead]);
	const allKeys = g.reshape(g.transpose(withPast('past_k', k), [1, 2, 0]), [kvHeads, 1, dHead, keys]);
	const allValues = g.reshape(g.transpose(withPast('past_v', v), [1, 0, 2]), [kvHeads, 1, keys, dHead]);
	const scores = g.add(g.mul(g.matmul(queries, allKeys), dHead ** -0.5), g.input('mask', [asked, keys]));
	const pattern = intervene(g, 'pattern', g.op('Softmax', [scores])); // [kvHeads, heads / kvHeads, asked, keys]
	const mixed = g.reshape(g.matmul(pattern, allValues), [heads, asked, dHead]);
	const z = intervene(g, 'z', g.transpose(mixed, [1, 0, 2])); // [asked, heads, dHead]
	const joined = g.reshape(z, [asked, heads * dHead]);
	const attn_out = intervene(
		g,
		'attn_out',
		linear(g, arch, joined, 'o', dModel, arch.attentionBias === true)
	);
	const resid_mid = normAfter(g.add(ask(resid_pre), attn_out), 'ln1'); // [asked, dModel]

	const mlpIn = normBefore(resid_mid, 'ln2');
	const expand = (name: string): Value => linear(g, arch, mlpIn, name, dMlp, arch.mlpBias); // [asked, dMlp]
	const hidden =
		arch.mlp === 'gated-silu'
			? g.mul(silu(g, expand('gate')), expand('up'))
			: (arch.mlp === 'gelu' ? gelu : exactGelu)(g, expand('up'));
	const mlp_out = intervene(g, 'mlp_out', linear(g, arch, hidden, 'down', dModel, arch.mlpBias));
	const resid_post = intervene(g, 'resid_post', normAfter(g.add(resid_mid, mlp_out), 'ln2'));

	return { x, k, v, sites: { resid_pre: ask(resid_pre), pattern, z, attn_out, mlp_out, resid_post } };
}

export function forwardGraph(arch: Architecture): Graph {
	const g = new Graph();
	const { k, v, sites } = writeBlock(g, arch, true);
	for (const [name, value] of Object.entries({ k, v, ...sites })) g.output(name, value);
	return g;
}

/** `keep * value + add`. Both inputs have sizes of their own and broadcast, so an idle site costs two numbers. */
function intervene(g: Graph, site: Site, value: Value): Value {
	const [keep, add] = ['keep', 'add'].map((role) => {
		const name = `${site}_${role}`;
		const shape = value.shape.map((_, axis) => `${name}${axis}`);
		return g.input(name, shape);
	});
	return g.op('Add', [g.op('Mul', [value, keep]), add]);
}

export function linear(
	g: Graph,
	arch: Architecture,
	x: Value,
	name: string,
	width: number,
	biased: boolean
): Value {
	const transposed = arch.matrices === 'out-in';
	const shape = [Number(x.shape[1]), width];
	const matrix = g.weight(`${name}.weight`, transposed ? shape.toReversed() : shape);
	return g.gemm(x, matrix, transposed, biased ? g.weight(`${name}.bias`, [width]) : undefined);
}

export function norm(g: Graph, arch: Architecture, x: Value, name: string): Value {
	const attributes = { axis: -1, epsilon: { float: arch.epsilon } };
	const width = [Number(x.shape.at(-1))];
	const scale = g.weight(`${name}.weight`, width);
	return arch.norm === 'rms'
		? g.op('SimplifiedLayerNormalization', [x, scale], x.shape, attributes)
		: g.op('LayerNormalization', [x, scale, g.weight(`${name}.bias`, width)], x.shape, attributes);
}

/** Rotary positions. The sine table carries the sign of the rotation, so its halves only have to trade places. */
function rotate(g: Graph, x: Value, [cos, sin]: Value[]): Value {
	if (!cos) return x;
	const halves = g.reshape(x, [x.shape[0], x.shape[1], 2, Number(x.shape[2]) / 2]);
	const swapped = g.gather(halves, g.constant([1, 0], 'int32'), 2);
	return g.reshape(g.add(g.mul(halves, cos), g.mul(swapped, sin)), x.shape);
}

function silu(g: Graph, x: Value): Value {
	return g.mul(x, g.op('Sigmoid', [x]));
}

export function exactGelu(g: Graph, x: Value): Value {
	return g.mul(g.mul(x, g.add(g.op('Erf', [g.mul(x, Math.SQRT1_2)]), 1)), 0.5);
}

/** The tanh approximation, written with (1 + tanh u) / 2 = sigmoid(2u), as tanh overflows on some GPUs. */
function gelu(g: Graph, x: Value): Value {
	const slope = 2 * Math.sqrt(2 / Math.PI);
	const inner = g.mul(x, g.add(g.mul(g.mul(x, x), 0.044715 * slope), slope));
	return g.mul(x, g.op('Sigmoid', [inner]));
}
