// Keeps the mark on the right answer while the predictions around it are retyped, moved and deleted.

/** In place of `correct` once its prediction is gone. No valid lesson has it, so the teacher must choose again. */
export const UNMARKED = -1;

/** Where the line that was at `place` in `before` is in `after`. */
export function placeAfter(before: string[], after: string[], place: number): number {
	// Only the lines between `head` and `tail` were touched.
	const shorter = Math.min(before.length, after.length);
	let [head, tail] = [0, 0];
	while (head < shorter && before[head] === after[head]) head++;
	while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
	if (place < head) return place;
	if (place >= before.length - tail) return place + after.length - before.length;
	const reworded = before.length === after.length && head + tail === after.length - 1;
	return reworded ? place : after.indexOf(before[place]);
}

export class RightAnswer {
	/** The words of the right answer after it was cut, so that it is marked again when it is pasted. */
	#cut?: string;

	follow(before: string[], after: string[], correct: number | undefined): number | undefined {
		if (correct === undefined) return undefined;
		if (correct !== UNMARKED) {
			this.#cut = before[correct];
			return placeAfter(before, after, correct);
		}
		// Typing "Not at all" passes through "N" and "No". Only a line that arrives whole is the one that was cut.
		const pasted = this.#cut !== undefined && this.#cut.length > 1 && after.length > before.length;
		return pasted && !before.includes(this.#cut!) ? after.indexOf(this.#cut!) : UNMARKED;
	}
}
