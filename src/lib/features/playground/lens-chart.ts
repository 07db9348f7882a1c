import type { Line, LinesChart } from '$lib/viz/lines/lines';

/** The gap after each layer. Under changes, the `untouched` model's stands beside it. */
export function lensChart(gaps: number[], untouched?: number[]): LinesChart {
	const own: Line = { label: untouched && 'changed', colour: 'var(--ink)', values: gaps };
	const lines = untouched
		? [{ label: 'untouched', colour: 'var(--soft)', values: untouched, dashed: true }, own]
		: [own];
	return {
		kind: 'lines',
		across: gaps.map((_, layer) => String(layer)),
		axis: 'Layers, from the words to the answer →',
		panels: [{ title: 'Gap, in log-odds', lines, least: [-0.25, 0.25] }]
	};
}
