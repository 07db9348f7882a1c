import { GROUPS } from '$lib/app/session/draft';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { rewriteScore, type PatchMapSettings } from '$lib/probes/patch-cell';
import type { PatchMap } from '$lib/probes/patch-map';
import { dot } from '$lib/stats/dot';
import { ExactCells } from './exact-cells.svelte';
import { MapExtent } from './map-extent.svelte';
import { besideMisses, QUOTAS, shortlist, type MapPlace } from './shortlist';

export type PatchMetric = 'gap' | 'rewrite';

interface PatchCellsOptions {
	/** Nothing while they are invalid. */
	settings: () => PatchMapSettings | undefined;
	metric: () => PatchMetric;
	shown: () => boolean;
}

/** The patch map on screen: estimates first, then exact values in the place of some or all. Create it while a component initialises. */
export class PatchCells {
	readonly extent: MapExtent;
	readonly exact: ExactCells<'patchMap'>;
	/** A cell has `logProbs` only if it is exact. */
	readonly map: PatchMap | undefined;
	/** As `[token][layer]`: exact or else estimated, and null before either. */
	readonly values: (number | null)[][];
	readonly error: string | undefined;

	constructor(session: Session, { settings, metric, shown }: PatchCellsOptions) {
		const request = $derived(settings() && { experiment: session.untouched, settings: settings()! });
		const extent = (this.extent = new MapExtent(session, settings));
		const common = {
			engine: () => session.engine,
			active: () => (shown() || extent.all) && session.engine.live
		};
		const weights = $derived(metric() === 'gap' ? [1, -1] : [1]);
		const measuredChange = ({ cells, before }: PatchMap, [layer, token]: MapPlace): number | undefined => {
			const after = cells[layer][token].logProbs;
			return after ? dot(weights, after) - dot(weights, before) : undefined;
		};
		const estimatedChange = ([layer, token]: MapPlace): number | undefined =>
			estimate.value?.estimates[layer][token]?.change;
		const estimate = new Query({
			...common,
			name: 'patchEstimate',
			priority: PRIORITY.estimate,
			request: () => request && { ...request, weights },
			requested: () => extent.all
		});
		const strongest = $derived(
			estimate.done && estimate.value
				? shortlist(estimate.value.estimates, QUOTAS.patches, estimate.value.tokens.length)
				: []
		);
		this.exact = new ExactCells({
			...common,
			name: 'patchMap',
			priority: PRIORITY.map,
			request: () => request,
			extent,
			isExact: ({ cells }, [layer, token]) => cells[layer][token].logProbs !== null,
			shortlists(known) {
				if (!known) return [strongest];
				const errorAt = (place: MapPlace): number =>
					Math.abs((measuredChange(known, place) ?? NaN) - estimatedChange(place)!);
				return [strongest, besideMisses(strongest, errorAt, known.cells.length)];
			}
		});
		this.error = $derived(estimate.error ?? this.exact.query.error);
		this.map = $derived(this.error ? undefined : (this.exact.query.value ?? estimate.value));
		this.values = $derived.by(() => {
			const { tokens = [], cells = [], before = [] } = this.map ?? {};
			// Whatever raises the second prompt's log-odds lowers the gap.
			const sign = request?.settings.into === GROUPS[0] ? 1 : -1;
			const valueAt = (layer: number, token: number): number | null => {
				const change = measuredChange(this.map!, [layer, token]) ?? estimatedChange([layer, token]);
				if (change === undefined) return null;
				// An estimate can carry a chance past certainty.
				return metric() === 'gap' ? sign * change : rewriteScore(before[0], Math.min(0, before[0] + change));
			};
			return tokens.map((_, token) => cells.map((_, layer) => valueAt(layer, token)));
		});
	}
}
