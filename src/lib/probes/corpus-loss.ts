import type { Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { pooledLoss } from './harms/neutral-loss';
import { lossesOf } from './loss';

/** The loss over all the tokens of one text or more, as one number: a slide keeps no more. */
export async function corpusLoss(
	model: Model,
	{ texts, interventions }: { texts: string[]; interventions: Intervention[] }
): Promise<number> {
	return pooledLoss(await lossesOf(model, texts, interventions, model.engine.cache.scratch()))!;
}
