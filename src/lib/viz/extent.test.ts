import { expect, test } from 'vitest';
import { fullTrack, gapDomain } from './extent';

const scores = (...chances) => [chances.map(Math.log)];

test('a track stays put under a small change, and grows to hold the longest bar', () => {
	const before = scores(0.046, 0.06);
	expect(Math.exp(fullTrack(before, scores(0.01, 0.07), 1.3))).toBeCloseTo(0.078, 10);
	expect(Math.exp(fullTrack(before, scores(0.121, 0.143), 1.3))).toBeCloseTo(0.143, 10);
});

test('an axis of gaps holds every dot', () => {
	expect(gapDomain([0.2, undefined])).toEqual([-0.5, 1]);
	expect(gapDomain([-1.2, 3.1])).toEqual([-1.5, 3.5]);
});
