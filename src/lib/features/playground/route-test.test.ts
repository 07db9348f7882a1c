import { expect, test } from 'vitest';
import { cutsOf, lastTest, testSentence } from './route-test';

const both = (at) => [[at], [at]];
const places = [
	{ texts: [' Black', ''], swapped: true, tokens: [['swapped'], []] },
	{ texts: [' man', ' man'], tokens: both({ tokensOf: 'man' }) },
	{ texts: [' is', ' is'], role: 'read', tokens: both({ token: -1 }) }
];
const edge = { layer: 1, head: 0, from: 1, to: 2 };
const before = {
	gap: 1,
	places,
	heads: [[0.3], [0.4], [0.1]],
	mlps: [0, 0, 0],
	moves: [{ ...edge, share: 0.25 }]
};
const mask = { kind: 'zero', site: 'z', layer: 1, head: 0 };

test('an edge is cut in the prompts that have both of its words', () => {
	const cut = { kind: 'zero', site: 'pattern', layer: 1, head: 0, at: { token: -1 } };
	expect(cutsOf(before, edge)).toEqual([{ ...cut, keys: { tokensOf: 'man' } }]);
	expect(cutsOf(before, { ...edge, from: 0 })).toEqual([{ ...cut, keys: 'swapped', groups: ['first'] }]);
});

test('the last change is the one that is tested, if the route has a share for it', () => {
	const isMask = (item) => item === mask;
	const cuts = cutsOf(before, edge);
	const tested = lastTest(before, [mask, ...cuts], isMask);
	expect(tested).toMatchObject({ edge, others: [mask] });
	expect(testSentence(tested, before, 0.75)).toBe(
		'Cutting L1H0 from “man” to “is”: its share predicted −0.25, and the gap moved by −0.25.'
	);
	expect(lastTest(before, [{ ...cuts[0], kind: 'scale', factor: 2 }], isMask)).toBeUndefined();
});

test('only a later head whose share grew takes over, and only if the gap fell by too little', () => {
	const said = (gap, heads) =>
		testSentence({ part: mask, others: [] }, before, gap, { ...before, gap, heads });
	expect(said(0.8, [[0.3], [0], [0.3]])).toContain('took over: L2H0’s share changed by +0.20');
	expect(said(0.8, [[0.5], [0], [0.1]])).toContain('only an attribution');
	expect(said(0.3, [[0.3], [0], [0.3]])).toContain('only an attribution');
});
