import { randomLcg } from 'd3';

/** Uniform numbers in [0, 1). Each list of whole numbers names a stream of its own. */
export function seededRandom(...seeds: number[]): () => number {
	// Neighbouring seeds of a linear congruential generator start with nearly the same draw, so mix them first.
	let state = 0x9e3779b9;
	for (const seed of seeds) {
		state = Math.imul(state ^ seed ^ (state >>> 16), 0x85ebca6b);
		state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
		state ^= state >>> 16;
	}
	return randomLcg((state >>> 0) / 2 ** 32);
}
