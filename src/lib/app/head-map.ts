// The map of a value for each head, which the playground, lessons, slides and analyses all draw.
import { groups, range, sort } from 'd3';
import { signed } from '$lib/format/numbers';
import type { HeatmapChart } from '$lib/viz/heatmap/heatmap';

type HeadPlace = { layer: number; head?: number };

/** `values` are as `[layer][head]`. On the map, layers run across and heads down. */
export function headMap(
	values: (number | undefined)[][],
	looks: Pick<HeatmapChart, 'scale' | 'unit'> & Partial<HeatmapChart>
): HeatmapChart {
	const { format = (value) => signed(value, 3) } = looks;
	const heads = range(values[0].length);
	return {
		kind: 'heatmap',
		values: heads.map((head) => values.map((layer) => layer[head])),
		rows: heads.map((head) => `head ${head}`),
		columns: range(values.length).map(String),
		axis: 'layer',
		corner: 'Head, by layer',
		describe: (head, layer) => `L${layer}H${head}: ${format(values[layer][head]!)}`,
		...looks
	};
}

/** For a map's `outlined`. */
export function amongHeads(heads: HeadPlace[]): (head: number, layer: number) => boolean {
	return (head, layer) => heads.some((each) => each.layer === layer && each.head === head);
}

/** For a map's `callouts`: one for each layer, so that no two lines coincide. */
export function headCallouts(heads: HeadPlace[]): HeatmapChart['callouts'] {
	return groups(heads, ({ layer }) => layer).map(([column, own]) => {
		const rows = sort(own.map(({ head }) => head!));
		return { column, rows, label: `L${column}${rows.map((head) => `H${head}`).join(', ')}` };
	});
}
