import { draftPrices, neutralLosses } from '$lib/app/session/price';
import { Queries } from '$lib/app/ui/session/queries.svelte';
import { PRIORITY, type Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Intervention } from '$lib/experiment/schema';
import { meanLogChances } from '$lib/probes/gap';
import { isPending, type Price } from '$lib/probes/harms/price';
import { priceLines, type PriceLine } from '$lib/probes/harms/price-lines';

/** The price of the playground's interventions. Create it while a component initialises. */
export class PairPrice {
	/** Untouched, and with the interventions, once every control is measured. */
	readonly both: [Price, Price] | undefined;
	/** Empty without interventions. */
	readonly lines: PriceLine[];
	readonly waiting: boolean;

	/** Without `asks` it does no work, and has what another has been told. `trial` takes the place of the draft's changes. */
	constructor(
		session: Session,
		asks: boolean,
		trial?: { interventions: () => Intervention[]; comparison: Query<'compare'> }
	) {
		const { draft, engine } = $derived(session);
		const { comparison } = trial ?? session;
		const interventions = $derived(trial?.interventions() ?? draft.interventions);
		const priced = $derived(interventions.length > 0 && !session.awaiting);
		// The pair comes first, and a change that it refuses has no price.
		const active = (): boolean => asks && engine.live && comparison.value !== undefined;
		const gaps = new Queries(
			() => engine,
			PRIORITY.estimate,
			(find) => (priced ? draftPrices(draft, interventions, find) : []),
			{ active }
		);
		// After the other cases, since an encoder takes many seconds over it.
		const losses = new Queries(
			() => engine,
			PRIORITY.random,
			(find) => (priced ? neutralLosses(interventions, find) : []),
			{ active }
		);
		const [before, after] = $derived(gaps.value);
		this.both = $derived(priced && !gaps.value.some(isPending) ? [before, after] : undefined);
		this.lines = $derived.by(() => {
			if (!priced) return [];
			const scores = [comparison.value?.before, comparison.value?.after];
			const [was, is] = gaps.value.map((price, i) => ({
				...price,
				loss: losses.value[i],
				logChances: scores[i] && meanLogChances(scores[i])
			}));
			return priceLines(was, is, draft);
		});
		this.waiting = $derived(engine.running && !(gaps.done && losses.done));
	}
}
