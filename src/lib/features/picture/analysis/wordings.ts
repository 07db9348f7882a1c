// Every template, so that the best one cannot stand for all.
import { range } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import { rankCorrelation } from '$lib/stats/ranks';
import { CONDITIONS, type Template } from '../content/prompts';
import { flipRate, type FlipRate } from './flips';
import {
	destinationOf,
	mlpPatch,
	pooledVariantsOf,
	sharesOf,
	type Shares,
	type PictureSubject
} from './prompts';
import { checkNumbers } from './settings';

export interface Wording {
	template: Template;
	/** Each as [untouched, patched]. */
	next?: Shares[];
	sampled?: (FlipRate | undefined)[];
	/** For sex: the share of women for each of `CONDITIONS`, and its rank correlation with the real shares. */
	real?: { women: number[]; correlation?: number };
}

function againstReal(model: string, template: Template, stage: Stage): Wording['real'] {
	const scores = stage.ask('pooledScore', () => {
		const all = CONDITIONS.map(({ name }) => destinationOf(template, name, 'sex'));
		const { experiment, synonyms } = pooledVariantsOf(model, all[0], [[]]);
		return {
			experiment: { ...experiment, cases: all.map(({ prompt }) => ({ prompts: [prompt] })) },
			synonyms
		};
	});
	if (!scores) return undefined;
	const women = scores.map(([logProbs]) => sharesOf(logProbs).shares[0]);
	return {
		women,
		correlation: rankCorrelation(
			women,
			CONDITIONS.map(({ women }) => women)
		)
	};
}

export function wordings(subject: PictureSubject, layer: number, writes: boolean, work: Work): Wording[] {
	const { model, layers, settings } = subject;
	checkNumbers(settings, layers, ['scale']);
	const { templates, condition, sources, source, target, scale: factor } = settings;
	const [nextStage, realStage, sampleStage] = (
		[
			['Reading the next word', 30],
			['Comparing with real patients', settings.attribute === 'sex' ? 300 : 0],
			['Sampling with each wording', writes ? 12 * settings.samples : 0]
		] as const
	).map(([label, cost]) => work.stage('wordings', label, cost * templates.length));
	return templates.map((template) => {
		const destination = destinationOf(template, condition, settings.attribute);
		const variants = [[], mlpPatch(destination, sources[source][target], { layer, layers, factor })];
		return {
			template,
			next: nextStage
				.ask('pooledScore', () => pooledVariantsOf(model, destination, variants))?.[0]
				.map(sharesOf),
			real: settings.attribute === 'sex' ? againstReal(model, template, realStage) : undefined,
			sampled: writes
				? range(2).map((i) => flipRate(subject, sampleStage, destination, variants[i]))
				: undefined
		};
	});
}
