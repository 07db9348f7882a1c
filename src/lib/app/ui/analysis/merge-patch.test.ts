import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergePatchOf, withMergePatch } from './merge-patch';

test('a patch holds only what differs, and makes one object into the other', () => {
	const from = { same: 1, gone: 2, inner: { same: [1], list: [1, 2] } };
	expect(mergePatchOf(from, { same: 1, inner: { same: [1], list: [1] } })).toEqual({
		gone: null,
		inner: { list: [1] }
	});
	const { object } = fc.letrec((tie) => ({
		object: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
		value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(1)), tie('object'))
	}));
	fc.assert(
		fc.property(object, object, (a, b) => void expect(withMergePatch(a, mergePatchOf(a, b))).toEqual(b))
	);
});
