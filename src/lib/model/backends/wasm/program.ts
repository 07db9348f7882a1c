import type { Graph, Node, Value } from '../../graph/graph';
import { readyOutput, type Feed, type Outputs, type Program } from '../backend';
import type { StoredView } from './multiply';
import { OPERATIONS } from './operations';
import type { Workspace } from './workspace';

/** The nodes that some outputs need, and for each value the last of them that reads it. */
interface Schedule {
	outputs: Value[];
	steps: { node: Node; floats: Value[]; integers?: Value }[];
	lastUses: Map<Value, number>;
}

const schedules = new WeakMap<Graph, Map<string, Schedule>>();

function scheduleOf(graph: Graph, names?: string[]): Schedule {
	if (!schedules.has(graph)) schedules.set(graph, new Map());
	const known = schedules.get(graph)!;
	const key = String(names);
	if (known.has(key)) return known.get(key)!;

	const outputs = graph.outputs.filter(({ name }) => names?.includes(name) ?? true);
	const steps = graph.needs(outputs).nodes.map((node) => ({
		node,
		floats: node.inputs.filter(({ type }) => type === 'float'),
		integers: node.inputs.find(({ type }) => type !== 'float')
	}));
	const lastUses = new Map(steps.flatMap(({ floats }, step) => floats.map((value) => [value, step])));
	for (const output of outputs) lastUses.set(output, Infinity);
	known.set(key, { outputs, steps, lastUses });
	return known.get(key)!;
}

/** Runs a graph's nodes in order. Sizes are taken from the feeds of each run, so nothing depends on them in advance. */
export function interpreted(
	graph: Graph,
	weights: Map<Value, StoredView>,
	workspace: () => Workspace
): Program {
	const constants = new Map<Value, Feed<number[]>>(
		graph.constants.map((value) => [value, { data: value.values, shape: value.shape as number[] }])
	);
	return {
		async run(feeds, names) {
			const { outputs, steps, lastUses } = scheduleOf(graph, names);
			const space = workspace();
			const views = new Map<Value, StoredView>();
			const given = (value: Value): Feed<ArrayLike<number>> =>
				constants.get(value) ?? (feeds[value.name] as Feed);
			const keep = (value: Value, view: StoredView): StoredView => {
				if (view.allocation)
					view.allocation.lastUse = Math.max(view.allocation.lastUse, lastUses.get(value)!);
				views.set(value, view);
				return view;
			};
			const viewOf = (value: Value): StoredView =>
				views.get(value) ?? weights.get(value) ?? keep(value, space.place(given(value)));

			steps.forEach(({ node, floats, integers }, step) => {
				const numbers = integers ? Array.from(given(integers).data) : [];
				keep(node.output, OPERATIONS[node.op](space, floats.map(viewOf), node.attributes, numbers));
				space.freeUpTo(step);
			});
			const results: Outputs = {};
			for (const output of outputs) {
				const view = views.get(output)!;
				results[output.name] = readyOutput(space.read(view), view.shape);
			}
			return results;
		}
	};
}
