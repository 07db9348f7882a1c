// One transformer block, for every family. References: modeling_gpt2.py, modeling_llama.py, modeling_qwen3.py,
// modeling_gpt_neox.py, modeling_bert.py and modeling_modernbert.py in huggingface/transformers.
//
// rows:  the tokens of this call, from any number of sequences
// asked: the rows whose output is wanted; the others only supply keys and values
// keys:  cached rows (`past`) followed by this call's rows; `mask` says which of them each asked row sees
import { range } from 'd3';
import type { Site } from '$lib/experiment/schema';
import type { Architecture } from '../architecture';
import { elementsIn } from '../checkpoint/shape';
import { Graph, type Value } from './graph';

const ACTIVATIONS = { gelu, 'exact-gelu': exactGelu, 'gated-silu': silu, 'gated-exact-gelu': exactGelu };

export interface BlockForm {
	/** Whether cached keys and values come before the rows' own. */
	past?: boolean;
	/** Whether only some rows are asked. Such a block cannot be differentiated. */
	selective?: boolean;
	/** The sites at which directions are erased. */
	erased: Site[];
}

export interface Block {
	x: Value;
	k: Value;
	v: Value;
	/** The steps of attention, by key head. `products` are the scores before they are scaled and masked. */
	attention: Record<'queries' | 'allKeys' | 'allValues' | 'products' | 'scores' | 'mixed', Value>;
	/** Each site after its intervention. */
	sites: Record<Site, Value>;
}

/** Whether the embedding's norm serves as this layer's first. That is all in which two layers' graphs can differ. */
export function arrivesNormed({ normPlace, embeddingNorm = false }: Architecture, layer: number): boolean {
	return layer === 0 && embeddingNorm && normPlace === 'pre';
}

/** A head in runs, of which the first two are rotated into each other. */
export function rotaryRuns({ dHead, dRotary = dHead }: Architecture): [count: number, length: number] {
	return [(2 * dHead) / dRotary, dRotary / 2];
}

/** Tells apart the blocks of one model that need different graphs. */
export function blockName(arch: Architecture, layer: number, erased: Site[]): string {
	return `block ${arrivesNormed(arch, layer)} ${erased}`;
}

export function writeBlock(g: Graph, arch: Architecture, layer: number, form: BlockForm): Block {
	const { heads, kvHeads, dModel, dHead, dMlp } = arch;
	const x = g.input('x', ['rows', dModel]);
	const askedRows = form.selective ? g.input('asked', ['asked'], 'int32') : undefined;
	const asked = askedRows ? 'asked' : 'rows';
	const keys = form.past ? 'keys' : 'rows';
	const rotary = arch.ropeTheta
		? ['cos', 'sin'].map((name) => g.input(name, ['rows', 1, ...rotaryRuns(arch)]))
		: [];

	const ask = (value: Value): Value => (askedRows ? g.gather(value, askedRows, 0) : value);
	const withPast = (name: string, fresh: Value): Value =>
		form.past
			? g.op('Concat', [g.input(name, ['past', kvHeads, dHead]), fresh], [keys, kvHeads, dHead], { axis: 0 })
			: fresh;
	const project = (input: Value, name: string, count: number): Value =>
		g.reshape(linear(g, arch, input, name, count * dHead, arch.attentionBias !== false), [
			input.shape[0],
			count,
			dHead
		]);

	const intervene = (site: Site, value: Value): Value => edited(g, site, value, form.erased.includes(site));
	const normBefore = (value: Value, name: string): Value =>
		arch.normPlace === 'pre' ? norm(g, arch, value, name) : value;
	const normAfter = (value: Value, name: string): Value =>
		arch.normPlace === 'post' ? norm(g, arch, value, name) : value;
	const normHeads = (value: Value, name: string): Value => (arch.qkNorm ? norm(g, arch, value, name) : value);

	const resid_pre = intervene('resid_pre', x); // [rows, dModel]
	const normed = arrivesNormed(arch, layer) ? resid_pre : normBefore(resid_pre, 'ln1');
	const q = rotate(g, normHeads(project(ask(normed), 'q', heads), 'ln_q'), rotary.map(ask)); // [asked, heads, dHead]
	const k = rotate(g, normHeads(project(normed, 'k', kvHeads), 'ln_k'), rotary); // [rows, kvHeads, dHead]
	const v = project(normed, 'v', kvHeads);

	// The heads that share a key head stand on an axis of their own, over which keys and values broadcast.
	const queries = g.reshape(g.transpose(q, [1, 0, 2]), [kvHeads, heads / kvHeads, asked, dHead]);
	const allKeys = g.reshape(g.transpose(withPast('past_k', k), [1, 2, 0]), [kvHeads, 1, dHead, keys]);
	const allValues = g.reshape(g.transpose(withPast('past_v', v), [1, 0, 2]), [kvHeads, 1, keys, dHead]);
	const products = g.matmul(queries, allKeys);
	const scores = g.add(g.mul(products, dHead ** -0.5), g.input('mask', [asked, keys]));
	const pattern = intervene('pattern', g.op('Softmax', [scores])); // [kvHeads, heads / kvHeads, asked, keys]
	const mixed = g.matmul(pattern, allValues);
	const z = intervene('z', g.transpose(g.reshape(mixed, [heads, asked, dHead]), [1, 0, 2])); // [asked, heads, dHead]
	const joined = g.reshape(z, [asked, heads * dHead]);
	const attn_out = intervene('attn_out', linear(g, arch, joined, 'o', dModel, arch.attentionBias === true));
	const resid_in = ask(resid_pre);
	const resid_mid = normAfter(g.add(resid_in, attn_out), 'ln1'); // [asked, dModel]

	const mlpIn = normBefore(arch.parallel ? resid_in : resid_mid, 'ln2');
	const expand = (name: string): Value => linear(g, arch, mlpIn, name, dMlp, arch.mlpBias); // [asked, dMlp]
	const activate = (name: string): Value => ACTIVATIONS[arch.mlp](g, expand(name));
	const hidden = arch.mlp.startsWith('gated') ? g.mul(activate('gate'), expand('up')) : activate('up');
	const mlp_post = intervene('mlp_post', hidden);
	const mlp_out = intervene('mlp_out', linear(g, arch, mlp_post, 'down', dModel, arch.mlpBias));
	const resid_post = intervene('resid_post', normAfter(g.add(resid_mid, mlp_out), 'ln2'));

	return {
		x,
		k,
		v,
		attention: { queries, allKeys, allValues, products, scores, mixed },
		sites: { resid_pre: ask(resid_pre), pattern, z, attn_out, mlp_post, mlp_out, resid_post }
	};
}

