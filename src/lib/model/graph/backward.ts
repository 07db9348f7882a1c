import type { Site } from '$lib/experiment/schema';
import type { Architecture } from '../architecture';
import { writeBlock } from './block';
import { differentiate } from './derivatives';
import { Graph } from './graph';
import { finalHidden, transform } from './unembed';

/** Recomputes a block from its input. Gives `d_x`, and one site's `value` and `gradient` after its intervention. */
export function backwardGraph(arch: Architecture, layer: number, site: Site, erased: Site[]): Graph {
	const g = new Graph();
	const { x, sites } = writeBlock(g, arch, layer, { erased });
	const gradients = differentiate(g, x, sites.resid_post, g.input('d_out', x.shape));
	g.output('d_x', gradients.get(x)!);
	g.output('value', sites[site]);
	g.output('gradient', gradients.get(sites[site])!);
	return g;
}

/** Gives `d_x` of the last residual stream, from gradients on the unembedding's input and on the final hidden state. */
export function readoutBackwardGraph(arch: Architecture): Graph {
	const g = new Graph();
	const x = g.input('x', ['rows', arch.dModel]);
	const hidden = finalHidden(g, arch, x);
	const y = transform(g, arch, hidden);
	const fromLogits = differentiate(g, hidden, y, g.input('d_out', x.shape)).get(hidden)!;
	g.output('d_x', differentiate(g, x, hidden, g.add(fromLogits, g.input('d_hidden', x.shape))).get(x)!);
	return g;
}
