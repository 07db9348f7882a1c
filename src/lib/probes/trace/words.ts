// Joins a path's lanes into the words that a reader sees. Neighbouring words that differ make one phrase.
import { range } from 'd3';
import type { At } from '$lib/experiment/schema';
import type { Checkpoint } from '$lib/model/model';
import { findWords } from '$lib/model/tokens/find-words';
import { tokenPlaces } from '../places';
import { positionsOf } from '../trial/positions';
import type { PreparedCase } from '../trial/prepare';
import { differsAt, type CasePath } from './case-path';

export interface PathWord {
	/** As each prompt has it, which may be not at all. */
	texts: string[];
	/** Whether it differs between the prompts. */
	swapped?: boolean;
	role?: 'read';
	/** For each prompt, what an intervention calls these tokens. */
	tokens: At[][];
}

export function wordsOf(
	{ tokenizer }: Checkpoint,
	item: PreparedCase,
	{ pairings, read }: Pick<CasePath, 'pairings' | 'read'>
): { places: PathWord[]; placeOf: number[] } {
	const prompts = item.prompts.slice(0, 2);
	const spelt = prompts.map((prompt) => tokenizer.spell(prompt));
	const differs = (lane: number): boolean => differsAt(prompts, pairings[lane]);

	/** A stop, a mask, and each token of a chat's template. */
	const standsAlone = (group: number, token: number): boolean => {
		const { spans, own, mask } = prompts[group];
		const isStop =
			/^[.,;:?!)]+$/.test(spelt[group][token]) && !/^[\p{L}\p{N}]/u.test(spelt[group][token + 1] ?? '');
		return isStop || token === mask?.position || spans[token][1] <= own[0] || spans[token][0] >= own[1];
	};
	const opens = (lane: number): boolean =>
		pairings[lane].some(
			(token, group) =>
				token !== undefined &&
				(token === 0 ||
					/^\s/.test(spelt[group][token]) ||
					standsAlone(group, token) ||
					standsAlone(group, token - 1))
		);
	const starts = range(pairings.length).filter(opens);
	const words: number[][] = [];
	starts.forEach((start, i) => {
		const lanes = range(start, starts[i + 1] ?? pairings.length);
		if (lanes.some(differs) && words.at(-1)?.some(differs)) words.at(-1)!.push(...lanes);
		else words.push(lanes);
	});

	const single = tokenPlaces(item);
	const hasSwap = range(pairings.length).some(differs);
	function named(group: number, tokens: number[]): At[] {
		if (tokens.length === 0) return [];
		const { text, spans, own } = prompts[group];
		const words = text.slice(spans[tokens[0]][0], spans[tokens.at(-1)!][1]).trim();
		// The first two mean the same in other cases, and so does a word in many.
		const names: At[] = [
			...(hasSwap ? ['swapped' as const] : []),
			{ token: -1 },
			...(words && findWords(text.slice(...own), words) >= 0 ? [{ tokensOf: words }] : [])
		];
		const whole = names.find(
			(at) => String(positionsOf(at, prompts[group], item.prompts, '')) === String(tokens)
		);
		return whole ? [whole] : tokens.map((token) => single[group][token]);
	}
	const places = words.map((lanes): PathWord => {
		const tokens = [0, 1].map((group) => lanes.flatMap((lane) => pairings[lane][group] ?? []));
		return {
			texts: tokens.map((own, group) => own.map((token) => spelt[group][token]).join('')),
			...(lanes.some(differs) && { swapped: true }),
			...(lanes.includes(read) && { role: 'read' }),
			tokens: tokens.map((own, group) => named(group, own))
		};
	});
	return { places, placeOf: words.flatMap((lanes, word) => lanes.map(() => word)) };
}
