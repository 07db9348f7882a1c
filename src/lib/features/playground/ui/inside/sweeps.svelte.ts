import { finderIn } from '$lib/app/results/ledger';
import { ledgerOf } from '$lib/app/results/recording';
import { NAMED_HEADS, rankHeads, sweepExperiment, type Head } from '$lib/app/session/requests';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { samePart } from '$lib/experiment/part';
import { gapOf } from '$lib/probes/gap';
import { EffectMap, sweepExtent, type PartEffect, type SweptPart } from './effect-map.svelte';
import type { MapExtent } from './map-extent.svelte';
import type { MapPlace } from './shortlist';

/** The effect of each head and layer on the pair on screen, each changed alone in the untouched model. */
export class Sweeps {
	readonly maps: Record<SweptPart, EffectMap>;
	readonly extent: MapExtent;
	/** By exact effects where they are known, and otherwise by estimates. */
	readonly ranking: Head[];
	/** Whether every head has been run, so that the ranking is certain. */
	readonly certain: boolean;

	/** `named` is whether the top heads are shown, which they may be without the map. */
	constructor(session: Session, shown: () => boolean, named: () => boolean = shown) {
		const findRecorded = $derived(finderIn(ledgerOf(session.engine.lent, session.engine.opening)));
		const recorded = $derived.by(() => {
			const experiment = sweepExperiment(session.untouched, { ...session.method, part: 'z' });
			const sweep = findRecorded('sweep', { experiment, estimates: findRecorded('estimate', experiment) });
			const pair = sweep && findRecorded('compare', session.untouched);
			return pair ? rankHeads(sweep.effects as number[][], gapOf(pair.before)).slice(0, NAMED_HEADS) : [];
		});
		const rank = (cells?: PartEffect[][]): Head[] => {
			if (!cells || !session.forText) return recorded;
			const effects = cells.map((row) => row.map(({ value }) => value));
			const ranked = rankHeads(effects, gapOf(session.forText.before));
			// Estimates misrank early layers. Where the exact order is recorded, the names need not wobble.
			const known = recorded.filter(({ layer, head }) => cells[layer]?.[head]);
			if (known.every(({ layer, head }) => cells[layer][head].exact)) return ranked;
			return [...known, ...ranked.filter((head) => !known.some((each) => samePart(each, head)))];
		};
		// An exact run can demote a named head, and then the one that takes its place is run too.
		const further = (cells: PartEffect[][]): MapPlace[][] => [
			rank(cells)
				.slice(0, NAMED_HEADS)
				.map(({ layer, head }) => [layer, head])
		];

		const extent = (this.extent = sweepExtent(session));
		this.maps = {
			z: new EffectMap(session, { part: 'z', extent, shown: named, further }),
			attn_out: new EffectMap(session, { part: 'attn_out', extent, shown }),
			mlp_out: new EffectMap(session, { part: 'mlp_out', extent, shown })
		};
		this.ranking = $derived(rank(this.maps.z.cells));
		this.certain = $derived(this.maps.z.cells?.flat().every(({ exact }) => exact) ?? false);
	}
}
