import { pairs, range, sum } from 'd3';
import { expect, test } from 'vitest';
import { layOutRiver, PILL } from './layout';
import { riverTable } from './river';

/** 80 words. Twelve heads of layer 2 move the first word's share to the last, but for a little that every word holds. */
const lanes = range(80).map((i) => ({
	label: `word${i}`,
	kept: i === 0 || i === 79,
	shares: i === 0 ? [1, 0.61, 0.61, 0] : i === 79 ? [0, 0, 0, 1] : [0, 0.005, 0.005, 0]
}));
const moves = range(12).map((head) => ({
	head: `L2H${head}`,
	layer: 2,
	from: 0,
	to: 79,
	share: 0.1 - head / 200
}));
const chart = {
	kind: 'river',
	lanes,
	moves,
	series: [],
	least: 0.2,
	mouth: { lane: 79, text: ['+1.00'] },
	total: 1
};

test.each([{ width: 300, height: 280 }, { width: 780, height: 180 }, { width: 340 }])(
	'in %j the rows fit and still add up, and no names overlap',
	(frame) => {
		const { rows, height, bridges } = layOutRiver(chart, frame);
		expect(rows.map(({ label }) => label)).toEqual(['word0', '78 words', 'word79']);
		for (const boundary of range(4)) expect(sum(rows, ({ shares }) => shares[boundary])).toBeCloseTo(1);
		expect(height).toBeCloseTo(frame.height ?? height);
		expect(bridges.map(({ key }) => key)).toContain('L2H0');
		for (const [i, a] of bridges.entries())
			for (const b of bridges.slice(0, i))
				expect(Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= PILL.height).toBe(
					true
				);
	}
);

test('a band is as thick as its share, on the same scale as every other', () => {
	const { rows, unit } = layOutRiver(chart, { width: 780, height: 300 });
	const thickest = (path) => {
		const ys = path
			.match(/-?[\d.]+/g)
			.filter((_, i) => i % 2)
			.map(Number);
		return Math.max(...ys) - Math.min(...ys);
	};
	expect(rows.map(({ bands }) => thickest(bands[0]) / unit)).toEqual(
		[1, 0.39, 1].map((share) => expect.closeTo(share))
	);
	for (const [above, below] of pairs(rows))
		expect(below.y - above.y).toBeGreaterThan((thickest(above.bands[0]) + thickest(below.bands[0])) / 2);
});

test('a head that is switched off keeps its name, however little it moved', () => {
	const off = moves.with(11, { ...moves[11], share: 0, was: 0.045, off: 'head' });
	const named = (list) =>
		layOutRiver({ ...chart, moves: list }, { width: 780, height: 300 }).bridges.map(({ key }) => key);
	expect(named(moves)).not.toContain('L2H11');
	expect(named(off)).toContain('L2H11');
});

test('the table shows what is left over', () => {
	expect(riverTable({ ...chart, total: 1.01 }).rows.at(-2)).toEqual([
		'Left over',
		...Array(4).fill('+0.010')
	]);
});
