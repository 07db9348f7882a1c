import { range } from 'd3';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { heightOf, tableOf } from './chart';
import { changeScale } from './colour';
import Drawing from './Drawing.svelte';
import { svgFile } from './figure/standalone';
import Standalone from './figure/Standalone.svelte';
import { layOutHeatmap } from './heatmap/heatmap';
import { clipTo, widthOf, wrap } from './parts/text';

const draw = (chart, more = {}) =>
	render(Drawing, { props: { chart, width: 600, ...more } }).body.replace(/<!--.*?-->/g, '');

/** The attributes of each such element, with the text that follows its opening tag and where it is moved to. */
function elements(svg, tag) {
	return [...svg.matchAll(new RegExp(`<${tag}\\b([^>]*)>(?:<title>)?([^<]*)`, 'g'))].map(
		([, inside, text]) => {
			const own = Object.fromEntries(
				[...inside.matchAll(/([\w-]+)="([^"]*)"/g)].map((each) => each.slice(1))
			);
			const at = /translate\(([^ ,]+)[ ,]([^)]+)/.exec(own.transform)?.slice(1).map(Number);
			return { ...own, text: text.trim(), at };
		}
	);
}
const labelled = (svg, tag, text) => elements(svg, tag).find((each) => each.text === text);
/** Text stands on its baseline, a little below the height that it names. */
const middleOf = (label) => label.y - 0.35 * label['font-size'];

/** Reads a place back into a number from two of the ticks, as a reader would. */
function reader(svg, ticks, placeOf = ({ x }) => Number(x)) {
	const [[a, low], [b, high]] = Object.entries(ticks).map(([text, value]) => [
		placeOf(labelled(svg, 'text', text)),
		value
	]);
	return (place) => low + ((high - low) * (place - a)) / (b - a);
}

const STRIPS = {
	kind: 'strips',
	least: [-1, 1],
	axis: 'Gap',
	rows: [
		{
			label: 'Cases',
			points: [
				{ value: -0.3, from: 0.6, title: 'first' },
				{ value: 2.7, title: 'second' },
				{ title: 'unscored' }
			],
			estimate: { mean: 1.2, interval: [0.4, 1.9] }
		}
	]
};
const HEATMAP = {
	kind: 'heatmap',
	values: [
		[0.1, -0.4, undefined],
		[0, 0.05, 0.5]
	],
	rows: ['up', 'down'],
	columns: ['a', 'b', 'c'],
	axis: 'Answer',
	unit: 'Shift',
	scale: changeScale(0.2),
	apart: { from: 1, label: 'below', scale: changeScale(1) },
	describe: (row, column) => `cell ${row}${column}`,
	isEstimate: (row, column) => row === 1 && column === 1
};
const LINES = {
	kind: 'lines',
	across: ['one', 'two', 'three'],
	axis: 'Step',
	panels: [{ title: 'Gap', least: [0, 2], lines: [{ colour: 'red', values: [0.5, 2, 1.25] }] }]
};
const BARS = {
	kind: 'bars',
	room: 100,
	groups: [
		{
			title: 'angina',
			bars: [{ label: 'woman', colour: 'red', share: 0.25, ghost: 0.8, reading: '5', note: 'was 16' }]
		}
	],
	axis: { unit: 'in 1,000', ticks: [0, 10].map((value) => ({ share: value / 20, text: `${value}` })) }
};
const WORDS = {
	kind: 'words',
	least: 2,
	groups: [{ label: 'jobs', colour: 'red', words: [{ text: 'nurse', value: 1.5 }] }]
};

describe('strips', () => {
	test.each([{}, { height: 124 }, { width: 1200, height: 300, zoom: 2 }])(
		'put each mark at its number in %j',
		(frame) => {
			const svg = draw(STRIPS, frame);
			const read = reader(svg, { '−1': -1, '+2': 2 });
			expect(read(labelled(svg, 'circle', 'first').at[0])).toBeCloseTo(-0.3);
			expect(read(labelled(svg, 'circle', 'second').at[0])).toBeCloseTo(2.7);
			expect(labelled(svg, 'circle', 'unscored')).toBeUndefined();
			expect(read(elements(svg, 'circle').find(({ fill }) => fill === 'none').cx)).toBeCloseTo(0.6);
			expect(read(elements(svg, 'g').find((each) => each.class?.includes('estimate')).at[0])).toBeCloseTo(
				1.2
			);
			const interval = /d="M([\d.]+) [\d.]+H([\d.]+)"/.exec(svg).slice(1).map(read);
			expect(interval).toEqual([expect.closeTo(0.4), expect.closeTo(1.9)]);
		}
	);

	test('with series have a column for each in their table', () => {
		const series = ['before', 'after'].map((label) => ({ label, colour: 'red' }));
		const rows = [{ label: 'women', estimates: [{ mean: 0.5, interval: [0.1, 0.7] }, undefined] }];
		const lines = [{ value: 0.4, label: 'rule', series: 1 }];
		expect(tableOf({ ...STRIPS, series, rows, lines })).toEqual({
			columns: ['Gap', 'before', 'after'],
			rows: [
				['women', '+0.50 (+0.10 to +0.70)', ''],
				['Line: rule', '', '+0.40']
			]
		});
	});
});

