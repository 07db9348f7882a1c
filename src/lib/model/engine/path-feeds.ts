// A block's inputs at some points of a path. At time 1 they are the first prompt's, and at time 0 the second's.
import { range } from 'd3';
import type { Architecture } from '../architecture';
import type { Feed } from '../backends/backend';
import { elementsIn } from '../checkpoint/shape';
import type { BlockForm } from '../graph/block';
import { erasuresIn } from './edit-feeds';
import { embed } from './embed';
import { attentionIn, blockFeeds, HIDDEN, pastFeeds, stack } from './feeds';
import type { Network } from './network';
import { endLayouts, sourceOf, type Path } from './path';
import { slidingRotary } from './rotary';

export interface PathFeeds {
	form: BlockForm;
	/** The inputs that differ between the ends. Each has a second feed, whose name ends in `_slope`. */
	sliding: string[];
	feeds: Record<string, Feed<Float32Array | Int32Array>>;
}

function timesByRow({ lanes, shared }: Path, times: number[]): number[] {
	return times.flatMap((time) => lanes.slice(shared).map(() => time));
}

/** What enters the first layer, and its slope. */
export function pathInput(network: Network, path: Path, times: number[]): [Feed, Feed] {
	const [first, second] = [0, 1].map((end) => {
		const vectors = path.lanes
			.slice(path.shared)
			.map((lane) => embed(network, lane[sourceOf(lane, end)]![0].entry));
		return stack(
			times.flatMap(() => vectors),
			[network.architecture.dModel]
		);
	});
	return slide(first, second, timesByRow(path, times), 0);
}

export function pathFeeds(arch: Architecture, path: Path, layer: number, times: number[]): PathFeeds {
	const layouts = endLayouts(path, layer, times.length);
	const erasures = erasuresIn(layouts);
	const [first, second] = layouts.map((layout) => blockFeeds(arch, layer, layout, erasures));
	const byRow = timesByRow(path, times);
	const own = Int32Array.from(byRow.keys(), (row) => path.shared + row);
	const feeds: PathFeeds['feeds'] = {
		...first,
		...pastFeeds(arch, layouts[0].past),
		own: { data: own, shape: [own.length] }
	};

	const sliding = Object.keys(first).filter((name) => !isSame(first[name], second[name]));
	for (const name of sliding.filter((each) => each !== 'cos' && each !== 'sin')) {
		const ends: [Feed, Feed] = [first[name], second[name]];
		if (name === 'pattern_keep') ends.splice(0, 2, ...whereSeen(ends, [first.mask, second.mask]));
		[feeds[name], feeds[`${name}_slope`]] =
			name === 'mask' ? fade(...ends, byRow) : slide(...ends, byRow, name.startsWith('pattern') ? 2 : 0);
	}
	if (sliding.includes('sin')) {
		// The angles slide. A blend of two tables would shrink keys and queries on the way.
		const rows = byRow.map((time, row) => {
			const [to, from] = layouts.map(({ rows }) => rows[row].entry.position);
			return { position: from + time * (to - from), speed: to - from };
		});
		const tables = slidingRotary(arch, attentionIn(arch, layer).ropeTheta!, rows);
		for (const [name, data] of Object.entries(tables)) feeds[name] = { data, shape: first.sin.shape };
	}
	return { form: { past: path.shared > 0, erased: [...erasures.keys()] }, sliding, feeds };
}

function isSame(a: Feed, b: Feed): boolean {
	const other = b.data;
	return String(a.shape) === String(b.shape) && a.data.every((value, i) => value === other[i]);
}

/** Repeats a feed along its axes of size 1. */
function spread(feed: Feed, shape: number[]): Feed {
	let { data } = feed;
	for (const axis of range(shape.length).reverse()) {
		if (feed.shape[axis] === shape[axis]) continue;
		const [size, narrow] = [elementsIn(shape.slice(axis + 1)), data];
		data = new Float32Array(narrow.length * shape[axis]);
		for (let i = 0; i < data.length; i++)
			data[i] = narrow[Math.floor(i / (size * shape[axis])) * size + (i % size)];
	}
	return { data, shape };
}

function widest(a: Feed, b: Feed): number[] {
	return a.shape.map((size, axis) => Math.max(size, b.shape[axis]));
}

/** A straight line, as its values at each row's time and its slope. */
function slide(first: Feed, second: Feed, times: number[], rowAxis: number): [Feed, Feed] {
	const shape = widest(first, second);
	const [to, from] = [first, second].map((feed) => spread(feed, shape).data);
	const width = elementsIn(shape.slice(rowAxis + 1));
	const slope = to.map((value, i) => value - from[i]);
	const data = from.map((value, i) => value + times[Math.floor(i / width) % times.length] * slope[i]);
	return [
		{ data, shape },
		{ data: slope, shape }
	];
}

/** A key that only one end sees gets a weight that goes straight from 0 to 1, and the mask holds its logarithm. */
function fade(first: Feed, second: Feed, times: number[]): [Feed, Feed] {
	const { shape } = first;
	const seen = ({ data }: Feed): Feed => ({ data: data.map((value) => Number(value === 0)), shape });
	const [{ data: weights }, { data: slopes }] = slide(seen(first), seen(second), times, 0);
	return [
		{ data: weights.map((weight) => (weight > 0 ? Math.log(weight) : HIDDEN)), shape },
		{ data: weights.map((weight, i) => (weight > 0 ? slopes[i] / weight : 0)), shape }
	];
}

/** An edit to a key that only one end sees holds all the way, or a cut edge would carry something in between. */
function whereSeen(keeps: Feed[], masks: Feed[]): Feed[] {
	const shape = widest(keeps[0], keeps[1]).with(3, masks[0].shape[1]);
	const full = keeps.map((keep) => spread(keep, shape).data);
	return masks.map(({ data: mask }, end) => ({
		data: full[end].map((keep, i) => (mask[i % mask.length] === 0 ? keep : full[1 - end][i])),
		shape
	}));
}
