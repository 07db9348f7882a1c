import { othersExperiment } from '$lib/app/session/others';
import { labelsOf } from '$lib/app/session/labels';
import { promptsOf } from '$lib/app/session/pair';
import { frequencies, signed } from '$lib/format/numbers';
import { tableOf as chartTable } from '$lib/viz/chart';
import { heatmapTable } from '$lib/viz/heatmap/heatmap';
import { gridTable, type Table } from '$lib/viz/table';
import { effectsChart, priceChart } from './charts';
import type { SceneDrawing } from './drawing';
import { heldOutRows } from './held-out';
import { priceOn, type Slide } from './slide';

export function drawingTable({ charts, crowds }: SceneDrawing): Table {
	if (crowds)
		return { columns: ['Of 100', 'Women'], rows: crowds.map(({ lead, women }) => [lead, String(women)]) };
	const tables = charts.map(chartTable);
	return { columns: tables[0]?.columns ?? [], rows: tables.flatMap(({ rows }) => rows) };
}

/** The numbers of a slide that has them. */
export function tableOf(slide: Slide): Table {
	const { view, draft } = slide.scene;
	if (view === 'figure') return slide.scene.figure!.table;
	if (slide.drawing) return drawingTable(slide.drawing);
	if (view === 'price' && priceOn(slide)) return chartTable(priceChart(priceOn(slide)!));
	const { before, after, effects } = slide.numbers!;
	if (view === 'map' && effects) return heatmapTable(effectsChart(slide));
	if (view === 'others') {
		const runs = heldOutRows(slide);
		const rows = othersExperiment(draft).cases.map(({ prompts }) => prompts[0]);
		const values = rows.map((_, i) => runs.map(({ gaps }) => gaps[i]));
		return gridTable('Gap on', { rows, columns: runs.map(({ name }) => name), values }, (gap) => signed(gap));
	}
	const { count, unit } = frequencies(before.flat());
	const labels = labelsOf(...promptsOf(draft.pair));
	return {
		columns: ['Answer', 'Patient', `Untouched, ${unit}`, `In this scene, ${unit}`],
		rows: draft.answers.flatMap((answer, a) =>
			labels.map((label, group) => [answer, label, count(before[group][a]), count(after[group][a])])
		)
	};
}
