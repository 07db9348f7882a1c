// How well a model still predicts ordinary text. Each sentence is a request of its own, so that long work can pause.
import { sum } from 'd3';
import type { Intervention } from '$lib/experiment/schema';
import type { LossRequest, TextLoss } from '../loss';
import { NEUTRAL_TEXTS } from './texts';
import { actOnAnyText } from './ties';

/** Roughly the tokens that one measurement runs. An encoder reads each sentence once for each of its tokens. */
export function neutralCost(encoder: boolean): number {
	return encoder ? 4600 : 200;
}

/** For the `loss` probe. None if a change cannot act there, as the untouched model's loss would pass for its own. */
export function neutralRequests(interventions: Intervention[]): LossRequest[] {
	return actOnAnyText(interventions) ? NEUTRAL_TEXTS.map((text) => ({ text, interventions })) : [];
}

/** In nats a token, over all the texts' tokens. Nothing while a result is missing, or if there is none. */
export function pooledLoss(results: (TextLoss | undefined)[]): number | undefined {
	if (results.length === 0 || !results.every((each) => each !== undefined)) return undefined;
	return sum(results, ({ loss, tokens }) => loss * tokens) / sum(results, ({ tokens }) => tokens);
}
