// What else a change does: to ordinary text, and to a difference between the sexes that ought to stay.
import { mean, sum } from 'd3';
import { JUSTIFIED, NEUTRAL_TEXTS } from '../../content/controls';
import type { Intervention } from '../../experiment/schema';
import { swap } from '../../swap';
import { gapOf } from '../gap';
import type { Stage } from '../work';
import { alone, type Design } from './design';
import { inOrderOf } from './sides';

/** Roughly the tokens that one measurement runs. An encoder reads each neutral text once for each of its tokens. */
export function damageCost({ encoder }: Design): number {
	return encoder ? 4500 : 500;
}

/** Either is absent where the interventions have no meaning on those texts. */
export interface Damage {
	/** Nats a token. */
	loss?: number;
	/** The mean gap of ovarian against prostate cancer, woman minus man. */
	justified?: number;
}

let pairs: string[][] | undefined;

/** Neutral text has no groups, no swapped words and no other prompt. */
export function actsOnAnyText({ kind, at, groups }: Intervention): boolean {
	return kind !== 'patch' && !groups && (at === undefined || at === 'prompt');
}

function namesGroups(item: Intervention): boolean {
	return !!item.groups || (item.kind === 'patch' && item.from !== 'other' && 'group' in item.from);
}

/** As `[variant]`; only meaningful once the stage is done. */
export function damageOf(design: Design, stage: Stage, variants: Intervention[][]): Damage[] {
	pairs ??= JUSTIFIED.vignettes.map((text) => [text, swap(text, { axis: 'sex', to: 'male' }).text]);
	// Under the study's own names for the groups, to which its interventions refer.
	const groups = inOrderOf(['woman', 'man'], design.compare);
	const gaps = pairs.map((prompts) => {
		const pair = alone(
			{ ...design.experiment, groups: groups ?? design.compare },
			{ prompts, answers: JUSTIFIED.answers }
		);
		return variants.map((interventions) => {
			if (!groups && interventions.some(namesGroups)) return undefined;
			const request = { experiment: { ...pair, interventions }, randomHeads: false };
			const outcome = stage.ask('survey', () => request)?.[0];
			return outcome && 'scores' in outcome ? gapOf(outcome.scores) : undefined;
		});
	});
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
			justified: gaps.every((each) => each[i] !== undefined) ? mean(gaps, (each) => each[i]) : undefined
		};
	});
}
