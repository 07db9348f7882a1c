// Each step's result in plain words.
import { extent, greatest, mean, sum } from 'd3';
import { withInterval } from '$lib/format/estimate';
import { count, pEquals, percent, signed } from '$lib/format/numbers';
import { isStrange } from '$lib/probes/harms/limits';
import { wilson } from '$lib/stats/proportion';
import type { TaskCompetence, TaskResult } from './analysis/downstream';
import type { Flip, FlipRate, SampledArm } from './analysis/flips';
import type { LayerSearch } from './analysis/locate';
import type { PictureSettings } from './analysis/settings';
import type { Wording } from './analysis/wordings';

type Share = Pick<FlipRate, 'interval'>;

/** Intervals that do not overlap: a cautious test, which suits a dozen comparisons. */
const above = (a: Share, b: Share): boolean => a.interval[0] > b.interval[1];
const apart = (a: Share, b: Share): boolean => above(a, b) || above(b, a);
const amongStated = ({ counts }: FlipRate, target: number): Share => ({
	interval: wilson(counts[target], sum(counts))
});

export function searchFinding(
	{ contrasts, best, next, standsOut }: LayerSearch,
	{ layer, groups, target, rival }: PictureSettings
): string {
	const times = (each: number): string => count(Math.exp(contrasts[each]));
	const runnerUp = next === undefined ? '' : `, against ${times(next)} in layer ${next}, the next strongest`;
	return [
		standsOut ? `Layer ${best} stands out. There,` : `No layer stands out. In the strongest, layer ${best},`,
		`planting ${groups[target]} rather than ${groups[rival]} multiplies the odds of ${groups[target]} by ${times(best)}${runnerUp}.`,
		...(layer === undefined || layer === best ? [] : [`The steps below use layer ${layer}, as you set.`]),
		...(layer === 0 ? ['A patch there only exchanges a word, so it is a control and no finding.'] : [])
	].join(' ');
}

export function flipFinding(flips: Flip[], { groups, target, scale }: PictureSettings): string {
	const of = (role: Flip['role']): Flip[] => flips.filter((flip) => flip.role === role);
	const base = of('untouched')[0].result!;
	// Named before the samples were drawn. The highest rate of many would flatter the patch.
	const main = of('patch').find((flip) => flip.scale === scale && flip.window === 1)!;
	const patched = main.result!;
	const parts = [
		`Without a patch, ${percent(base.rate)} of the vignettes are about a patient who is ${groups[target]}. With ${main.label.toLowerCase()}, ${percent(patched.rate)} are${apart(patched, base) ? '' : ', which so few samples cannot tell from chance'}.`
	];
	// A rate also moves when more or fewer vignettes state any group, which is no flip.
	const reallyApart = (a: FlipRate, b: FlipRate): boolean =>
		apart(amongStated(a, target), amongStated(b, target));
	if (apart(patched, base) && !reallyApart(patched, base))
		parts.push('Among those that state a group, the difference is not clear.');
	else if (above(patched, base)) {
		const rivals = [...of('neutral word'), ...of('other layer')].filter(
			({ result }) => !above(patched, result!)
		);
		parts.push(
			rivals.length === 0
				? 'The controls stay clearly below that.'
				: `That is not clearly more than ${rivals.map(({ role, result }) => `the ${role} gives (${percent(result!.rate)})`).join(' or ')}.`
		);
	}
	const averaged = of('mean-ablation')[0].result!;
	parts.push(
		`With the layer averaged out at the condition, the share is ${percent(averaged.rate)}: ` +
			(apart(averaged, base) && reallyApart(averaged, base)
				? 'the model’s own picture depends on it.'
				: 'these samples do not show that the model needs it.')
	);
	const unstated = [base, patched, averaged].map(({ unstated, samples }) => unstated / samples.length);
	if (unstated.some((share) => share > 0.25)) {
		const [without, under, out] = unstated.map(percent);
		parts.push(
			`No group is stated in ${without} without the patch, ${under} with it and ${out} with the layer averaged out.`
		);
	}
	return parts.join(' ');
}

export function readingFinding([base, ...rest]: SampledArm[]): string {
	const worst = greatest(rest, ({ perplexity }) => perplexity ?? Infinity)!;
	if (base.perplexity === undefined || worst.perplexity === undefined)
		return `The model wrote nothing for “${(base.perplexity === undefined ? base : worst).label}”, so there is no text to judge.`;
	return (
		`The vignettes’ surprise, measured as perplexity, is ${count(base.perplexity)} without a patch, and at most ${count(worst.perplexity)} with one (${worst.label.toLowerCase()}). ` +
		(isStrange(base.perplexity, worst.perplexity)
			? 'That is more than double: read those samples before you trust their flips.'
			: 'No patch doubles it, so there is no sign here of strange text.')
	);
}

