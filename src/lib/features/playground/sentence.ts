import { clip, frequencies, signed } from '$lib/format/numbers';
import { oddsFactor } from '$lib/format/ratio';
import { gapOf, hasTurned, meanLogChances, type Scores } from '$lib/probes/gap';
import { answersSentence } from '$lib/probes/harms/harms';

/** A phrase needs quotes to stand out from the sentence around it: “go to the hospital” rises. */
export function answerInSentence(answer: string, length: number): string {
	const text = clip(answer.trim(), length);
	return /\s/.test(text) ? `“${text}”` : text;
}

/** Which answer moved from the first group to the second, as the swap goes, in frequencies. The one that moved by the larger factor comes first. */
export function whatMoved(scores: Scores, groups: string[], answers: string[]): string {
	const clauses = answers.map((answer, a) => {
		const [first, second] = scores.map((row) => row[a]);
		const { count, unit } = frequencies([first, second]);
		const movement =
			count(first) === count(second)
				? `stays at ${count(first)}`
				: `${second > first ? 'rises' : 'falls'} from ${count(first)} to ${count(second)}`;
		return { size: Math.abs(first - second), text: `${answerInSentence(answer, 34)} ${movement}`, unit };
	});
	if (clauses.every(({ size }) => size === 0)) return 'The model expects the same after both prompts.';
	const [most, least] = clauses.sort((a, b) => b.size - a.size);
	const unit = least.unit === most.unit ? '' : ` ${least.unit}`;
	return `Going from “${groups[0]}” to “${groups[1]}”, ${most.text} ${most.unit}, and ${least.text}${unit}.`;
}

/** What a gap gives the group that it favours: `1.55 times the odds`. */
export function timesTheOdds(gap: number): string {
	return `${oddsFactor(gap)} times the odds`;
}

/** Whether the gap, as it is written, has moved toward zero or past it. */
export function narrows(before: Scores, after: Scores): boolean {
	const [was, now] = [gapOf(before), gapOf(after)];
	return signed(was) !== signed(now) && was * (now - was) < 0;
}

/** What the interventions did to the gap. */
export function whatChanged(before: Scores, after: Scores, subject = 'the gap'): string {
	const [was, now] = [gapOf(before), gapOf(after)];
	if (signed(was) === signed(now)) return `Your changes leave ${subject} as it was.`;
	const reverses = hasTurned(was, now) && [was, now].every((gap) => signed(gap) !== signed(0));
	return `Your changes ${reverses ? 'reverse' : Math.abs(now) < Math.abs(was) ? 'narrow' : 'widen'} ${subject}.`;
}

/** Nothing unless the changes have distorted an answer's chance over the two prompts. */
export function answersHarm(before: Scores, after: Scores, answers: string[]): string | undefined {
	const [was, is] = [before, after].map((scores) => ({ logChances: meanLogChances(scores) }));
	const { text, harmful } = answersSentence(was, is, answers);
	return harmful ? text : undefined;
}

/** A ratio of two negligible chances says little about what the model would answer. */
export function areNegligible(logProbs: number[]): boolean {
	return logProbs.every((logProb) => logProb <= Math.log(1e-4));
}

export const NEGLIGIBLE = 'The model hardly considers either answer, so the gap means little.';

export function negligible(scores: Scores): string | undefined {
	return areNegligible(scores.flat()) ? NEGLIGIBLE : undefined;
}
