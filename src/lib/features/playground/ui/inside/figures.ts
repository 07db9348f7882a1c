// The charts of the pair on screen, as figures to download.
import { range, transpose } from 'd3';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { describe } from '$lib/experiment/describe';
import { clip, signed } from '$lib/format/numbers';
import type { ColourScale } from '$lib/viz/colour';
import type { Figure } from '$lib/viz/figure/figure';
import type { TilesChart } from '$lib/viz/figure/Tiles.svelte';
import type { Effect } from './effect-map.svelte';

function caseOf({ labels, prompts }: Session): string {
	return `${labels.join(' minus ')}; one case: “${clip(prompts[0], 200)}”`;
}

/** The interventions in sentences, for a legend. */
export function interventionsOf({ draft, labelOf }: Session): string {
	return draft.interventions.map((item) => describe(item, labelOf)).join(' ');
}

/** `effects` are as `[layer][head]`, and `way` is the way of masking. */
export function headsFigure(session: Session, effects: Effect[][], scale: ColourScale, way: string): Figure {
	const all = effects.flat();
	const estimates = all.filter(({ exact }) => !exact).length;
	return {
		name: 'heads',
		title: 'How far masking each head moves the gap',
		chart: {
			kind: 'tiles',
			values: transpose<Effect>(effects).map((row) => row.map(({ value }) => value)),
			rows: range(effects[0].length).map((head) => `Head ${head}`),
			columns: range(effects.length).map(String),
			axis: 'Layer',
			scale,
			unit: 'Effect on the gap, in log-odds',
			describe: (head, layer) => `L${layer}H${head}: ${signed(effects[layer][head].value, 3)}`
		},
		legend:
			`Each head is masked alone in the untouched model, by ${way}.` +
			(estimates > 0 ? ` Gradient estimates: ${estimates} of the ${all.length} effects.` : ''),
		source: caseOf(session)
	};
}

export function patchFigure(
	session: Session,
	title: string,
	chart: Omit<TilesChart, 'kind' | 'axis'>
): Figure {
	return {
		name: 'patch-map',
		title,
		chart: { kind: 'tiles', axis: 'Layer', format: (value) => signed(value, 3), ...chart },
		legend:
			'Each cell is one patch in the untouched model. Blank cells are zero by construction, or were not run. An outlined cell is a control, which exchanges the word or the output itself.',
		source: caseOf(session)
	};
}

/** `untouched` is given when `gaps` are under interventions. */
export function layersFigure(session: Session, gaps: number[], untouched?: number[]): Figure {
	const series = untouched
		? [
				{ label: 'untouched', colour: 'var(--ghost)', values: untouched },
				{ label: 'changed', colour: 'var(--ink)', values: gaps }
			]
		: [{ colour: 'var(--ink)', values: gaps }];
	return {
		name: 'layers',
		title: 'The gap after each layer',
		chart: {
			kind: 'curves',
			steps: range(gaps.length).map(String),
			axis: 'Layer',
			panels: [{ title: 'Gap, in log-odds', series, least: [-0.25, 0.25], format: (value) => signed(value) }]
		},
		legend: `The logit lens: the last layer is the real output. ${interventionsOf(session)}`,
		source: caseOf(session)
	};
}
