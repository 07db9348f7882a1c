/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a proportion. With no trials it is all of [0, 1]. */
export function wilson(successes: number, n: number): [number, number] {
	if (!Number.isInteger(successes) || !Number.isInteger(n) || successes < 0 || successes > n) {
		throw new RangeError(`${successes} of ${n} is not a count of successes among trials.`);
	}
	const centre = (successes + Z ** 2 / 2) / (n + Z ** 2);
	const margin = (Z * Math.sqrt((successes * (n - successes)) / n + Z ** 2 / 4)) / (n + Z ** 2);
	return [successes === 0 ? 0 : centre - margin, successes === n ? 1 : centre + margin];
}
