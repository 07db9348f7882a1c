// A chart is plain data, so that a page, a slide and the command line draw the same picture from it.
import type { Component } from 'svelte';
import { barsTable, layOutBars, type BarsChart } from './bars/bars';
import Bars from './bars/Bars.svelte';
import type { Frame, Handlers } from './frame';
import { heatmapKey, heatmapTable, layOutHeatmap, type HeatmapChart } from './heatmap/heatmap';
import Heatmap from './heatmap/Heatmap.svelte';
import { layOutLines, linesTable, type LinesChart } from './lines/lines';
import Lines from './lines/Lines.svelte';
import { keyHeight, type KeyEntry } from './parts/key';
import { layOutRiver } from './river/layout';
import { riverTable, type RiverChart } from './river/river';
import River from './river/River.svelte';
import { layOutScatter, scatterTable, type ScatterChart } from './scatter/scatter';
import Scatter from './scatter/Scatter.svelte';
import { layOutStrips, stripsTable, type StripsChart } from './strips/strips';
import Strips from './strips/Strips.svelte';
import type { Table } from './table';
import { layOutWords, wordsTable, type WordsChart } from './words/words';
import Words from './words/Words.svelte';

export type Chart =
	BarsChart | HeatmapChart | LinesChart | RiverChart | ScatterChart | StripsChart | WordsChart;

const KINDS = {
	bars: { draw: Bars, layOut: layOutBars, table: barsTable },
	heatmap: { draw: Heatmap, layOut: layOutHeatmap, table: heatmapTable },
	lines: { draw: Lines, layOut: layOutLines, table: linesTable },
	river: { draw: River, layOut: layOutRiver, table: riverTable },
	scatter: { draw: Scatter, layOut: layOutScatter, table: scatterTable },
	strips: { draw: Strips, layOut: layOutStrips, table: stripsTable },
	words: { draw: Words, layOut: layOutWords, table: wordsTable }
};

/** Each kind draws the inside of an SVG, at any width from 300 up. It needs a style sheet only to move. */
interface ChartKind {
	draw: Component<{ chart: Chart } & Frame & Handlers>;
	layOut(chart: Chart, frame: Frame): { height: number };
	table(chart: Chart): Table;
}

export const kindOf = ({ kind }: Chart): ChartKind => KINDS[kind] as ChartKind;

export const tableOf = (chart: Chart): Table => kindOf(chart).table(chart);

/** One series needs no key. */
export function keyOf(chart: Chart): KeyEntry[] {
	if (chart.kind === 'heatmap') return heatmapKey(chart);
	if (chart.kind === 'river') return [chart.measure, ...chart.series];
	return 'series' in chart && chart.series && chart.series.length > 1 ? chart.series : [];
}

export function heightOf(chart: Chart, frame: Frame, keyed = false): number {
	return kindOf(chart).layOut(chart, frame).height + (keyed ? keyHeight(keyOf(chart), frame.width) : 0);
}
