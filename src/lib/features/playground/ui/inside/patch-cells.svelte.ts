import { GROUPS } from '$lib/app/session/draft';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { logOdds } from '$lib/probes/gap';
import { rewriteScore, type PatchMapSettings } from '$lib/probes/patch-cell';
import type { PatchMap } from '$lib/probes/patch-map';
import { ExactCells } from './exact-cells.svelte';
import { MapExtent } from './map-extent.svelte';
import { QUOTAS, shortlist } from './shortlist';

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
		const estimate = new Query({
			...common,
			name: 'patchEstimate',
			priority: PRIORITY.estimate,
			request: () => request && { ...request, weights: metric() === 'gap' ? [1, -1] : [1] },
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
			shortlists: () => [strongest]
		});
		this.error = $derived(estimate.error ?? this.exact.query.error);
		this.map = $derived(this.error ? undefined : (this.exact.query.value ?? estimate.value));
		this.values = $derived.by(() => {
			const { tokens = [], cells = [], before = [] } = this.map ?? {};
			// Whatever raises the second prompt's log-odds lowers the gap.
			const sign = request?.settings.into === GROUPS[0] ? 1 : -1;
			const valueAt = (layer: number, token: number): number | null => {
				const after = cells[layer][token].logProbs;
				const change = after
					? metric() === 'gap'
						? logOdds(after) - logOdds(before)
						: after[0] - before[0]
					: estimate.value?.estimates[layer][token]?.change;
				if (change === undefined) return null;
				// An estimate can carry a chance past certainty.
				return metric() === 'gap' ? sign * change : rewriteScore(before[0], Math.min(0, before[0] + change));
			};
			return tokens.map((_, token) => cells.map((_, layer) => valueAt(layer, token)));
		});
	}
}
