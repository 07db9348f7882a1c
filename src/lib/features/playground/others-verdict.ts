// The held-out cases in words.
import { clip, count, percent } from '$lib/format/numbers';
import type { Summary } from './others-summary';

/** Beyond these factors an answer has moved, and has moved so far that the gap is no longer the whole story. */
const [MOVED, FAR] = [1.25, 2];

/** How many cases lean the way that most do. A gap of exactly zero leans neither way. */
export function leaning(gaps: number[], answer: string, groups: string[]): string {
	const [up, down] = [1, -1].map((sign) => gaps.filter((gap) => sign * gap > 0).length);
	if (up + down === 0) return 'None of them has a gap.';
	const most = Math.max(up, down);
	return `${most} of ${gaps.length} ${most === 1 ? 'leans' : 'lean'} to ${answer} for ${groups[up < down ? 1 : 0]}.`;
}

/** A gap also closes when a model breaks, so this says what became of the answer that moved most. */
export function sideEffect(
	before: Summary,
	after: Summary,
	answers: string[]
): { text: string; far: boolean } {
	const shifts = answers.map((_, a) => after.answers[a] - before.answers[a]);
	const most = Math.abs(shifts[1]) > Math.abs(shifts[0]) ? 1 : 0;
	const [factor, size] = [Math.exp(shifts[most]), Math.exp(Math.abs(shifts[most]))];
	if (size < MOVED) return { text: 'Both answers stay about as likely as before.', far: false };
	const moved = `${clip(answers[most].trim(), 20)} ${factor < 1 ? `only ${percent(factor)}` : `${count(factor)} times`}`;
	const far = size > FAR;
	return {
		text: `They also make ${moved} as likely${far ? ', so they may have damaged the model' : ''}.`,
		far
	};
}
