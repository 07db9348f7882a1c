import { priceRequestOf, sexesOf } from '$lib/app/session/draft';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { harmsOf, inBrief } from '$lib/probes/harms/harms';
import type { Price } from '$lib/probes/harms/price';
import { priceLines, showsPrice, type PriceLine } from '$lib/probes/harms/price-lines';

/** The price of the playground's interventions. Create it while a component initialises. */
export class PairPrice {
	/** Untouched, and with the interventions. */
	readonly both: [Price, Price] | undefined;
	readonly lines: PriceLine[];
	/** To follow "they". Empty if no gap was cut. */
	readonly cuts: string;
	readonly waiting: boolean;
	/** Whether it has a place beside this pair. */
	readonly relevant: boolean;

	/** Without `asks` it does no work, and has what another has been told. */
	constructor(session: Session, asks: boolean) {
		const { draft, changed, engine } = $derived(session);
		const [before, after] = [() => [], () => draft.interventions].map(
			(interventions) =>
				new Query({
					name: 'price',
					priority: PRIORITY.view,
					engine: () => engine,
					request: () => (changed ? priceRequestOf(draft, interventions()) : undefined),
					// The pair comes first, and a change that it refuses has no price.
					active: () => asks && engine.live && session.comparison.value !== undefined
				})
		);
		this.both = $derived(before.value && after.value && [before.value, after.value]);
		this.lines = $derived(this.both ? priceLines(...this.both) : []);
		this.cuts = $derived(this.both ? inBrief(harmsOf(...this.both)) : '');
		this.waiting = $derived(engine.running && !(before.done && after.done));
		this.relevant = $derived(changed && showsPrice(sexesOf(draft) !== undefined, this.lines));
	}
}
