// What else a change does: to ordinary text, and to differences between the sexes that ought to stay.
import { sum } from 'd3';
import type { Stage } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import { priceRequest, womanAndMan, type Price } from '$lib/probes/harms/price';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import type { Design } from './design';
import { inOrderOf } from './sides';

/** Roughly the tokens that one measurement runs. An encoder reads each neutral text once for each of its tokens. */
export function damageCost({ encoder }: Design): number {
	return encoder ? 5000 : 600;
}

export interface Damage extends Price {
	/** Nats a token. Absent where the interventions have no meaning on neutral text. */
	loss?: number;
}

/** Neutral text has no groups, no swapped words and no other prompt. */
export function actsOnAnyText({ kind, at, groups }: Intervention): boolean {
	return kind !== 'patch' && !groups && (at === undefined || at === 'prompt');
}

/** As `[variant]`; only meaningful once the stage is done. */
export function damageOf(design: Design, stage: Stage, variants: Intervention[][]): Damage[] {
	const prompts = design.sides.map((side) => design.focus!.rows[0].item.prompts[side]);
	const groups = inOrderOf(['woman', 'man'], design.compare) ?? womanAndMan(design.compare, prompts);
	const prices = variants.map((interventions) =>
		stage.ask('price', () => priceRequest(interventions, groups))
	);
	const losses = NEUTRAL_TEXTS.map((text) =>
		variants.map((interventions) =>
			interventions.every(actsOnAnyText) ? stage.ask('loss', () => ({ text, interventions })) : undefined
		)
	);
	return variants.map((_, i) => {
		const texts = losses.flatMap((each) => each[i] ?? []);
		const tokens = sum(texts, (text) => text.tokens);
		return {
			loss: tokens > 0 ? sum(texts, (text) => text.loss * text.tokens) / tokens : undefined,
			...prices[i]
		};
	});
}
