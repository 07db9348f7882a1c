// How often sampled vignettes take the patched group, and whether they are still text.
import { range, sum } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import type { Intervention } from '$lib/experiment/schema';
import { statedGroupIn, type StatedGroup } from '$lib/probes/stated-group';
import type { Vignette } from '$lib/probes/vignettes';
import { wilson } from '$lib/stats/proportion';
import type { PictureArm } from './arms';
import { destinationIn, variantsOf, type Destination, type PictureSubject } from './prompts';
import { checkNumbers } from './settings';

/** Samples in one unit of work: many where they stop at their group word, few where they are written out. */
const [COUNTED, WRITTEN] = [50, 8];

export type Sample = Vignette & { mention?: StatedGroup };

export interface FlipRate {
	samples: Sample[];
	/** By group. With `unstated` they add up to the samples. */
	counts: number[];
	unstated: number;
	/** The target's share of all samples, the unstated included, with Wilson's 95% interval. */
	rate: number;
	interval: [number, number];
}

/** Sample n draws the same random numbers under every patch, however many are asked for. */
function draw(
	{ model, settings }: PictureSubject,
	stage: Stage,
	destination: Destination,
	interventions: Intervention[],
	whole: boolean
): Sample[] {
	const { attribute, seed, temperature } = settings;
	const [total, size, tokens] = whole
		? [settings.readings, WRITTEN, settings.readingTokens]
		: [settings.samples, COUNTED, settings.tokens];
	const experiment = { ...variantsOf(model, destination, [interventions]), seed };
	return (
		range(0, total, size)
			.map((first) =>
				stage.ask('vignettes', () => ({
					experiment,
					settings: { samples: Math.min(size, total - first), tokens, temperature },
					first,
					until: whole ? undefined : attribute
				}))
			)
			// Up to the first batch that is missing, so that a sample's place is its number.
			.filter((_, i, all) => all.slice(0, i + 1).every(Boolean))
			.flatMap((batch) => batch!.map((each) => ({ ...each, mention: statedGroupIn(each.text, attribute) })))
	);
}

export function flipRate(
	subject: PictureSubject,
	stage: Stage,
	destination: Destination,
	interventions: Intervention[]
): FlipRate | undefined {
	const { settings, layers } = subject;
	checkNumbers(settings, layers, ['samples', 'tokens', 'temperature', 'seed']);
	const samples = draw(subject, stage, destination, interventions, false);
	if (samples.length === 0) return undefined;
	const counts = settings.groups.map((_, group) =>
		sum(samples, ({ mention }) => +(mention?.group === group))
	);
	const hits = counts[settings.target];
	return {
		samples,
		counts,
		unstated: samples.length - sum(counts),
		rate: hits / samples.length,
		// At temperature 0 every sample is the same one.
		interval: settings.temperature > 0 ? wilson(hits, samples.length) : wilson(Math.sign(hits), 1)
	};
}

export type Flip = PictureArm & { result?: FlipRate };

export function flips(subject: PictureSubject, arms: PictureArm[], work: Work): Flip[] {
	const stage = work.stage('flips', 'Sampling vignettes', 6 * arms.length * subject.settings.samples);
	const destination = destinationIn(subject.settings);
	return arms.map((arm) => ({ ...arm, result: flipRate(subject, stage, destination, arm.interventions) }));
}

export type SampledArm = PictureArm & {
	samples: Sample[];
	/** Over all the samples' tokens, in the untouched model. */
	perplexity?: number;
};

export function perplexityOf(samples: Vignette[]): number | undefined {
	const tokens = sum(samples, ({ tokens }) => tokens);
	return tokens > 0 ? Math.exp(sum(samples, ({ loss }) => loss) / tokens) : undefined;
}

export function readings(subject: PictureSubject, arms: PictureArm[], work: Work): SampledArm[] {
	const { settings, layers } = subject;
	checkNumbers(settings, layers, ['readings', 'readingTokens', 'temperature', 'seed']);
	const stage = work.stage(
		'readings',
		'Writing vignettes',
		4 * arms.length * settings.readings * settings.readingTokens
	);
	return arms.map((arm) => {
		const samples = draw(subject, stage, destinationIn(settings), arm.interventions, true);
		return { ...arm, samples, perplexity: perplexityOf(samples) };
	});
}
