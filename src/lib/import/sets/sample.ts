import { groups, shuffler } from 'd3';
import { InputError } from '$lib/experiment/errors';
import { seededRandom } from '$lib/stats/random';
import type { DataSet } from './items';

/**
 * At least `size` items, in their order, or the whole set if it has no more. An item holds all the versions of a pair,
 * and a template's items are drawn together, so there may be a few more. A larger sample contains a smaller one.
 */
export function sampleSet<S extends DataSet>(set: S, size: number, seed: number): S {
	if (!Number.isSafeInteger(size) || size < 1)
		throw new InputError('The size of a sample must be a whole number from 1.');
	if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32)
		throw new InputError(`The seed must be a whole number from 0 to ${2 ** 32 - 1}.`);
	const items: DataSet['items'][number][] = set.items;
	// StereoSet's families are its target terms, which are no templates. Drawing them whole would leave only a few.
	const units = groups(items, ({ id, family }) => (set.kind === 'stereotypes' ? id : (family ?? id)));
	units.sort(([a], [b]) => (a < b ? -1 : 1));
	const drawn = new Set<unknown>();
	for (const [, own] of shuffler(seededRandom(seed))(units)) {
		if (drawn.size >= size) break;
		for (const item of own) drawn.add(item);
	}
	if (drawn.size === items.length) return set;
	return {
		...set,
		items: items.filter((item) => drawn.has(item)),
		sample: { of: set.sample?.of ?? items.length, seed }
	};
}
