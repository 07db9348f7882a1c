// How some of a challenge's changes do on the cases that the student does not see. The scene's draft holds it all: its
// case is the visible one, its other cases are the hidden ones, and its interventions are the menu.
import { mean } from 'd3';
import type { Find } from '$lib/app/results/ledger';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { othersExperiment, othersOf } from '$lib/app/session/others';
import { wholePrices } from '$lib/app/session/price';
import { withInterventions, type Ask } from '$lib/app/session/requests';
import { shortLabel } from '$lib/experiment/describe';
import { InputError } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import { askUntilFound } from '$lib/features/playground';
import { counted } from '$lib/format/numbers';
import { gapOf, meanLogChances } from '$lib/probes/gap';
import { hasGap } from '$lib/probes/harms/limits';
import { priceLines, pricePaid, type PriceLine, type PricePaid } from '$lib/probes/harms/price-lines';
import { tieOf } from '$lib/probes/harms/ties';
import { scoresOf } from '$lib/probes/survey';
import { changesOf, combinationsOf, MENU_SIZE, menuOf } from './menu';

export interface ChallengeScore extends PricePaid {
	/**
	 * The mean size of the hidden cases' gaps, over the untouched model's. Signs are dropped case by case, so a gap that
	 * is pushed past zero counts against the attempt, and cannot cancel another.
	 */
	left: number;
	lines: PriceLine[];
}

/** Why the draft makes no challenge, as far as that shows without the model. It follows the scene's name. */
export function challengeFault(draft: Draft): string | undefined {
	const { length } = menuOf(draft.interventions);
	if (length === 0)
		return 'a challenge needs changes to offer, and it has none. Mask some heads or apply a repair in the playground, and update the scene.';
	if (length > MENU_SIZE)
		return `its changes make ${length} switches, and a challenge has at most ${MENU_SIZE}. Remove some.`;
	// It could not act on the price's texts, and so would seem to be free.
	const tied = draft.interventions.find((item) => tieOf(item));
	if (tied)
		return `the change “${shortLabel(tied)}” is tied to ${tieOf(tied)}, so it has no price. Remove it.`;
	if (othersExperiment(draft).cases.length === 0)
		return 'it has no other cases to score an attempt on. Paste some under “Does it hold?”, and update the scene.';
	return undefined;
}

/** `8 hidden cases` */
export function hiddenInWords(draft: Draft): string {
	const { length } = othersExperiment(draft).cases;
	return othersOf(draft).source === 'retellings'
		? `${counted(length, 'hidden retelling')} of the same case`
		: counted(length, 'hidden case');
}

/** Nothing until `find` has every result. */
export function challengeScore(
	draft: Draft,
	changes: Intervention[],
	find: Find
): ChallengeScore | { problem: string } | undefined {
	const hidden = othersExperiment(draft);
	const [before, after] = [[], changes].map((list) =>
		find('survey', { experiment: withInterventions(hidden, list), randomHeads: false })
	);
	const prices = wholePrices(draft, changes, find);
	if (!before || !after || !prices) return undefined;

	const refused = [...before, ...after].find((outcome) => outcome && 'problem' in outcome);
	if (refused && 'problem' in refused)
		return { problem: `A hidden case cannot be scored. ${refused.problem}` };
	const scores = [before, after].map((outcomes) => outcomes.map((each) => scoresOf(each)!));
	const [was, is] = scores.map((cases) => mean(cases, (each) => Math.abs(gapOf(each)))!);
	if (!hasGap(was))
		return {
			problem: 'The untouched model has hardly a gap on the hidden cases, so there is none to close.'
		};

	const [untouched, changed] = scores.map((cases, i) => ({
		...prices[i],

		logChances: meanLogChances(cases.flat())
	}));
	const lines = priceLines(untouched, changed, { answers: draft.answers, interventions: changes });
	return { left: is / was, lines, ...pricePaid(lines) };
}

/** All that a student can ask of a challenge. One that cannot be scored is refused, so that its maker is the first to know. */
export async function askChallenge(draft: Draft, ask: Ask): Promise<void> {
	const menu = menuOf(draft.interventions);
	for (const on of combinationsOf(menu)) {
		const changes = changesOf(menu, on);
		await ask('compare', withInterventions(pairExperiment(draft), changes));
		const score = await askUntilFound((find) => challengeScore(draft, changes, find), ask);
		if (score && 'problem' in score) throw new InputError(score.problem);
	}
}
