import type { Architecture } from '../architecture';
import type { Backend, Device, Feed, Program } from '../backends/backend';
import type { Weights, WeightSpec } from '../checkpoint/weights';
import { arrivesNormed, forwardGraph } from '../graph/block';
import type { Graph } from '../graph/graph';
import { unembedGraph, unembeddingName } from '../graph/unembed';

/** What the engine is told by the program that it runs in. */
export interface Host {
	onProgress?(fraction: number): void;
	/** Awaited before each call. It may run more urgent work on the same model first, or throw to cancel. */
	pause?(): Promise<void>;
}

/** A model in a backend, with the programs that nearly every request runs. */
export interface Network extends Pick<Host, 'pause'>, Pick<Backend, 'rowsPerCall'> {
	architecture: Architecture;
	device: Device;
	blocks: Program[];
	unembed: Program;
	/** The other graphs by name, and their programs by layer. Each is made when first asked for. */
	occasional: Map<string, { graph: Graph; programs: Map<number | undefined, Program> }>;
}

function tableSpecs(arch: Architecture): WeightSpec[] {
	const { vocabulary, dModel, context, tied, ropeTheta, positionOffset = 0, tokenTypes } = arch;
	return [
		{ name: 'embed.weight', shape: [vocabulary, dModel] },
		...(tied ? [] : [{ name: 'unembed.weight', shape: [vocabulary, dModel] }]),
		...(ropeTheta ? [] : [{ name: 'position.weight', shape: [positionOffset + context, dModel] }]),
		...(tokenTypes ? [{ name: 'segment.weight', shape: [tokenTypes, dModel] }] : []),
		...(arch.embeddingNorm ? [{ name: 'ln_embed.weight', shape: [dModel] }] : []),
		...(arch.embeddingNorm && arch.norm === 'layer' ? [{ name: 'ln_embed.bias', shape: [dModel] }] : [])
	];
}

/** By layer. Layers that are alike get the same graph, so that a backend can share its work on it. */
function blockGraphs(arch: Architecture): Graph[] {
	const usual = forwardGraph(arch, 1);
	return Array.from({ length: arch.layers }, (_, layer) =>
		arrivesNormed(arch, layer) ? forwardGraph(arch, layer) : usual
	);
}

/** Every weight that a checkpoint of this architecture must have. */
export function weightSpecs(arch: Architecture): WeightSpec[] {
	const specsOf = ({ weights }: Graph): WeightSpec[] => weights.map(({ spec }) => spec);
	return [
		...tableSpecs(arch),
		...specsOf(unembedGraph(arch)).filter(({ name }) => name !== unembeddingName(arch)),
		...blockGraphs(arch).flatMap((graph, layer) => specsOf(graph).map((weight) => ({ ...weight, layer })))
	];
}

export async function loadNetwork(weights: Weights, backend: Backend, host: Host = {}): Promise<Network> {
	const { architecture } = weights;
	const device = await backend.load(weights, host.onProgress);
	const unembed = await device.compile(unembedGraph(architecture), { often: true });
	const blocks: Program[] = [];
	for (const [layer, graph] of blockGraphs(architecture).entries())
		blocks.push(await device.compile(graph, { layer, often: true }));
	const { rowsPerCall } = backend;
	return { architecture, device, blocks, unembed, occasional: new Map(), rowsPerCall, pause: host.pause };
}

/** The program of a graph that only some requests need. One name must always go with the same graph. */
export async function occasional(
	network: Network,
	name: string,
	write: (architecture: Architecture) => Graph,
	layer?: number
): Promise<Program> {
	const known = network.occasional.get(name) ?? { graph: write(network.architecture), programs: new Map() };
	network.occasional.set(name, known);
	if (!known.programs.has(layer))
		known.programs.set(layer, await network.device.compile(known.graph, { layer }));
	return known.programs.get(layer)!;
}

export function unembedRow({ architecture, device }: Network, token: number): Float32Array {
	return device.row(unembeddingName(architecture), token);
}

/** Runs a program and reads all its outputs back. */
export async function call(
	network: Network,
	program: Program,
	feeds: Record<string, Feed<Float32Array | Int32Array>>
): Promise<Record<string, Float32Array>> {
	await network.pause?.();
	const taken = Object.entries(await program.run(feeds)).map(async ([name, output]) => [
		name,
		await output.take()
	]);
	return Object.fromEntries(await Promise.all(taken));
}
