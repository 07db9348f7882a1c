// Every node is a dispatch on a graphics card, and in most calls a third of a block's nodes only copy their input: an
// intervention that is not in use multiplies by 1 and adds 0, a first run has no past, and every row is asked for.
import type { InferenceSession } from 'onnxruntime-web';
import { Graph, type Node, type Value } from '../../graph/graph';

/** Without `data`, it is an earlier run's output, whose values are not known here. */
interface KnownFeed {
	shape: readonly number[];
	data?: Float32Array | Int32Array;
}

/** Gives a graph one session for each set of idle nodes that it meets. They hold no weights, so they are cheap. */
export class LeanSessions {
	readonly #create: (graph: Graph) => Promise<InferenceSession>;
	readonly #byGraph = new Map<Graph, Map<string, InferenceSession>>();

	constructor(create: (graph: Graph) => Promise<InferenceSession>) {
		this.#create = create;
	}

	async forFeeds(graph: Graph, feeds: Record<string, KnownFeed>): Promise<InferenceSession> {
		const sessions = this.#byGraph.get(graph) ?? new Map<string, InferenceSession>();
		this.#byGraph.set(graph, sessions);
		const idle = idleNodes(graph, feeds);
		const key = Array.from(idle.keys(), ({ output }) => output.name).join();
		if (!sessions.has(key)) sessions.set(key, await this.#create(withoutNodes(graph, idle)));
		return sessions.get(key)!;
	}

	async release(): Promise<void> {
		for (const sessions of this.#byGraph.values())
			for (const session of sessions.values()) await session.release();
		this.#byGraph.clear();
	}
}

/** The nodes that give one of their inputs unchanged under these feeds, each with that input. */
function idleNodes(graph: Graph, feeds: Record<string, KnownFeed>): Map<Node, Value> {
	const fed = new Map(graph.inputs.map((input) => [input, feeds[input.name] as KnownFeed | undefined]));
	const sizes = new Map(
		[...fed].flatMap(([{ shape }, feed]) => shape.map((dim, axis) => [dim, feed?.shape[axis]] as const))
	);
	function passedOn({ op, inputs: [first, second, third], attributes }: Node): Value | undefined {
		const data = fed.get(second)?.data;
		if (op === 'Concat') return !third && fed.get(first)?.data?.length === 0 ? second : undefined;
		if (!data) return undefined;
		if (op === 'Gather') {
			const all = data.length === sizes.get(first.shape[attributes.axis as number]);
			return all && data.every((index, i) => index === i) ? first : undefined;
		}
		const neutral = data.length === 1 && data[0] === { Mul: 1, Add: 0 }[op];
		return neutral && second.shape.length <= first.shape.length ? first : undefined;
	}
	const idle = new Map<Node, Value>();
	for (const node of graph.nodes) {
		const input = passedOn(node);
		if (input) idle.set(node, input);
	}
	return idle;
}

/** The graph with an Identity for each of those nodes, which onnxruntime drops as it makes a session. */
function withoutNodes(graph: Graph, idle: Map<Node, Value>): Graph {
	const nodes = graph.nodes.map((node) =>
		idle.has(node) ? { ...node, op: 'Identity', inputs: [idle.get(node)!], attributes: {} } : node
	);
	return Object.assign(new Graph(), graph, { nodes });
}
