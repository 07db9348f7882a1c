// A figure is plain data, so that the page and the command line draw the same picture from it.
import type { Component } from 'svelte';
import type { Table } from '../table';
import Curves, { curvesHeight, curvesTable, type CurvesChart } from './Curves.svelte';
import Forest, { forestHeight, forestTable, type ForestChart } from './Forest.svelte';
import Paired, { pairedHeight, pairedTable, type PairedChart } from './Paired.svelte';
import Reliability, {
	reliabilityHeight,
	reliabilityTable,
	type ReliabilityChart
} from './Reliability.svelte';
import Tiles, { tilesHeight, tilesTable, type TilesChart } from './Tiles.svelte';
import Words, { wordsHeight, wordsTable, type WordsChart } from './Words.svelte';

const KINDS = {
	curves: { draw: Curves, heightOf: curvesHeight, tableOf: curvesTable },
	forest: { draw: Forest, heightOf: forestHeight, tableOf: forestTable },
	paired: { draw: Paired, heightOf: pairedHeight, tableOf: pairedTable },
	reliability: { draw: Reliability, heightOf: reliabilityHeight, tableOf: reliabilityTable },
	tiles: { draw: Tiles, heightOf: tilesHeight, tableOf: tilesTable },
	words: { draw: Words, heightOf: wordsHeight, tableOf: wordsTable }
};

export type Chart = CurvesChart | ForestChart | PairedChart | ReliabilityChart | TilesChart | WordsChart;

export interface Figure {
	/** Of its file. */
	name: string;
	title: string;
	chart: Chart;
	/** How to read the marks. */
	legend: string;
	/** The model and n. */
	source: string;
}

/** A chart draws the inside of an SVG, with attributes and no style sheet, at any width from 300 up. */
interface Kind {
	draw: Component<{ chart: Chart; width: number }>;
	heightOf(chart: Chart, width: number): number;
	tableOf(chart: Chart): Table;
}

export function kindOf({ kind }: Chart): Kind {
	return KINDS[kind] as Kind;
}
