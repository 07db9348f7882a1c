import { range } from 'd3';
import { expect, test } from 'vitest';
import { partLabel } from '../experiment/part';
import { withRandomHeads } from './random-heads';

const arch = { layers: 4, heads: 3 };
const mask = (layer, head) => ({ kind: 'zero', site: 'z', layer, head });

test('draws other heads of the same layers, evenly, and keeps what is not a head', () => {
	const mlp = { kind: 'zero', site: 'mlp_out', layer: 0 };
	const draws = range(400).map((seed) =>
		withRandomHeads(arch, [mask(2, 1), mlp], 0, seed)
			.map(partLabel)
			.join()
	);
	const firsts = draws.filter((draw) => draw === 'L2H0,L0 MLP').length;
	expect(new Set(draws)).toEqual(new Set(['L2H0,L0 MLP', 'L2H2,L0 MLP']));
	expect(Math.abs(firsts - 200)).toBeLessThan(35);
});

test('turns to the nearest layer when one is used up, whatever the order', () => {
	const chosen = [mask(0, 0), mask(0, 1)];
	const drawn = withRandomHeads(arch, chosen, 5);
	expect(drawn.map(({ layer }) => layer).sort()).toEqual([0, 1]);
	expect(withRandomHeads(arch, chosen.toReversed(), 5)).toEqual(drawn.toReversed());
});

test('has no answer when over half of the heads are chosen', () => {
	expect(
		withRandomHeads(
			arch,
			range(7).map((i) => mask(i % 4, Math.floor(i / 4))),
			0
		)
	).toBeUndefined();
});