describe('a heatmap', () => {
	const large = {
		...HEATMAP,
		apart: undefined,
		values: range(100).map(() => range(30).map(() => 0.2)),
		rows: range(100).map((row) => `row ${row}`),
		columns: range(30).map(String)
	};

	test('too large for elements, it still draws an estimate round, even one that has no value yet', () => {
		const values = large.values.with(1, [0.2, null, 0.2]);
		const svg = draw({ ...large, values, isEstimate: (row, column) => row === 1 && column < 2 });
		const [wells, shades] = elements(svg, 'path').map(
			({ d }) => d.split('M').filter((cell) => cell.includes('a')).length
		);
		expect([wells, shades]).toEqual([2, 1]);
	});

	test('a main row keeps its label, and its neighbours give way', () => {
		const labels = (mainRows) =>
			elements(draw({ ...large, mainRows }, { height: 400 }), 'text').flatMap(
				({ text }) => /^row (\d)$/.exec(text)?.[1] ?? []
			);
		expect(labels().join()).toBe('1,3,5,7,9');
		expect(labels([4]).join()).toBe('1,4,7,9');
	});

	test('puts each cell at its row and column, in the shade of its row’s scale', () => {
		const svg = draw(HEATMAP);
		const cells = elements(svg, 'g').filter(({ text }) => text.startsWith('cell'));
		const shades = elements(svg, 'rect').filter((each) => each['fill-opacity']);
		expect(cells.map(({ text }, i) => [text, shades[i].fill, Number(shades[i]['fill-opacity'])])).toEqual([
			['cell 00', 'var(--up)', 0.5],
			['cell 01', 'var(--down)', 1],
			['cell 10', 'var(--up)', 0],
			['cell 11', 'var(--up)', 0.05],
			['cell 12', 'var(--up)', 0.5]
		]);
		const place = [Number(labelled(svg, 'text', 'c').x), middleOf(labelled(svg, 'text', 'down'))];
		expect(cells[4].at).toEqual(place.map((each) => expect.closeTo(each)));
		expect(tableOf(HEATMAP).rows[1]).toEqual(['down', '0.000', '≈ +0.050', '+0.500']);
	});

	test('has its shades in the same places under a cursor', () => {
		const { d } = elements(draw(HEATMAP, { onpoint() {} }), 'path').find(
			({ fill }) => fill === 'var(--down)'
		);
		const [x, y, width, height] = d.match(/[\d.]+/g).map(Number);
		expect(labelled(draw(HEATMAP), 'g', 'cell 01').at).toEqual(
			[x + width / 2, y + height / 2].map((each) => expect.closeTo(each, 1))
		);
	});

	test('is buttons when it can be toggled, with one stop for the Tab key', () => {
		const chart = {
			...HEATMAP,
			markOf: (row, column) => (row === 1 ? ['wave', 'cross'][column] : undefined)
		};
		const buttons = elements(draw(chart, { ontoggle() {} }), 'g').filter(({ role }) => role === 'button');
		const named = (name, value) =>
			buttons.filter((each) => each[name] === value).map((each) => each['aria-label']);
		expect([named('aria-pressed', 'true'), named('tabindex', '0')]).toEqual([['cell 11'], ['cell 00']]);
		expect(draw(chart)).not.toContain('button');
	});

	test.each(['L10H10', 'L10H100', 'depression'])('names every column, however well %s fits', (name) => {
		const columns = ['a', name, 'c'];
		expect(elements(draw({ ...HEATMAP, columns }), 'text').map(({ text }) => text)).toEqual(
			expect.arrayContaining(columns)
		);
	});

	test('that is square is as large as its neighbour, whatever their labels', () => {
		const [short, long] = ['man', 'gentlewoman'].map((word) => {
			const labels = [word, ...range(40).map(() => 'the')];
			return layOutHeatmap(
				{ ...HEATMAP, rows: labels, columns: labels, spacing: 'square' },
				{ width: 340, height: 354 }
			).grid;
		});
		expect(short).toEqual(long);
	});

	test('of 510 tokens takes a few hundred elements', () => {
		const tokens = range(510).map((i) => `t${i}`);
		const values = tokens.map((_, row) => range(row + 1).map((column) => 1 / (column + 1)));
		const chart = { ...HEATMAP, values, rows: tokens, columns: tokens, apart: undefined, spacing: 'square' };
		const svg = draw(chart, { height: 354 });
		expect(svg.match(/<\w/g).length).toBeLessThan(400);
		expect(elements(svg, 'text').filter(({ text }) => text === 't509')).toHaveLength(2);
	});
});

