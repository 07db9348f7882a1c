import { max } from 'd3';
import { sweepExperiment } from '$lib/app/session/requests';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { SweepSettings } from '$lib/experiment/schema';
import type { Sweep } from '$lib/probes/sweep';
import { ExactCells } from './exact-cells.svelte';
import { MapExtent } from './map-extent.svelte';
import { sweepShortlist, type MapPlace } from './shortlist';

export type SweptPart = Required<SweepSettings>['part'];

export interface PartEffect {
	value: number;
	exact: boolean;
}

interface EffectMapOptions {
	part: SweptPart;
	extent: MapExtent;
	shown: () => boolean;
	/** More cells to run, after the shortlist. */
	further?: (cells: PartEffect[][]) => MapPlace[][];
}

/** One for all the sweeps of a session's pair. */
export function sweepExtent(session: Session): MapExtent {
	return new MapExtent(session, () => session.method);
}

/** One sweep on screen: the gradient's estimates first, then exact values in the place of some or all. */
export class EffectMap {
	readonly exact: ExactCells<'sweep'>;
	/** As `[layer][head]`. */
	readonly cells: PartEffect[][] | undefined;

	constructor(session: Session, { part, extent, shown, further }: EffectMapOptions) {
		const experiment = $derived(sweepExperiment(session.untouched, { ...session.method, part }));
		const priority = part === 'z' ? PRIORITY.estimate : PRIORITY.layerEstimate;
		const common = {
			engine: () => session.engine,
			active: () => (shown() || extent.all) && session.forText !== undefined && session.engine.live
		};
		const estimate = new Query({
			...common,
			name: 'estimate',
			priority,
			request: () => experiment,
			requested: () => extent.all
		});
		const tokens = $derived(max(session.forText?.prompts ?? [], ({ length }) => length) ?? 0);
		const strongest = $derived(estimate.value ? sweepShortlist(estimate.value, tokens) : []);
		const cellsOf = (known?: Sweep): PartEffect[][] | undefined =>
			estimate.value?.map((row, layer) =>
				row.map((estimated, head) => {
					const exact = known?.effects[layer][head] ?? null;
					return { value: exact ?? estimated, exact: exact !== null };
				})
			);
		this.exact = new ExactCells({
			...common,
			name: 'sweep',
			priority: PRIORITY.exact + priority,
			request: () => estimate.value && { experiment, estimates: estimate.value },
			extent,
			isExact: ({ effects }, [layer, head]) => effects[layer][head] !== null,
			shortlists: (known) => [strongest, ...(further?.(cellsOf(known)!) ?? [])]
		});
		this.cells = $derived(cellsOf(this.exact.query.value));
	}
}
