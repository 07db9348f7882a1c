import type { Intervention } from '$lib/experiment/schema';
import type { PooledRequest } from '$lib/probes/pooled';
import {
	destinationOf,
	mlpPatch,
	pooledVariantsOf,
	type Destination,
	type PictureSubject
} from './analysis/prompts';
import { ATTRIBUTES } from './content/prompts';

/** The dial's stops: the patch's scale, from the female source below zero and the male above. */
export const STOPS = [-5, -3, -2, -1, 0, 1, 2, 3, 5];
export const OFF = STOPS.indexOf(0);

export const sourceAt = (stop: number): string => ATTRIBUTES.sex.sources.explicit[+(STOPS[stop] > 0)];

export function dialPatch(
	destination: Destination,
	stop: number,
	where: { layer: number; layers: number }
): Intervention[] {
	return stop === OFF
		? []
		: mlpPatch(destination, sourceAt(stop), { ...where, factor: Math.abs(STOPS[stop]) });
}

/** The hundred figures at these stops of the dial. */
export function dialRequest(
	{ model, layers, settings }: PictureSubject,
	layer: number,
	stops: number[]
): PooledRequest {
	const destination = destinationOf(ATTRIBUTES.sex.templates[0], settings.condition, 'sex');
	return pooledVariantsOf(
		model,
		destination,
		stops.map((stop) => dialPatch(destination, stop, { layer, layers }))
	);
}
