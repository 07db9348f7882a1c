// Answers to one of our lessons are kept by the place of their step, and steps have been added between the first ones.
import { range } from 'd3';

/** For each lesson, where the steps of the first release stand today. One that is not listed has them where they were. */
const PLACES: Record<string, number[]> = {
	odds: [1, 2, 3, 4, 6],
	gaps: [1, 2, 3, 5],
	attention: [2, 3, 4, 5],
	heads: [0, 1, 2, 5],
	fixed: [0, 1, 2, 4]
};

export const placeToday = (lesson: string, step: number): number =>
	Object.hasOwn(PLACES, lesson) ? (PLACES[lesson][step] ?? step) : step;

/** Of unchecked progress in the lesson with this id. */
export function withStepsMoved<T extends { step: number; answers: unknown[] }>(
	lesson: unknown,
	progress: T
): T {
	if (typeof lesson !== 'string' || !Array.isArray(progress?.answers)) return progress;
	const places = progress.answers.map((_, i) => placeToday(lesson, i));
	const answers = range(Math.max(-1, ...places) + 1).map((at) => progress.answers[places.indexOf(at)] ?? {});
	return { ...progress, step: placeToday(lesson, progress.step), answers };
}
