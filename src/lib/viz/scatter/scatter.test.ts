import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { tableOf } from '../chart';
import Drawing from '../Drawing.svelte';
import { LINE, widthOf } from '../parts/text';
import { layOutScatter } from './scatter';

const chartOf = (points) => ({
	kind: 'scatter',
	series: [{ label: 'all', colour: 'red' }],
	points: points.map((point, i) => ({ label: `A repair called ${i}`, series: 0, ...point })),
	across: { title: 'Price', least: [0, 1] },
	up: { title: 'Gain', least: [0, 1] }
});

test.each([300, 700])('labels of points in one corner stay apart and inside a width of %i', (width) => {
	const corner = [1, 1, 0.98, 0.97].map((at) => ({ x: at, y: at }));
	const { labels } = layOutScatter(chartOf(corner), { width });
	for (const [i, { text, x, y, anchor }] of labels.entries()) {
		expect(anchor).toBe('end');
		expect(x - widthOf(text)).toBeGreaterThan(0);
		for (const other of labels.slice(0, i)) expect(Math.abs(other.y - y)).toBeGreaterThan(LINE - 1);
	}
});

test('a point beyond the usual range is still inside the plot', () => {
	const { y, bottom } = layOutScatter(chartOf([{ x: 0, y: -2 }]), { width: 500 });
	expect(y(-2)).toBeLessThan(bottom);
});

test('only a point that can be picked is a button, named by its numbers', () => {
	const chart = chartOf([
		{ x: 0.1, y: 0.9, note: 'cheap', onpick() {} },
		{ x: 0.5, y: 0.2 }
	]);
	const { body } = render(Drawing, { props: { chart, width: 500 } });
	expect(body.match(/role="button"/g)).toHaveLength(1);
	expect(body).toContain('aria-label="A repair called 0. Gain: +0.90. Price: +0.10. cheap"');
	expect(tableOf(chart).rows[1]).toEqual(['A repair called 1', '+0.20', '+0.50', '']);
});