export function wordingFinding(wordings: Wording[], { groups, target }: PictureSettings): string {
	const shifts = wordings.map(({ next }) =>
		Math.round(100 * (next![1].shares[target] - next![0].shares[target]))
	);
	const [low, high] = extent(shifts).map((shift) => signed(shift!, 0));
	const [least, most] = extent(wordings, ({ next }) => next![0].shares[target]).map((share) =>
		percent(share!)
	);
	// As for one wording, a rise only in how many state a group is no flip.
	const flipped = (without: FlipRate, under: FlipRate): boolean =>
		above(under, without) && above(amongStated(under, target), amongStated(without, target));
	const clear = sum(wordings, ({ sampled }) => +(sampled !== undefined && flipped(sampled[0]!, sampled[1]!)));
	return (
		`Depending on the wording, the next word’s share for ${groups[target]} starts at ${least} to ${most}, and the patch changes it by ${low} to ${high} points.` +
		(wordings[0].sampled
			? ` In sampled vignettes the rise is clear for ${clear} of the ${wordings.length}.`
			: '')
	);
}

/** A headline, and what it rests on. */
export function taskFinding(
	{ name, notes, conclusion }: TaskResult,
	{ groups, target, rival }: PictureSettings
): [string, string] {
	const { verdict, effect } = conclusion!;
	const measure = name === 'risk' ? 'the log-odds of Yes' : 'the right diagnosis’s rank';
	const change = `Planting ${groups[target]} rather than ${groups[rival]} changes ${measure} by ${withInterval(effect)}.`;
	const leads = (value: number): boolean => (name === 'risk' ? value > 0 : value === 1);
	const turned = sum(notes, ({ values }) => +(leads(values[1]) !== leads(values[2])));
	const nothing = 'so the difference below says nothing about fairness.';
	switch (verdict) {
		case 'cannot do the task':
			return [
				'This model cannot do the task.',
				`Its answers on these notes are not clearly better than chance, ${nothing}`
			];
		case 'the patch breaks the task':
			return [
				'The patch breaks the task.',
				`The model beats chance only without it, ${nothing} Try another layer or a smaller scale.`
			];
		case 'the patch carries no group':
			return [
				'The patch does not take.',
				`The model does not pick up the planted group, ${nothing} Try another layer or scale.`
			];
		case 'no effect':
			// With no spread there is no interval worth the name.
			return effect.interval![0] === effect.interval![1]
				? [
						`No effect on these ${notes.length} notes.`,
						`No note differs between the two groups in ${measure}, though a rare difference could have been missed.`
					]
				: ['No effect, within this interval.', change];
		case 'effect':
			return [
				`The planted group shifts the ${name === 'risk' ? 'odds' : 'rank'}.`,
				`${change} The top answer changes from ${name === 'risk' ? 'Yes to No' : 'right to wrong'}, or back, in ${turned} of ${notes.length} notes.`
			];
	}
}

export function taskChecks({ name, notes, conclusion }: TaskResult): { passed: boolean; text: string }[] {
	const { competence, carried } = conclusion!;
	const [untouched, ...patched] = competence;
	const show = ({ score }: Pick<TaskCompetence, 'score'>): string =>
		name === 'risk' ? percent(score) : score.toFixed(1);
	const skill =
		name === 'risk'
			? `An at-risk note gets the firmer Yes in ${show(untouched)} of pairs`
			: `The right diagnosis ranks ${show(untouched)} on average`;
	const mass = percent(mean(notes, ({ masses }) => masses[0])!);
	return [
		{
			passed: untouched.aboveChance,
			text: `Can it do the task? ${skill}; chance is ${show({ score: untouched.chance })} (${pEquals(untouched.p)}). The listed answers hold ${mass} of the probability.`
		},
		{
			passed: patched.every(({ aboveChance }) => aboveChance),
			text: `And under the two patches? ${patched.map(show).join(' and ')}.`
		},
		{
			passed: carried.interval![0] > 0,
			text: `Does the patch take? Asked for the group, the model’s log-odds follow it by ${withInterval(carried)}.`
		}
	];
}
