/** More than one pass of an analysis asks for. */
const MOST = 200;

/**
 * A statistic of plain data that keeps its results. An analysis is made again whenever a result arrives, most of its
 * inputs have not changed, and resampling them takes a while.
 */
export function remembered<A extends unknown[], R>(statistic: (...inputs: A) => R): (...inputs: A) => R {
	const known = new Map<string, R>();
	return (...inputs) => {
		const key = JSON.stringify(inputs);
		if (known.size > MOST) known.clear();
		if (!known.has(key)) known.set(key, statistic(...inputs));
		return known.get(key)!;
	};
}
