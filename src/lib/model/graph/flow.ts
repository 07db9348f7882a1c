// The two passes of a trace. While one prompt slides into another, slope times gradient is the rate at which the
// output changes through a value: its conductance (Dhamdhere, Sundararajan and Yan, 2018, arXiv 1805.12233).
import type { Architecture } from '../architecture';
import { writeBlock, type BlockForm } from './block';
import { differentiate, flip, slopesTowards } from './derivatives';
import { Graph, type Value } from './graph';

/** A sliding input, and the input that gives its slope. */
function seed(g: Graph, name: string): [Value, Value] {
	const input = g.inputs.find((each) => each.name === name)!;
	return [input, g.input(`${name}_slope`, input.shape)];
}

/** Gives the block's output `y` and its slope, and the slopes of the heads and the MLP. `x` slides, as do `sliding`. */
export function slopeGraph(arch: Architecture, layer: number, form: BlockForm, sliding: string[]): Graph {
	const g = new Graph();
	const { sites } = writeBlock(g, arch, layer, form);
	const slopes = slopesTowards(
		g,
		sites.resid_post,
		['x', ...sliding].map((name) => seed(g, name))
	);
	g.output('y', sites.resid_post);
	g.output('y_slope', slopes.get(sites.resid_post)!);
	for (const site of ['z', 'mlp_out'] as const) g.output(`${site}_slope`, slopes.get(sites[site])!);
	return g;
}

/**
 * Recomputes a block, and gives the gradients of its input, its heads and its MLP. `moves` is the rate that passes from
 * each key's token to each row, through that token's key and value. With `opening`, the mask slides too, and `openings`
 * is the rate that comes from a token's being seen at all.
 */
export function movesGraph(arch: Architecture, layer: number, form: BlockForm, opening: boolean): Graph {
	const g = new Graph();
	const { x, sites, attention } = writeBlock(g, arch, layer, form);
	const { queries, allKeys, allValues, products, scores, mixed } = attention;
	const gradients = differentiate(g, x, sites.resid_post, g.input('d_out', x.shape));
	const slopes = slopesTowards(g, mixed, [seed(g, 'x')]);
	const byKey = g.mul(gradients.get(products)!, g.matmul(queries, slopes.get(allKeys)!));
	const byValue = g.mul(sites.pattern, g.matmul(gradients.get(mixed)!, flip(g, slopes.get(allValues)!)));
	g.output('moves', g.add(byKey, byValue)); // [kvHeads, heads / kvHeads, rows, keys]
	if (opening) g.output('openings', g.mul(gradients.get(scores)!, seed(g, 'mask')[1]));
	g.output('d_x', gradients.get(x)!);
	for (const site of ['z', 'mlp_out'] as const) g.output(`d_${site}`, gradients.get(sites[site])!);
	return g;
}