export function forwardGraph(arch: Architecture, layer: number, erased: Site[] = []): Graph {
	const g = new Graph();
	const { k, v, sites } = writeBlock(g, arch, layer, { past: true, selective: true, erased });
	for (const [name, value] of Object.entries({ k, v, ...sites })) g.output(name, value);
	return g;
}

/** `keep * value + add`. Both inputs have sizes of their own and broadcast, so an idle site costs two numbers. */
function edited(g: Graph, site: Site, value: Value, erased: boolean): Value {
	const [keep, add] = ['keep', 'add'].map((role) => {
		const name = `${site}_${role}`;
		const shape = value.shape.map((_, axis) => `${name}${axis}`);
		return g.input(name, shape);
	});
	const changed = g.op('Add', [g.op('Mul', [value, keep]), add]);
	if (!erased) return changed;
	const [rows, ...rest] = value.shape;
	const width = elementsIn(rest as number[]);
	const [reads, writes] = ['reads', 'writes'].map((role) =>
		g.input(`${site}_${role}`, [rows, 1, `${site}_rank`, width])
	);
	const along = g.matmul(g.reshape(value, [rows, 1, 1, width]), g.transpose(reads, [0, 1, 3, 2])); // [rows, 1, 1, rank]
	return g.add(changed, g.reshape(g.matmul(along, writes), value.shape));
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
	const bias = arch.norm === 'layer' ? [g.weight(`${name}.bias`, width)] : [];
	const op = arch.norm === 'rms' ? 'SimplifiedLayerNormalization' : 'LayerNormalization';
	return g.op(op, [x, scale, ...bias], x.shape, attributes);
}

/** Rotary positions. The sine table carries the sign of the rotation, so two runs only have to trade places. */
function rotate(g: Graph, x: Value, [cos, sin]: Value[]): Value {
	if (!cos) return x;
	const runs = g.reshape(x, [...x.shape.slice(0, 2), ...cos.shape.slice(2)]);
	const swapped = g.gather(runs, g.constant([1, 0, ...range(2, Number(cos.shape[2]))], 'int32'), 2);
	return g.reshape(g.add(g.mul(runs, cos), g.mul(swapped, sin)), x.shape);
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
