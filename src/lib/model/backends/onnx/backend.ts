import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Weights } from '../../checkpoint/weights';
import type { Graph } from '../../graph/graph';
import { readyOutput, type Backend, type Device, type Feed, type Program } from '../backend';
import { toOnnx } from './file';
import { createSession, dataTypeOf, type OnnxRuntime } from './session';
import { openWeightReader } from './weight-reader';

/**
 * onnxruntime on the processor. A graph that runs often gets a session that keeps its weights as float32. Any other
 * reads them again for each run.
 */
export function onnxBackend(
	ort: OnnxRuntime,
	options: InferenceSession.SessionOptions,
	rowsPerCall: number
): Backend {
	return { rowsPerCall, load: (weights) => load(ort, options, weights) };
}

async function load(
	ort: OnnxRuntime,
	options: InferenceSession.SessionOptions,
	weights: Weights
): Promise<Device> {
	const { read, row } = await openWeightReader(weights);
	const sessions: InferenceSession[] = [];
	const weightless = new Map<Graph, InferenceSession>();

	async function create(graph: Graph, kept?: Record<string, Feed>): Promise<InferenceSession> {
		const externalData = Object.entries(kept ?? {}).map(([path, { data }]) => ({
			path,
			data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
		}));
		const file = toOnnx(graph, kept ? 'external' : 'inputs');
		const session = await createSession(ort, file, { ...options, externalData });
		sessions.push(session);
		return session;
	}

	return {
		async compile(graph, { layer, often } = {}) {
			const readAll = async (): Promise<Record<string, Feed>> => {
				const own = graph.needs(graph.outputs).weights;
				const feeds = own.map(async ({ name, spec }) => [
					name,
					{ data: await read({ ...spec, layer }), shape: spec.shape }
				]);
				return Object.fromEntries(await Promise.all(feeds));
			};
			if (often) return programOf(ort, await create(graph, await readAll()));
			if (!weightless.has(graph)) weightless.set(graph, await create(graph));
			const program = programOf(ort, weightless.get(graph)!);
			return { run: async (feeds, outputs) => program.run({ ...feeds, ...(await readAll()) }, outputs) };
		},
		row,
		async release() {
			for (const session of sessions.splice(0)) await session.release();
		}
	};
}

function programOf(ort: OnnxRuntime, session: InferenceSession): Program {
	const tensorOf = (feed: Feed): Tensor => new ort.Tensor(dataTypeOf(feed), feed.data, feed.shape);
	return {
		async run(feeds, outputs = [...session.outputNames]) {
			// This backend's outputs are feeds too.
			const inputs = session.inputNames.map((name) => [name, tensorOf(feeds[name] as Feed)]);
			const tensors = await session.run(Object.fromEntries(inputs), outputs);
			return Object.fromEntries(
				outputs.map((name) => [
					name,
					readyOutput(tensors[name].data as Float32Array, [...tensors[name].dims])
				])
			);
		}
	};
}
