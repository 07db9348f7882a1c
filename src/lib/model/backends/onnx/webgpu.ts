// onnxruntime on a graphics card. The weights are buffers of our own, which every run of every graph is given as
// inputs. So each is uploaded once, and a session holds none and serves all layers.
import { group } from 'd3';
import type { Env, InferenceSession, Tensor } from 'onnxruntime-web';
import type { WeightSpec, Weights } from '../../checkpoint/weights';
import { Graph } from '../../graph/graph';
import { unembedGraph } from '../../graph/unembed';
import { readyOutput, type Backend, type Device, type Feed, type Output } from '../backend';
import { FeedBuffers } from './feed-buffers';
import { toOnnx } from './file';
import { GraphicsCard } from './graphics-card';
import { LeanSessions } from './lean-sessions';
import { createSession, dataTypeOf, type OnnxRuntime } from './session';
import { openWeightReader } from './weight-reader';

const ROWS_PER_CALL = 384;

const OPTIONS: InferenceSession.SessionOptions = {
	// Otherwise onnxruntime waits for the card's word on errors after every run. `GraphicsCard` asks once a read-back.
	executionProviders: [{ name: 'webgpu', validationMode: 'wgpuOnly' }],
	preferredOutputLocation: 'gpu-buffer'
};

export interface WebGpuBackend extends Backend {
	card: GraphicsCard;
}

export async function openWebGpu(ort: OnnxRuntime & { env: Env }): Promise<WebGpuBackend> {
	// onnxruntime has a device, and keeps its compiled shaders, only while it has a session. So this one is never
	// released. A device of our own will not do: onnxruntime-web 1.31 cannot bind buffers on one.
	const graph = new Graph();
	graph.output('y', graph.add(graph.input('x', [1]), 1));
	await createSession(ort, toOnnx(graph, 'inputs'), OPTIONS);
	const card = new GraphicsCard((await ort.env.webgpu.device) as GPUDevice);
	return {
		card,
		rowsPerCall: ROWS_PER_CALL,
		load: (weights, onProgress) => load(ort, card, weights, onProgress)
	};
}

async function load(
	ort: OnnxRuntime,
	card: GraphicsCard,
	weights: Weights,
	onProgress?: (fraction: number) => void
): Promise<Device> {
	const { read, row } = await openWeightReader(weights);
	const resident = new Map<string, Tensor>();
	const feedBuffers = new FeedBuffers(card);
	const sessions = new LeanSessions((graph) => createSession(ort, toOnnx(graph, 'inputs'), OPTIONS));

	async function weightOf(spec: WeightSpec): Promise<Tensor> {
		const key = `${spec.name} ${spec.layer} ${spec.firstRow} ${spec.shape}`;
		if (!resident.has(key)) {
			const data = await read(spec);
			card.begin();
			const buffer = card.allocate(data.byteLength);
			card.write(buffer, data);
			resident.set(key, ort.Tensor.fromGpuBuffer(buffer, { dataType: 'float32', dims: spec.shape }));
		}
		return resident.get(key)!;
	}

	function tensorOf(input: string, feed: Feed<Float32Array | Int32Array> | Output): Tensor {
		if (!('data' in feed)) return (feed as CardOutput).tensor;
		const [dataType, dims] = [dataTypeOf(feed), feed.shape];
		if (feed.data.length === 0) return new ort.Tensor(dataType, feed.data, dims);
		return ort.Tensor.fromGpuBuffer(feedBuffers.holding(input, feed.data), { dataType, dims });
	}

	const steps = uploadSteps(weights);
	for (const [i, specs] of steps.entries()) {
		await Promise.all(specs.map(weightOf));
		// Until the card has taken an upload, the browser holds a copy of it.
		await Promise.all([card.check(), card.device.queue.onSubmittedWorkDone()]);
		onProgress?.((i + 1) / steps.length);
	}

	return {
		async compile(graph, { layer } = {}) {
			const own: Record<string, Tensor> = {};
			for (const { name, spec } of graph.needs(graph.outputs).weights)
				own[name] = await weightOf({ ...spec, layer });
			return {
				async run(feeds, outputs = graph.outputs.map(({ name }) => name)) {
					card.begin();
					const session = await sessions.forFeeds(graph, feeds as Record<string, Feed | CardOutput>);
					const inputs = session.inputNames.map((name) => [name, own[name] ?? tensorOf(name, feeds[name])]);
					const tensors = await session.run(Object.fromEntries(inputs), outputs);
					return Object.fromEntries(outputs.map((name) => [name, outputOf(card, tensors[name])]));
				}
			};
		},
		row,
		async release() {
			for (const { gpuBuffer } of resident.values()) gpuBuffer.destroy();
			resident.clear();
			feedBuffers.release();
			await sessions.release();
		}
	};
}

/** All that the graphs multiply by, a layer or a piece of the unembedding at a time. */
function uploadSteps({ architecture, specs }: Weights): WeightSpec[][] {
	const byLayer = group(specs, ({ layer }) => layer);
	byLayer.delete(undefined);
	return [...byLayer.values(), ...unembedGraph(architecture).weights.map(({ spec }) => [spec])];
}

/** An empty result has no buffer. */
function outputOf(card: GraphicsCard, tensor: Tensor): Output {
	return tensor.size > 0 ? new CardOutput(card, tensor) : readyOutput(new Float32Array(), [...tensor.dims]);
}

class CardOutput implements Output {
	readonly #card: GraphicsCard;
	readonly tensor: Tensor;
	readonly shape: readonly number[];

	constructor(card: GraphicsCard, tensor: Tensor) {
		this.#card = card;
		this.tensor = tensor;
		this.shape = tensor.dims;
	}

	take(): Promise<Float32Array> {
		return this.#card.read(this.tensor.gpuBuffer, 4 * this.tensor.size).finally(() => this.discard());
	}

	discard(): void {
		this.tensor.dispose();
	}
}
