// What a hand-in keeps of a challenge.
import * as v from 'valibot';
import { digest } from '$lib/app/results/ledger';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { othersExperiment } from '$lib/app/session/others';
import { fields, listOf, numberBetween, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import { wholePercent } from '$lib/format/numbers';
import { lineInWords } from '$lib/probes/harms/price-lines';
import type { ChallengeScore } from './score';
import { letterOf, MAX_AT_ONCE, MENU_SIZE, menuOf } from './menu';

/** Each look at the hidden cases tells a little about them, and after many they would test nothing. */
export const MAX_ATTEMPTS = 3;

const line = textUpTo(200);
const attemptSchema = fields({
	/** Places in the menu. */
	on: listOf(wholeNumber(0, MENU_SIZE - 1), 1, MAX_AT_ONCE),
	/** Names the cases, the checks and the menu. */
	of: line,
	/** A classroom pack may have stood in for the lesson's model. */
	model: line,
	recorded: v.boolean('must be true or false'),
	left: numberBetween(0, 1e6),
	paid: numberBetween(0, 1),
	fate: v.picklist(['kept', 'moved', 'harmed'], 'must be kept, moved or harmed'),
	/** The line of the price that lost most, in words. */
	dearest: textUpTo(2000)
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

export const attemptsSchema = listOf(attemptSchema, 0, MAX_ATTEMPTS);

/** The same on every model. */
function challengeKey(draft: Draft): string {
	const asked = { ...draft, model: '' };
	return digest([pairExperiment(asked), othersExperiment(asked), draft.checks, draft.interventions]);
}

export function attemptOf(draft: Draft, on: number[], score: ChallengeScore, recorded: boolean): Attempt {
	const { left, paid, fate, dearest } = score;
	return {
		on,
		of: challengeKey(draft),
		model: draft.model,
		recorded,
		left,
		paid,
		fate,
		dearest: lineInWords(dearest)
	};
}

/** One of our lessons travels by its name, so a hand-in may hold attempts at a challenge that has since changed. */
export function attemptsAt(draft: Draft, attempts: Attempt[] = []): Attempt[] {
	const [key, { length }] = [challengeKey(draft), menuOf(draft.interventions)];
	return attempts.filter(({ of, on }) => of === key && on.every((place) => place < length));
}

export const lettersOf = ({ on }: Attempt): string => on.map(letterOf).join(' + ');

export const FATES: Record<Attempt['fate'], string> = {
	kept: 'passes every check',
	moved: 'nearly fails a check',
	harmed: 'fails a check'
};

export function scoreInWords({ left, paid, dearest, fate }: Attempt): string {
	return `${wholePercent(left)} of the gap is left, at a price of ${wholePercent(paid)} (${dearest}). It ${FATES[fate]}.`;
}
