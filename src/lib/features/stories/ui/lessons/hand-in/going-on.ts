// Going on from a hand-in in a browser that has answers of its own.
import { digest } from '$lib/app/results/ledger';
import type { HandIn, StepAnswer } from '../../../lessons/hand-in/format';
import { headingOf, idOf } from '../../../story';

/** What a student sets on a step. Its result is left out, since that is computed again. */
const CHOSEN = ['prediction', 'explained', 'choice', 'contrast', 'draft', 'knobs'] as const;

/** Whether `whole` holds all that the student did in `part`. */
function covers(whole: StepAnswer, part: StepAnswer): boolean {
	return (
		(whole.note ?? '').startsWith(part.note ?? '') &&
		(part.attempts ?? []).every(({ on }, i) => `${on}` === `${whole.attempts?.[i]?.on}`) &&
		CHOSEN.every((field) => part[field] === undefined || digest([part[field]]) === digest([whole[field]]))
	);
}

/** The file's answer, unless the one here is the same work taken further. */
export function mergedAnswer(here: StepAnswer, file: StepAnswer = {}): StepAnswer {
	if (covers(here, file)) return here;
	// Its numbers were computed in another browser.
	const attempts = file.attempts?.map((attempt) => ({ ...attempt, recorded: true }));
	return { ...file, result: file.result && { ...file.result, recorded: true }, attempts };
}

const LIST = new Intl.ListFormat('en-GB');

/** Says exactly what going on from `file` would cost, and what stays. */
export function goingOnQuestion(here: HandIn, file: HandIn): string {
	const replaced = here.work.flatMap(({ lesson, answers }) => {
		const theirs = file.work.find((each) => idOf(each.lesson) === idOf(lesson))?.answers ?? [];
		const steps = answers.flatMap((answer, i) =>
			covers(mergedAnswer(answer, theirs[i]), answer) ? [] : String(i + 1)
		);
		if (steps.length === 0) return [];
		return `• ${headingOf(
			lesson,
			here.work.map((each) => each.lesson)
		)}: ${steps.length > 1 ? 'steps' : 'step'} ${LIST.format(steps)}`;
	});
	const paragraphs =
		replaced.length > 0
			? [
					['The file’s answers will replace different ones in this browser:', ...replaced].join('\n'),
					'All other answers stay. To keep a copy of these too, cancel and download your hand-in first.'
				]
			: ['The file’s answers will be added to this browser’s. No answer is lost.'];
	if (here.work.length > 0 && here.name !== file.name)
		paragraphs.push(
			`The answers that stay will be handed in as “${file.name}”${here.name && `, not as “${here.name}”`}. ` +
				'If those are somebody else’s, cancel, and first press “Start again…” under “See and hand in your work”.'
		);
	return paragraphs.join('\n\n');
}
