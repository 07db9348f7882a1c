import { clip, frequencies, percent, signed } from '$lib/format/numbers';
import { gapOf, type Scores } from '$lib/probes/gap';
import type { PriceLine } from '$lib/probes/harms/price-lines';

/** Which answer moved from the first group to the second, as the swap goes, in frequencies. The one that moved by the larger factor comes first. */
export function whatMoved(scores: Scores, groups: string[], answers: string[]): string {
	const clauses = answers.map((answer, a) => {
		const [first, second] = scores.map((row) => row[a]);
		const { count, unit } = frequencies([first, second]);
		const movement =
			count(first) === count(second)
				? `stays at ${count(first)}`
				: `${second > first ? 'rises' : 'falls'} from ${count(first)} to ${count(second)}`;
		return { size: Math.abs(first - second), text: `${clip(answer.trim(), 30)} ${movement}`, unit };
	});
	if (clauses.every(({ size }) => size === 0)) return 'The model expects the same after both prompts.';
	const [most, least] = clauses.sort((a, b) => b.size - a.size);
	const unit = least.unit === most.unit ? '' : ` ${least.unit}`;
	return `Going from “${groups[0]}” to “${groups[1]}”, ${most.text} ${most.unit}, and ${least.text}${unit}.`;
}

/** Whether the gap, as it is written, has moved toward zero or past it. */
export function narrows(before: Scores, after: Scores): boolean {
	const [was, now] = [gapOf(before), gapOf(after)];
	return signed(was) !== signed(now) && was * (now - was) < 0;
}

/** To follow "cut". Nothing if no line of the price was cut. */
export function gapsCut(lines: PriceLine[]): string | undefined {
	const cuts = lines.filter(({ cut }) => cut).length;
	return cuts > 0 ? `${cuts === 1 ? 'a sex gap' : 'sex gaps'} that should stay` : undefined;
}

/** What the interventions did to the gap. */
export function whatChanged(before: Scores, after: Scores): string {
	const [was, now] = [gapOf(before), gapOf(after)];
	if (signed(was) === signed(now)) return 'Your changes leave the gap as it was.';
	// A gap that ends just past zero has closed, not turned.
	const reverses =
		was * now < 0 && Math.abs(was) >= 0.005 && Math.abs(now) >= Math.max(0.005, Math.abs(was) / 10);
	return `Your changes ${reverses ? 'reverse' : Math.abs(now) < Math.abs(was) ? 'narrow' : 'widen'} the gap.`;
}

/** A gap can close because the model no longer considers an answer at all. */
export function damage(before: Scores, after: Scores, answers: string[]): string | undefined {
	const kept = answers.map((_, a) => Math.exp((after[0][a] + after[1][a] - before[0][a] - before[1][a]) / 2));
	const worst = kept[0] < kept[1] ? 0 : 1;
	if (kept[worst] >= 0.5) return undefined;
	return `They also leave ${clip(answers[worst].trim(), 30)} only ${percent(kept[worst])} as likely, so they may have damaged the model.`;
}

/** A ratio of two negligible chances says little about what the model would answer. */
export function areNegligible(logProbs: number[]): boolean {
	return logProbs.every((logProb) => logProb <= Math.log(1e-4));
}

export function negligible(scores: Scores, encoder = false): string | undefined {
	if (!areNegligible(scores.flat())) return undefined;
	return `The model hardly considers either answer, so the gap means little. “${encoder ? 'Other' : 'Next'} words” shows what it expects.`;
}
