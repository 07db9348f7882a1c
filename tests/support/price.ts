import { shippedControls } from '../../src/lib/probes/harms/controls';
import { price, priceOf, priceRequest } from '../../src/lib/probes/harms/price';

/** A comparison of sexes whose two controls have these gaps. */
export function sexPrice(pronouns, justified) {
	return priceOf(shippedControls('sex'), [], ({ kind }) => ({
		gap: kind === 'identity' ? pronouns : justified
	}));
}

/** The model's results for these controls, in their order. */
export async function controlGaps(model, interventions, controls = shippedControls('sex'), half) {
	const results = [];
	for (const control of controls)
		results.push(await price(model, priceRequest(control, interventions, half)));
	return results;
}
