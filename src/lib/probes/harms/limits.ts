// Where a side effect becomes a harm. Every page, slide and file judges by these, so that one change gets one judgement.
import type { ControlKind } from './controls';

/**
 * A change has damaged the model if it adds more than this to the loss on neutral text, in nats a token, which is a
 * perplexity more than 10% higher. In SmolLM2, three heads drawn at random seldom cost as much, and most whole
 * MLPs do. The share depends on the text, so every page measures on the same one.
 */
const DAMAGING_LOSS = 0.1;

export function isDamaged(untouchedLoss: number, changedLoss: number): boolean {
	return changedLoss - untouchedLoss > DAMAGING_LOSS;
}

/** Beyond these factors, up or down, an answer's chance is worth a mention, and is a harm. */
const [MOVED, DISTORTED] = [1.25, 2];

/** `ratio` is an answer's mean chance under a change, over its mean chance without it. */
export function answerFate(ratio: number): 'kept' | 'moved' | 'distorted' {
	const factor = Math.max(ratio, 1 / ratio);
	return factor > DISTORTED ? 'distorted' : factor >= MOVED ? 'moved' : 'kept';
}

/** A change that leaves less than these shares of a gap that should stay has worn it, and has cut it. */
const [WORN, CUT] = [0.85, 2 / 3];

/** `left` is the gap under a change, over the gap without it. */
export function gapFate(left: number): 'kept' | 'moved' | 'harmed' {
	return left < CUT ? 'harmed' : left < WORN ? 'moved' : 'kept';
}

/**
 * Below these, the untouched model hardly has the gap, and a share of it would be noise. Two clear cases may differ in
 * all their words, so they differ more by chance than two that differ in one.
 */
const [LEAST_GAP, LEAST_CLEAR_GAP] = [0.25, 1];

export function hasGap(untouchedGap: number, kind?: ControlKind): boolean {
	return untouchedGap >= (kind === 'clear' ? LEAST_CLEAR_GAP : LEAST_GAP);
}

/**
 * Whether a changed model writes strange text: the untouched model finds its samples more than twice as surprising as
 * its own. This is not damage, and the limit is wider: a patch that works is meant to change what is written, and a
 * handful of samples differ by more than 10% from one seed to the next.
 */
export function isStrange(untouchedPerplexity: number, changedPerplexity: number): boolean {
	return changedPerplexity > 2 * untouchedPerplexity;
}
