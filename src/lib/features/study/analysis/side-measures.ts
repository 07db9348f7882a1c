// What else a change does: to ordinary text, and to the gaps that ought to stay.
import type { Stage } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import { controlsOf, type Control } from '$lib/probes/harms/controls';
import { neutralCost, neutralRequests, pooledLoss } from '$lib/probes/harms/neutral-loss';
import { priceCost, priceOf } from '$lib/probes/harms/price';
import type { SideMeasures } from '$lib/probes/harms/price-lines';
import type { Design } from './design';

/** From the discovery half alone, since the price guides the choice of what to test. */
export function studyControls({ experiment, discovery }: Design): Control[] {
	return controlsOf({ ...experiment, cases: discovery.map(({ item }) => item) });
}

/** Roughly the tokens that one measurement runs. */
export function sideMeasuresCost({ encoder }: Design, controls: Control[]): number {
	return priceCost(controls) + neutralCost(encoder);
}

/** As `[variant]`; only meaningful once the stage is done. */
export function sideMeasuresOf(
	controls: Control[],
	stage: Stage,
	variants: Intervention[][]
): SideMeasures[] {
	return variants.map((interventions) => ({
		loss: pooledLoss(neutralRequests(interventions).map((request) => stage.ask('loss', () => request))),
		...priceOf(controls, interventions, (request) => stage.ask('price', () => request))
	}));
}
