// A backend holds a model's weights and runs graphs on them. It knows nothing of transformers, and the engine knows
// nothing of where or how its graphs run.
import type { Weights } from '../checkpoint/weights';
import type { Graph } from '../graph/graph';

export interface Backend {
	/** The most rows in one call. More make better use of the weights; fewer let a click in sooner. */
	rowsPerCall: number;
	load(weights: Weights, onProgress?: (fraction: number) => void): Promise<Device>;
}

/** One model in a backend. Its calls must not overlap. */
export interface Device {
	compile(graph: Graph, use?: GraphUse): Promise<Program>;
	/** A row of a weight that belongs to no layer, such as the embedding. A vector is one row. Do not write to it. */
	row(weight: string, index?: number): Float32Array;
	/** Empties an array that `take` gave, and every view of it, without waiting for the garbage collector. */
	free?(taken: Float32Array): void;
	/** Frees the weights and every program. */
	release(): Promise<void>;
}

export interface GraphUse {
	/** The layer whose weights the graph names. Pass the same graph for each layer, and they share what they can. */
	layer?: number;
	/** Whether nearly every request runs it, so that it is worth memory to make it faster. */
	often?: boolean;
}

export interface Program {
	/** Ignores the feeds that it does not need. Without `outputs`, it gives all of them. */
	run(feeds: Record<string, Feed<Float32Array | Int32Array> | Output>, outputs?: string[]): Promise<Outputs>;
}

export interface Feed<Data = Float32Array> {
	data: Data;
	/** The same numbers in pieces. Where they are given, reading `data` first has to join them. */
	pieces?: Float32Array[];
	shape: number[];
}

/** A result that may still be on a graphics card. It can be fed to other runs until it is taken or discarded. */
export interface Output {
	take(): Promise<Float32Array>;
	/** Frees a result that is not wanted. An output that has this method leaks unless it is taken or discarded. */
	discard?(): void;
}

export type Outputs = Record<string, Output>;

/** A call has a few dozen rows, too few to keep more threads busy. */
export const MAX_THREADS = 8;

/** The output of a backend that computes in the same memory as its caller. */
export function readyOutput(data: Float32Array, shape: number[]): Output & Feed {
	return { data, shape, take: async () => data };
}
