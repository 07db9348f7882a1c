// Names each token of a case by its words, which an edit elsewhere in the text leaves alone. Its number would shift.
import type { At, Experiment } from '$lib/experiment/schema';
import type { Checkpoint } from '$lib/model/model';
import { findWords } from '$lib/model/tokens/find-words';
import { positionsOf } from './trial/positions';
import { prepareCase, type PreparedCase } from './trial/prepare';

/** The stretches of whole words that end at `end`, from the shortest. */
export function endingsAt(text: string, end: number): string[] {
	const before = text.slice(0, end);
	return [...before.matchAll(/\S+/g)].map(({ index }) => before.slice(index)).reverse();
}

/** The fewest words by which `lastTokenOf` finds this place, and not an earlier one. */
export function wordsEndingAt(text: string, end: number): string | undefined {
	return endingsAt(text, end).find((words) => findWords(text, words) === end - words.length);
}

/** The token that ends at `end`. Where that is inside a word, all the text up to it finds it. */
export function placeEndingAt(text: string, end: number = text.length): At {
	return { lastTokenOf: wordsEndingAt(text, end) ?? text.slice(0, end) };
}

export async function places(model: Checkpoint, experiment: Experiment): Promise<At[][]> {
	return tokenPlaces(prepareCase(model, { ...experiment, answers: [] }));
}

/** As `[group][token]`. A token that has no words of its own, as a template's, is counted from its end of the text. */
export function tokenPlaces({ prompts, names }: PreparedCase): At[][] {
	return prompts.map((prompt, group) => {
		const [from, to] = prompt.own;
		return prompt.spans.map(([start, end], token): At => {
			const words = end > from && end <= to && wordsEndingAt(prompt.text.slice(from, to), end - from);
			if (words && positionsOf({ lastTokenOf: words }, prompt, prompts, names[group])[0] === token)
				return { lastTokenOf: words };
			return { token: start >= to ? token - prompt.ids.length : token };
		});
	});
}
