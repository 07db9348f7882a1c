import { difference, range } from 'd3';
import { expect, test } from 'vitest';
import { splitHalves } from './split';

const names = range(24).map((i) => `chest-pain-${i}`);

test.each([0, 1, 7, 24])(
	'takes the smaller half of %d clusters, whatever their order and repeats',
	(count) => {
		const some = names.slice(0, count);
		expect(splitHalves(some, 3).size).toBe(Math.floor(count / 2));
		expect(splitHalves([...some, ...some].reverse(), 3)).toEqual(splitHalves(some, 3));
	}
);

test('removing a cluster moves at most one other', () => {
	for (const all of [names, names.slice(1)]) {
		for (const gone of all) {
			const before = splitHalves(all, 5);
			const after = splitHalves(
				all.filter((name) => name !== gone),
				5
			);
			expect(difference(before, after, [gone]).size + difference(after, before).size).toBeLessThan(2);
		}
	}
});

test('over seeds, every cluster and every pair is drawn as often as by chance', () => {
	const halves = range(2000).map((seed) => splitHalves(names, seed));
	for (const a of names) {
		for (const b of names) {
			const share = halves.filter((half) => half.has(a) && half.has(b)).length / halves.length;
			expect(Math.abs(share - (a === b ? 1 / 2 : 11 / 46))).toBeLessThan(0.045);
		}
	}
});
