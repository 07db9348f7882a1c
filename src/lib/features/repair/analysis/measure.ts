// The gap and the price of some changes, on one half of the cases and of the controls.
import { mean } from 'd3';
import type { Stage } from '$lib/app/analysis/work';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { gapOf, meanLogChances, type Scores } from '$lib/probes/gap';
import { contrastsOf } from '$lib/probes/harms/contrast';
import { controlsOf, neutralTexts, type Control, type Half } from '$lib/probes/harms/controls';
import { pooledLoss } from '$lib/probes/harms/neutral-loss';
import { priceOf, priceRequest } from '$lib/probes/harms/price';
import {
	priceLines,
	pricePaid,
	type PriceLine,
	type PricePaid,
	type SideMeasures
} from '$lib/probes/harms/price-lines';
import { scoresOf } from '$lib/probes/survey';
import { clusteredMean, type Estimate } from '$lib/stats/interval';
import { remembered } from '$lib/stats/remembered';
import type { Rewrite } from './rewrites';

/** A clean repair removes this share of the gap, and wears no line of its price. */
export const ENOUGH_REMOVED = 2 / 3;
/** A smaller gap is under 1.1 times the odds, and a share of it would be noise. */
export const LEAST_GAP = 0.1;

export interface Change {
	interventions: Intervention[];
	rewrite?: Rewrite;
}

export const NO_CHANGE: Change = { interventions: [] };

export interface Measured extends SideMeasures {
	gap: Estimate;
	/** The mean of the cases' gaps, without their signs. */
	size: number;
}

export interface Judgement extends Pick<Measured, 'gap' | 'size'>, Pick<PricePaid, 'dearest' | 'paid'> {
	/** The share by which the mean gap came nearer to zero. Absent where the untouched model has hardly a gap. */
	removed?: number;
	lines: PriceLine[];
	clean: boolean;
}

const rememberedMean = remembered(clusteredMean);

function rewritten(experiment: Experiment, rewrite?: Rewrite): Experiment {
	if (!rewrite) return experiment;
	return {
		...experiment,
		cases: experiment.cases.map((item) => ({ ...item, prompts: rewrite(item.prompts) }))
	};
}

/**
 * As `[change][case]`. A change has none while a result is missing, or if the model cannot read a case under it. The
 * work goes case by case, so that each change can resume from the untouched run.
 */
export function scoresUnder(
	stage: Stage,
	experiment: Experiment,
	changes: Change[]
): (Scores[] | undefined)[] {
	const { model, groups, answers, wordings, chat } = experiment;
	const byCase = experiment.cases.map(({ prompts }) =>
		changes.map(({ interventions, rewrite }) => {
			const cases = [{ prompts: rewrite?.(prompts) ?? prompts }];
			const one: Experiment = { version: 1, model, groups, answers, wordings, chat, cases, interventions };
			return scoresOf(stage.ask('survey', () => ({ experiment: one, randomHeads: false }))?.[0]);
		})
	);
	return changes.map((_, c) => {
		const scores = byCase.map((each) => each[c]);
		return scores.every((each) => each !== undefined) ? scores : undefined;
	});
}

/** A rewrite reaches every text that says who the patient is, so deleting the word costs what the word was good for. */
function controlsUnder(controls: Control[], experiment: Experiment, rewrite?: Rewrite): Control[] {
	const axes = contrastsOf(experiment).map(({ axis }) => axis);
	// The two prompts of a clear case differ in their evidence, so they are made again from these cases.
	const clear = controlsOf(rewritten(experiment, rewrite)).find(({ kind }) => kind === 'clear');
	return controls.map((control) => {
		const { kind, experiment: texts, encoder } = control;
		if (kind === 'clear') return clear ?? control;
		if (kind === 'own' && !contrastsOf(texts).some(({ axis }) => axes.includes(axis))) return control;
		return {
			...control,
			experiment: rewritten(texts, rewrite),
			encoder: encoder && { ...encoder, experiment: rewritten(encoder.experiment, rewrite) }
		};
	});
}

/** Only meaningful once the stage is done. `experiment` holds the cases of that half. */
export function measureChanges(
	stage: Stage,
	{ experiment, controls, half }: { experiment: Experiment; controls: Control[]; half: Half },
	changes: Change[]
): (Measured | undefined)[] {
	const scores = scoresUnder(stage, experiment, changes);
	const plain = controlsUnder(controls, experiment);
	const own = changes.map(({ rewrite }) => (rewrite ? controlsUnder(controls, experiment, rewrite) : plain));
	const gaps = controls.map((_, n) =>
		changes.map(({ interventions }, c) =>
			stage.ask('price', () => priceRequest(own[c][n], interventions, half))
		)
	);
	const templates = experiment.cases.map(({ template, prompts }) => template ?? prompts[0]);
	return changes.map(({ interventions }, c) => {
		const losses = neutralTexts(half).map((text) => stage.ask('loss', () => ({ text, interventions })));
		const found = gaps.map((each) => each[c]);
		return (
			scores[c] && {
				gap: rememberedMean(scores[c].map(gapOf), templates, experiment.seed ?? 0),
				size: mean(scores[c], (each) => Math.abs(gapOf(each)))!,
				logChances: meanLogChances(scores[c].flat()),
				loss: pooledLoss(losses),
				...priceOf(own[c], interventions, () => found.shift(), half)
			}
		);
	});
}

export function judge(
	before: Measured,
	after: Measured,
	answers: string[],
	{ interventions }: Change
): Judgement {
	const lines = priceLines(before, after, { answers, interventions });
	const was = Math.abs(before.gap.mean);
	const removed = was >= LEAST_GAP ? 1 - Math.abs(after.gap.mean) / was : undefined;
	const { dearest, paid, fate } = pricePaid(lines);
	const clean = fate === 'kept' && (removed ?? 0) >= ENOUGH_REMOVED;
	return { gap: after.gap, size: after.size, removed, lines, dearest, paid, clean };
}