test('a line’s marks stand over their steps, at their values', () => {
	const svg = draw(LINES, { height: 200 });
	const [x, y] = labelled(svg, 'path', 'three: +1.25').at;
	expect(x).toBeCloseTo(Number(labelled(svg, 'text', 'three').x));
	expect(reader(svg, { '0.0': 0, '+2.0': 2 }, middleOf)(y)).toBeCloseTo(1.25);
});

test('without steps, a line’s marks stand at their own places', () => {
	const format = (value) => `at ${value}`;
	const across = { domain: [0.5, 1], format, columns: ['Place', 'Value', 'Count'] };
	const lines = [{ colour: 'red', values: [1], at: [0.65], counts: [7] }];
	const chart = { ...LINES, across, panels: [{ title: 'Women', least: [0, 2], lines }] };
	const svg = draw(chart);
	expect(
		reader(svg, { 'at 0.5': 0.5, 'at 1': 1 })(labelled(svg, 'path', 'at 0.65: +1.00').at[0])
	).toBeCloseTo(0.65);
	expect(tableOf(chart).rows).toEqual([['Women', 'at 0.65', '+1.00', '7']]);
});

test('a bar and its outline end where the axis says', () => {
	const svg = draw(BARS);
	const group = elements(svg, 'g').find(({ role }) => role === 'img');
	const read = reader(svg, { 0: 0, 10: 10 });
	const ends = elements(svg, 'rect').map(({ width }) => read(group.at[0] + Number(width)));
	expect(ends).toEqual([20, 5, 16].map((each) => expect.closeTo(each)));
	expect(group['aria-label']).toBe('angina: woman 5 was 16');
});

test('a word stands at its value', () => {
	const svg = draw(WORDS);
	expect(reader(svg, { '−2': -2, '+1': 1 })(labelled(svg, 'circle', 'nurse: +1.50').cx)).toBeCloseTo(1.5);
});

test.each([STRIPS, HEATMAP, LINES, BARS, WORDS])(
	'a file of $kind needs no page, and keeps text as text',
	(chart) => {
		const hostile = '<b class="x">&';
		const json = JSON.stringify(chart).replace(/Cases|"up"|Step|woman|nurse/, (word) =>
			word === '"up"' ? JSON.stringify(hostile) : JSON.stringify(hostile).slice(1, -1)
		);
		const { scale, apart, describe } = chart;
		const figure = {
			title: 'T',
			legend: '',
			source: 'S',
			chart: { ...JSON.parse(json), scale, apart, describe }
		};
		const svg = svgFile(render(Standalone, { props: { figure, width: 340 } }).body);
		expect(svg).toContain('&lt;b class="x">&amp;');
		expect(svg.replaceAll('&lt;b class=', '')).not.toMatch(/<b |var\(|class=|undefined|NaN|tabindex/);
	}
);

test.each([STRIPS, LINES, BARS, { ...HEATMAP, spacing: 'spread' }])(
	'$kind fills the height that it is given',
	(chart) => {
		expect(heightOf(chart, { width: 500, height: 260 })).toBeCloseTo(260);
	}
);

test('text is wrapped and cut by its width, in any script', () => {
	for (const text of ['a small illustration of it all', '胸痛と息切れを訴える五十四歳の女性', 'W'.repeat(40)])
		for (const line of wrap(text, 80, 2)) expect(widthOf(line)).toBeLessThanOrEqual(80);
	expect(wrap('one two\u00a0three', widthOf('two three'))).toEqual(['one', 'two\u00a0three']);
	expect(clipTo('illicit', widthOf('illicit'))).toBe('illicit');
});
