import type { Architecture } from '../architecture';
import { Graph } from './graph';

/** Picks a layer's input from the rows of the `cache`, followed by those that the layer `below` has just given. */
export function spliceGraph({ dModel }: Architecture): Graph {
	const g = new Graph();
	const parts = ['cache', 'below'].map((name) => g.input(name, [name, dModel]));
	const both = g.op('Concat', parts, ['both', dModel], { axis: 0 });
	g.output('x', g.gather(both, g.input('picks', ['rows'], 'int32'), 0));
	return g;
}
