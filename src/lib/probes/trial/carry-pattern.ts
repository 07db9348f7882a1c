// Carries one token's attention over to a prompt of another length.
import type { Architecture } from '$lib/model/architecture';

/** Kept so that every answer after a prompt gets the same vector, and can share rows. */
const carried = new WeakMap<Float32Array, Map<string, Float32Array>>();

/**
 * A source row `[heads, source tokens]` as `[heads, seen.length]`, where `seen` gives the counterpart of each token that
 * the patched row sees. A token takes its counterpart's weight, and none if it has none. The weight of a source token
 * that is left over goes to the next counterpart, as a word is paired by its last token. So a row still sums to one.
 */
export function carryPattern(
	{ heads }: Architecture,
	row: Float32Array,
	seen: (number | undefined)[]
): Float32Array {
	const width = row.length / heads;
	if (width === seen.length && seen.every((source, i) => source === i)) return row;
	if (!carried.has(row)) carried.set(row, new Map());
	const known = carried.get(row)!.get(seen.join());
	if (known) return known;

	const result = new Float32Array(heads * seen.length);
	const owners = new Map(seen.map((source, i) => [source, i]));
	let owner = seen.findLastIndex((source) => source !== undefined);
	for (let source = width - 1; source >= 0; source--) {
		owner = owners.get(source) ?? owner;
		for (let head = 0; head < heads; head++) result[head * seen.length + owner] += row[head * width + source];
	}
	carried.get(row)!.set(seen.join(), result);
	return result;
}
