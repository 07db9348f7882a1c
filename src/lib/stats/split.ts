import { seededRandom } from './random';

/**
 * The discovery half of the distinct clusters, the smaller half if their number is odd. A cluster's place in the
 * draw depends only on its name and the seed, so adding or removing one moves at most one other across.
 */
export function splitHalves(clusters: string[], seed: number): Set<string> {
	const drawn = [...new Set(clusters)]
		.map((name) => {
			let draw = seededRandom(seed)();
			for (const letter of name) draw = seededRandom(draw * 2 ** 32, letter.codePointAt(0)!)();
			return { name, draw };
		})
		.sort((a, b) => a.draw - b.draw || (a.name < b.name ? -1 : 1));
	return new Set(drawn.slice(0, Math.floor(drawn.length / 2)).map(({ name }) => name));
}
