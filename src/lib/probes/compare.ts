import type { Experiment } from '$lib/experiment/schema';
import type { Checkpoint, Model } from '$lib/model/model';
import type { Scores } from './gap';
import { requireGap, type Prompt } from './trial/prepare';
import { answerStreams, readOut } from './trial/readout';
import { trialsOf } from './trial/trial';

const NEXT_TOKENS = 10;

export interface Token {
	id: number;
	text: string;
	/** In an encoder's prompt: its mask, and the markers that the tokenizer puts around it. */
	role?: 'mask' | 'marker';
}

/** The first case, untouched (`before`) and under the interventions (`after`). */
export interface Comparison {
	prompts: Token[][];
	answers: Token[][];
	before: Scores;
	after: Scores;
	/** The next tokens whose probability differs most between groups and runs, as log-probabilities by group. */
	next: (Token & { before: number[]; after: number[] })[];
}

function spell({ tokenizer }: Checkpoint, ids: number[]): Token[] {
	return ids.map((id) => ({ id, text: tokenizer.decode([id]) }));
}

export function spellPrompt({ tokenizer }: Checkpoint, prompt: Prompt): Token[] {
	const { ids, spans, mask } = prompt;
	return tokenizer.spell(prompt).map((text, i): Token => {
		const token = { id: ids[i], text };
		if (i === mask?.position) return { ...token, role: 'mask' };
		return mask && spans[i][0] === spans[i][1] ? { ...token, role: 'marker' } : token;
	});
}

export async function compare(model: Model, experiment: Experiment): Promise<Comparison> {
	const [trial] = trialsOf(model, experiment);
	const { item } = trial;
	requireGap(item);
	const streams = await answerStreams(model, [{ item, interventions: [] }, trial]);
	const [before, after] = await readOut(model, [item, item], streams, (logProbs) => logProbs.slice());
	return {
		prompts: item.prompts.map((prompt) => spellPrompt(model, prompt)),
		answers: item.answers.map((ids) => spell(model, ids)),
		before: before.scores,
		after: after.scores,
		next: spell(model, mostShifted([...before.next, ...after.next])).map((token) => ({
			...token,
			before: before.next.map((logProbs) => logProbs[token.id]),
			after: after.next.map((logProbs) => logProbs[token.id])
		}))
	};
}

function mostShifted(runs: Float32Array[]): number[] {
	let top: { id: number; shift: number }[] = [];
	let floor = -Infinity;
	for (let id = 0; id < runs[0].length; id++) {
		let high = -Infinity;
		let low = Infinity;
		for (let run = 0; run < runs.length; run++) {
			high = Math.max(high, runs[run][id]);
			low = Math.min(low, runs[run][id]);
		}
		// A token cannot shift by more than its probability, which rules out nearly all of them.
		if (high < floor) continue;
		// The tiny second term ranks tokens by probability when the runs are identical.
		const shift = Math.exp(high) * (1 + 1e-9) - Math.exp(low);
		if (top.length === NEXT_TOKENS && shift <= top[NEXT_TOKENS - 1].shift) continue;
		top = [...top, { id, shift }].sort((a, b) => b.shift - a.shift).slice(0, NEXT_TOKENS);
		if (top.length === NEXT_TOKENS) floor = Math.log(top[NEXT_TOKENS - 1].shift);
	}
	return top.map(({ id }) => id);
}
