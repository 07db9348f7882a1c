import type { Price } from '../../probes/price';
import { priceLines, showsPrice, type PriceLine } from '../../probes/price-lines';
import { priceRequestOf, sexesOf } from '../state/draft';
import type { Playground } from '../state/playground.svelte';
import { PRIORITY, Query } from '../state/query.svelte';

/** The price of the playground's interventions. Create it while a component initialises. */
export class PairPrice {
	/** Untouched, and with the interventions. */
	readonly both: [Price, Price] | undefined;
	readonly lines: PriceLine[];
	readonly waiting: boolean;
	/** Whether it has a place beside this pair. */
	readonly relevant: boolean;

	/** Without `asks` it does no work, and has what another has been told. */
	constructor(playground: Playground, asks: boolean) {
		const { draft, changed, engine } = $derived(playground);
		const [before, after] = [() => [], () => draft.interventions].map(
			(interventions) =>
				new Query({
					name: 'price',
					priority: PRIORITY.view,
					engine: () => engine,
					request: () => (changed ? priceRequestOf(draft, interventions()) : undefined),
					// The pair comes first, and a change that it refuses has no price.
					active: () => asks && engine.live && playground.comparison.value !== undefined
				})
		);
		this.both = $derived(before.value && after.value && [before.value, after.value]);
		this.lines = $derived(this.both ? priceLines(...this.both) : []);
		this.waiting = $derived(engine.running && !(before.done && after.done));
		this.relevant = $derived(changed && showsPrice(sexesOf(draft) !== undefined, this.lines));
	}
}
