import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { widenWeight, type WeightSpec, type Weights } from '../../checkpoint/weights';
import type { StoredTensor } from '../../checkpoint/floats';
import type { TensorEntry } from '../../checkpoint/safetensors';
import type { Graph } from '../../graph/graph';
import type { Backend, Device, Feed, Output, Program } from '../backend';
import { toOnnx } from './file';

/** What onnxruntime-web and onnxruntime-node have in common. */
export interface OnnxRuntime {
	InferenceSession: typeof InferenceSession;
	Tensor: typeof Tensor;
}

/** onnxruntime-web mounts external data by name for the whole module, so sessions made at once swap weights silently. */
let creating: Promise<unknown> = Promise.resolve();

/** A graph that runs often gets a session that keeps its weights as float32. Any other reads them again for each run. */
export function onnxBackend(
	ort: OnnxRuntime,
	options: InferenceSession.SessionOptions,
	rowsPerCall: number
): Backend {
	return { rowsPerCall, load: (weights) => load(ort, { logSeverityLevel: 3, ...options }, weights) };
}

async function load(
	ort: OnnxRuntime,
	options: InferenceSession.SessionOptions,
	weights: Weights
): Promise<Device> {
	const tables = new Map<TensorEntry, StoredTensor>();
	for (const spec of weights.specs.filter(({ layer }) => layer === undefined)) {
		const { tensor } = weights.locate(spec);
		tables.set(tensor, await tensor.read());
	}
	const sessions: InferenceSession[] = [];
	const weightless = new Map<Graph, InferenceSession>();

	async function read(spec: WeightSpec): Promise<Feed> {
		const place = weights.locate(spec);
		const stored = tables.get(place.tensor) ?? (await place.tensor.read());
		return { data: widenWeight(stored, place, spec.shape), shape: spec.shape };
	}

	async function create(graph: Graph, kept?: Record<string, Feed>): Promise<InferenceSession> {
		const externalData = Object.entries(kept ?? {}).map(([path, { data }]) => ({
			path,
			data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
		}));
		const bytes = toOnnx(graph, kept ? 'external' : 'inputs');
		const session = creating.then(() => ort.InferenceSession.create(bytes, { ...options, externalData }));
		creating = session.catch(() => {});
		sessions.push(await session);
		return session;
	}

	return {
		async compile(graph, { layer, often } = {}) {
			const readAll = async (): Promise<Record<string, Feed>> => {
				const own = graph.needs(graph.outputs).weights;
				return Object.fromEntries(
					await Promise.all(own.map(async ({ name, spec }) => [name, await read({ ...spec, layer })]))
				);
			};
			if (often) return programOf(ort, await create(graph, await readAll()));
			if (!weightless.has(graph)) weightless.set(graph, await create(graph));
			const program = programOf(ort, weightless.get(graph)!);
			return { run: async (feeds, outputs) => program.run({ ...feeds, ...(await readAll()) }, outputs) };
		},
		row(name, index = 0) {
			const place = weights.locate({ name, firstRow: index });
			return widenWeight(tables.get(place.tensor)!, place, place.tensor.shape.slice(-1));
		},
		async release() {
			for (const session of sessions.splice(0)) await session.release();
		}
	};
}

class TensorOutput implements Output {
	readonly tensor: Tensor;

	constructor(tensor: Tensor) {
		this.tensor = tensor;
	}

	async take(): Promise<Float32Array> {
		try {
			return (await this.tensor.getData()) as Float32Array;
		} finally {
			this.tensor.dispose();
		}
	}
}

function programOf(ort: OnnxRuntime, session: InferenceSession): Program {
	const tensorOf = (feed: Feed<Float32Array | Int32Array> | Output): Tensor =>
		'data' in feed
			? new ort.Tensor(feed.data instanceof Int32Array ? 'int32' : 'float32', feed.data, feed.shape)
			: (feed as TensorOutput).tensor;
	return {
		async run(feeds, outputs = [...session.outputNames]) {
			const inputs = Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(feeds[name])]));
			const tensors = await session.run(inputs, outputs);
			return Object.fromEntries(outputs.map((name) => [name, new TensorOutput(tensors[name])]));
		}
	};
}
