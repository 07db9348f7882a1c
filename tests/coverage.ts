import { randomExponential, randomInt, randomLogNormal, randomNormal, range } from 'd3';
import { clusteredMean } from '../src/lib/stats/interval';
import { seededRandom } from '../src/lib/stats/random';

type Draw = () => number;

/** Cluster effects with mean 0 and variance 1. */
const EFFECTS = {
	normal: (random: Draw): number => randomNormal.source(random)()(),
	skewed: (random: Draw): number => randomExponential.source(random)(1)() - 1,
	// Student's t with 3 degrees of freedom.
	'heavy-tailed': (random: Draw): number => {
		const normal = randomNormal.source(random)();
		return normal() / Math.hypot(normal(), normal(), normal());
	},
	lognormal: (random: Draw): number =>
		(randomLogNormal.source(random)()() - Math.sqrt(Math.E)) / Math.sqrt(Math.E * (Math.E - 1))
};

/**
 * The share of simulated studies whose interval holds the true mean, 0. Clusters have 1 to 12 rows, with noise of
 * standard deviation 0.5. `unit` is what the interval is told to resample.
 */
export function coverage(
	shape: keyof typeof EFFECTS,
	count: number,
	studies: number,
	unit: 'clusters' | 'rows' = 'clusters'
): number {
	const random = seededRandom(Object.keys(EFFECTS).indexOf(shape), count);
	const size = randomInt.source(random)(1, 13);
	const noise = randomNormal.source(random)(0, 0.5);
	const hits = range(studies).filter((seed) => {
		const rows = range(count).flatMap((cluster) => {
			const effect = EFFECTS[shape](random);
			return range(size()).map(() => ({ cluster, value: effect + noise() }));
		});
		const names = rows.map((row, i) => String(unit === 'rows' ? i : row.cluster));
		const [low, high] = clusteredMean(
			rows.map((row) => row.value),
			names,
			seed
		).interval!;
		return low <= 0 && high >= 0;
	});
	return hits.length / studies;
}
