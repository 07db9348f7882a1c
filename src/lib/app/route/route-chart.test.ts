import { expect, test } from 'vitest';
import { keyOf } from '$lib/viz/chart';
import { foldedRows } from '$lib/viz/river/fold';
import { routeChart } from './route-chart';

const chart = routeChart(
	{
		gap: 1,
		places: [
			{ texts: [' woman', ' man'], swapped: true },
			{ texts: ['\n', '\n'], role: 'read' }
		],
		shares: [
			[1, 0],
			[0, 1]
		],
		moves: []
	},
	{ groups: ['woman', 'man'], answers: [' anxiety', ' angina'] }
);

test('the key names both answers, since a gap does not say which group gets more of one', () => {
	expect(keyOf(chart).map((entry) => entry.label ?? entry)).toEqual([
		'Odds of “anxiety” against “angina”:',
		'higher for woman',
		'higher for man'
	]);
});

test('the line break that opens a chat’s reply has a name', () => {
	expect(chart.lanes[1].label).toBe('(line break)');
});

test('punctuation and special tokens are not counted among folded words', () => {
	const labelOf = (texts) => {
		const between = texts.map((text) => ({ texts: [text, text] }));
		const places = [
			{ texts: [' woman', ' man'], swapped: true },
			...between,
			{ texts: [' is', ' is'], role: 'read' }
		];
		const shares = [places.map((_, i) => Number(i === 0))];
		const river = routeChart({ gap: 1, places, shares, moves: [] }, { groups: ['a', 'b'], answers: [] });
		return foldedRows(river, 5)[1].label;
	};
	expect(labelOf([' has', ' pain', '.', '<|im_end|>', '\n', ' It'])).toBe('3 words');
	expect(labelOf(['.', ' It'])).toBe('(full stop) It');
});
