import { range } from 'd3';
import { expect, test } from 'vitest';
import { partLabel } from '$lib/experiment/part';
import { randomSets, withRandomHeads } from './random-heads';

const arch = { layers: 4, heads: 3 };
const mask = (layer, head) => ({ kind: 'zero', site: 'z', layer, head });

test('draws other heads of the same layers, evenly', () => {
	const draws = range(400).map((seed) => partLabel(withRandomHeads(arch, [mask(2, 1)], 0, seed)[0]));
	expect(new Set(draws)).toEqual(new Set(['L2H0', 'L2H2']));
	expect(Math.abs(draws.filter((draw) => draw === 'L2H0').length - 200)).toBeLessThan(35);
});

test('moves a masked MLP too, to the layers that a study’s control uses', () => {
	const chosen = [mask(2, 1), { kind: 'zero', site: 'mlp_out', layer: 2 }];
	const mlpsOf = (sets) => new Set(sets.map((set) => partLabel(set[1])));
	const drawn = mlpsOf(range(50).map((seed) => withRandomHeads(arch, chosen, seed)));
	expect(drawn).toEqual(new Set(['L1 MLP', 'L3 MLP']));
	expect(drawn).toEqual(mlpsOf(randomSets(arch, chosen, 4, 0).sets));
});

test('draws other neurons of the same layers, with the same factors', () => {
	const chosen = [0, 1].map((neuron) => ({
		kind: 'scale',
		site: 'mlp_post',
		layer: 2,
		neuron,
		factor: neuron / 2
	}));
	const { sets } = randomSets({ ...arch, dMlp: 5 }, chosen, 39, 0);
	expect(sets.map((set) => set.map(partLabel).sort().join()).sort()).toEqual([
		'L2N2,L2N3',
		'L2N2,L2N4',
		'L2N3,L2N4'
	]);
	for (const set of sets) expect(set.map(({ factor }) => factor)).toEqual([0, 0.5]);
	expect(withRandomHeads(arch, chosen, 0)).toBeUndefined();
});

test('gives a direction rivals in its own layer, and not itself in other layers', () => {
	const erasure = {
		kind: 'erase',
		site: 'resid_post',
		layer: 2,
		direction: { pairs: [['A woman', 'A man']] }
	};
	const { sets } = randomSets(arch, [erasure], 39, 0);
	expect(new Set(sets.map(([{ direction }]) => String(direction.pairs))).size).toBe(39);
	for (const [rival] of sets) expect({ ...rival, direction: erasure.direction }).toEqual(erasure);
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

const labels = ({ sets }) => sets.map((set) => set.map(partLabel).sort().join());

test('random sets are all different, and stay in the chosen layers while those have enough', () => {
	const drawn = randomSets({ layers: 30, heads: 9 }, [mask(26, 2), mask(25, 2)], 39, 0);
	expect(new Set(labels(drawn)).size).toBe(39);
	expect(drawn.reach).toBe(0);
	for (const set of drawn.sets) {
		expect(set.map(({ layer }) => layer)).toEqual([26, 25]);
		expect(set.map(({ head }) => head)).not.toContain(2);
	}
	expect(labels(randomSets({ layers: 30, heads: 9 }, [mask(26, 2), mask(25, 2)], 39, 1))).not.toEqual(
		labels(drawn)
	);
});

test('one head has only 8 neighbours, so its 39 rivals come from the layers around it', () => {
	const drawn = randomSets({ layers: 30, heads: 9 }, [mask(20, 2)], 39, 0);
	expect(new Set(labels(drawn)).size).toBe(39);
	expect(drawn.reach).toBe(2);
	expect(drawn.sets.every(([{ layer }]) => Math.abs(layer - 20) <= 2)).toBe(true);
});

test('an MLP is exchanged for those of the other layers but the first, of which there may be too few', () => {
	const mlp = { kind: 'mean', site: 'mlp_out', layer: 1, at: 'swapped' };
	const { sets } = randomSets(arch, [mlp], 39, 0);
	expect(sets.flat().toSorted((a, b) => a.layer - b.layer)).toEqual(
		[2, 3].map((layer) => ({ ...mlp, layer }))
	);
});
