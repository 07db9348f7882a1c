import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Architecture } from '../architecture';
import { Buffers } from '../checkpoint/buffers';
import { widen, type StoredTensor } from '../checkpoint/floats';
import type { Weights, WeightSpec } from '../checkpoint/weights';
import { forwardGraph } from '../graph/block';
import type { Graph } from '../graph/graph';
import { toOnnx } from '../graph/onnx';
import { logitGraph, unembedGraph } from '../graph/unembed';
import { take, type Runtime } from '../runtime';
import type { Feed } from './feeds';

/** The weights, loaded into a runtime: one session for each layer and one for the unembedding. */
export interface Network {
	architecture: Architecture;
	runtime: Runtime;
	weights: Weights;
	blocks: InferenceSession[];
	unembed: InferenceSession;
	/** One token's column of the unembedding. */
	logit: InferenceSession;
	/** Sessions that hold no weights, made when first asked for. */
	weightless: Map<string, InferenceSession>;
	tables: {
		embed: StoredTensor;
		unembed: StoredTensor;
		position?: StoredTensor;
		segment?: StoredTensor;
		/** Of the embedding. */
		norm?: { weight: StoredTensor; bias: StoredTensor };
		logitBias?: Float32Array;
	};
}

function tableSpecs(arch: Architecture): WeightSpec[] {
	const { vocabulary, dModel, context, tied, ropeTheta, positionOffset = 0, tokenTypes } = arch;
	return [
		{ name: 'embed.weight', shape: [vocabulary, dModel] },
		...(tied ? [] : [{ name: 'unembed.weight', shape: [vocabulary, dModel] }]),
		...(ropeTheta ? [] : [{ name: 'position.weight', shape: [positionOffset + context, dModel] }]),
		...(tokenTypes ? [{ name: 'segment.weight', shape: [tokenTypes, dModel] }] : []),
		...(arch.normPlace === 'post'
			? ['ln_embed.weight', 'ln_embed.bias'].map((name) => ({ name, shape: [dModel] }))
			: []),
		...(arch.readout === 'masked-lm' ? [{ name: 'logits.bias', shape: [vocabulary] }] : [])
	];
}

const isPiece = ({ name }: WeightSpec): boolean => name.startsWith('unembed');

/** Every weight that a checkpoint of this architecture must have. */
export function weightSpecs(arch: Architecture): WeightSpec[] {
	const block = forwardGraph(arch).weights;
	return [
		...tableSpecs(arch),
		...unembedGraph(arch).weights.filter((weight) => !isPiece(weight)),
		...Array.from({ length: arch.layers }, (_, layer) => block.map((weight) => ({ ...weight, layer }))).flat()
	];
}

/** A graph's weights as float32, by name. With `buffers`, they overwrite those that were read before. */
export async function readWeights(
	weights: Weights,
	specs: WeightSpec[],
	layer?: number,
	buffers: Buffers = new Buffers()
): Promise<Record<string, Feed>> {
	buffers.reclaim();
	const { allocate } = buffers;
	const read = async ({ name, shape }: WeightSpec): Promise<[string, Feed]> => [
		name,
		{ data: widen(await weights.read({ name, shape, layer }, allocate), 0, Infinity, allocate), shape }
	];
	return Object.fromEntries(await Promise.all(specs.map(read)));
}

export async function loadNetwork(
	weights: Weights,
	runtime: Runtime,
	onProgress?: (fraction: number) => void
): Promise<Network> {
	const { architecture } = weights;
	const stored: Record<string, StoredTensor> = {};
	for (const spec of tableSpecs(architecture)) stored[spec.name] = await weights.read(spec);
	const embed = stored['embed.weight'];
	const tables = {
		embed,
		unembed: stored['unembed.weight'] ?? embed,
		position: stored['position.weight'],
		segment: stored['segment.weight'],
		norm: stored['ln_embed.weight'] && { weight: stored['ln_embed.weight'], bias: stored['ln_embed.bias'] },
		logitBias: stored['logits.bias'] && widen(stored['logits.bias'])
	};

	// First, because WASM memory never shrinks: the layers can reuse the room that this session needs to load.
	const unembed = await loadUnembed(weights, runtime, tables.unembed);
	const single = logitGraph(architecture);
	const logit = await createSession(runtime, single, await readWeights(weights, single.weights));
	const graph = forwardGraph(architecture);
	const blocks: InferenceSession[] = [];
	const buffers = new Buffers();
	for (let layer = 0; layer < architecture.layers; layer++) {
		onProgress?.((layer + 1) / (architecture.layers + 1));
		blocks.push(
			await createSession(runtime, graph, await readWeights(weights, graph.weights, layer, buffers))
		);
	}
	return { architecture, runtime, weights, blocks, unembed, logit, weightless: new Map(), tables };
}

async function loadUnembed(
	weights: Weights,
	runtime: Runtime,
	table: StoredTensor
): Promise<InferenceSession> {
	const graph = unembedGraph(weights.architecture);
	const data = await readWeights(
		weights,
		graph.weights.filter((weight) => !isPiece(weight))
	);
	let start = 0;
	for (const { name, shape } of graph.weights.filter(isPiece)) {
		data[name] = { data: widen(table, start, (start += shape[0] * shape[1])), shape };
	}
	return createSession(runtime, graph, data);
}

/** onnxruntime-web mounts external data by name for the whole module, so sessions made at once swap weights silently. */
let creating: Promise<unknown> = Promise.resolve();

/** Without `weights`, the session takes them as inputs. */
function createSession(
	{ ort, options }: Runtime,
	graph: Graph,
	weights?: Record<string, Feed>
): Promise<InferenceSession> {
	const externalData = Object.entries(weights ?? {}).map(([path, { data }]) => ({
		path,
		data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
	}));
	const bytes = toOnnx(graph, weights ? 'external' : 'inputs');
	const session = creating.then(() => ort.InferenceSession.create(bytes, { ...options, externalData }));
	creating = session.catch(() => {});
	return session;
}

/** A session that takes its `weights` as inputs, so it is made once and can serve every layer. */
export async function weightless(
	network: Network,
	name: string,
	graph: Graph
): Promise<{ session: InferenceSession; weights: WeightSpec[] }> {
	const session = network.weightless.get(name) ?? (await createSession(network.runtime, graph));
	network.weightless.set(name, session);
	return { session, weights: graph.weights.filter((weight) => session.inputNames.includes(weight.name)) };
}

export function toTensors({ ort }: Runtime, feeds: Record<string, Feed>): Record<string, Tensor> {
	return Object.fromEntries(
		Object.entries(feeds).map(([name, { data, shape }]) => [name, new ort.Tensor('float32', data, shape)])
	);
}

export function unembedRow({ architecture: { dModel }, tables }: Network, token: number): Float32Array {
	return widen(tables.unembed, token * dModel, (token + 1) * dModel);
}

/** Runs a session on the feeds that it takes, and reads all its outputs back. */
export async function call(
	{ runtime }: Network,
	session: InferenceSession,
	feeds: Record<string, Feed>
): Promise<Record<string, Float32Array>> {
	await runtime.pause?.();
	const tensors = toTensors(runtime, feeds);
	const outputs = await session.run(
		Object.fromEntries(session.inputNames.map((name) => [name, tensors[name]]))
	);
	const taken = Object.entries(outputs).map(async ([name, tensor]: [string, Tensor]) => [
		name,
		await take(tensor)
	]);
	return Object.fromEntries(await Promise.all(taken));
}
