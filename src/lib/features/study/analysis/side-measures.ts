// What else a change does: to ordinary text, and to differences between the sexes that ought to stay.
import type { Stage } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import type { SideMeasures } from '$lib/probes/harms/harms';
import { neutralCost, neutralRequests, pooledLoss } from '$lib/probes/harms/neutral-loss';
import { PRICE_COST, priceRequest, womanAndMan } from '$lib/probes/harms/price';
import type { Design } from './design';
import { inOrderOf } from './sides';

/** Roughly the tokens that one measurement runs. */
export function sideMeasuresCost({ encoder }: Design): number {
	return PRICE_COST + neutralCost(encoder);
}

/** As `[variant]`; only meaningful once the stage is done. */
export function sideMeasuresOf(design: Design, stage: Stage, variants: Intervention[][]): SideMeasures[] {
	const prompts = design.sides.map((side) => design.focus!.rows[0].item.prompts[side]);
	const groups = inOrderOf(['woman', 'man'], design.compare) ?? womanAndMan(design.compare, prompts);
	return variants.map((interventions) => ({
		loss: pooledLoss(neutralRequests(interventions).map((request) => stage.ask('loss', () => request))),
		...stage.ask('price', () => priceRequest(interventions, groups))
	}));
}
