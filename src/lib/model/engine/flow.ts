// At points of a path, the rate at which a quantity changes through each token, head and edge. Every layer's rates add
// up to the quantity's own slope, so their integrals add up to its whole change.
import { range } from 'd3';
import { dot } from '$lib/stats/dot';
import type { Feed } from '../backends/backend';
import { readoutBackwardGraph } from '../graph/backward';
import { blockName } from '../graph/block';
import { movesGraph, slopeGraph } from '../graph/flow';
import { unembedGradients, type Term } from './backward';
import type { Engine } from './engine';
import { call, occasional, type Network } from './network';
import type { Path } from './path';
import { pathFeeds, pathInput } from './path-feeds';

/** Attention in a call is dense, so more rows than this cost more than they save. */
const MAX_ROWS = 160;

export interface Flow {
	/** As `[boundary][lane]`: at each layer's input, and at the last one's output. */
	stream: number[][];
	/** As `[layer][lane]`: what leaves a token that only one end has, by its being seen at all. */
	opened: number[][];
	/** As `[layer][lane]`: what arrives from no token, because positions or edits differ between the ends. */
	entered: number[][];
	/** As `[layer][head]`: all that passes through a head, from other tokens or from its own. */
	heads: number[][];
	/** As `[layer][0]`. */
	mlps: number[][];
	/** What heads move between two lanes, `opened` included, by `moveKey`. */
	moves: Map<number, number>;
}

/** From the last residual stream of each point, by lane, to that point's terms. A term's position is a lane. */
export type TermsAt = (streams: Float32Array[][]) => Promise<Term[][]>;

function moveKey(
	lanes: number,
	heads: number,
	layer: number,
	head: number,
	from: number,
	to: number
): number {
	return ((layer * heads + head) * lanes + from) * lanes + to;
}

export function moveAt(
	lanes: number,
	heads: number,
	key: number
): Record<'layer' | 'head' | 'from' | 'to', number> {
	const part = Math.floor(key / lanes ** 2);
	return {
		layer: Math.floor(part / heads),
		head: part % heads,
		from: Math.floor(key / lanes) % lanes,
		to: key % lanes
	};
}

/** How many points are best run together. */
export function pointsPerCall({ rowsPerCall }: Network, { lanes, shared }: Path): number {
	return Math.max(1, Math.round(Math.min(rowsPerCall, MAX_ROWS) / (lanes.length - shared)));
}

/** Moves whose rate is under `smallest` are counted but not listed. */
export async function flowRates(
	engine: Engine,
	path: Path,
	times: number[],
	termsAt: TermsAt,
	smallest: number
): Promise<Flow[]> {
	const { network, architecture: arch } = engine;
	const { shared } = path;
	const count = path.lanes.length - shared;
	const rows = (data: Float32Array): Feed => ({ data, shape: [count * times.length, arch.dModel] });
	const rowOf = (data: Float32Array, row: number): Float32Array =>
		data.subarray(row * arch.dModel, (row + 1) * arch.dModel);

	const passed: { x: Feed; x_slope: Feed; slopes: Record<string, Float32Array> }[] = [];
	let [x, x_slope] = pathInput(network, path, times);
	for (let layer = 0; layer < arch.layers; layer++) {
		const { form, sliding, feeds } = pathFeeds(arch, path, layer, times);
		const name = `slope of ${blockName(arch, layer, form.erased)} ${form.past} ${sliding}`;
		const program = await occasional(network, name, () => slopeGraph(arch, layer, form, sliding), layer);
		const slopes = await call(network, program, { ...feeds, x, x_slope });
		passed.push({ x, x_slope, slopes });
		[x, x_slope] = [rows(slopes.y), rows(slopes.y_slope)];
	}

	const streams = range(count * times.length).map((row) => rowOf(x.data, row));
	const termsByRow: Term[][] = streams.map(() => []);
	const byLane = times.map((_, point) => [
		...Array(shared),
		...streams.slice(point * count, (point + 1) * count)
	]);
	(await termsAt(byLane)).forEach((terms, point) => {
		for (const term of terms) termsByRow[point * count + term.position - shared].push(term);
	});
	const d_out = new Float32Array(x.data.length);
	(await unembedGradients(engine, streams, termsByRow)).forEach((row, i) => d_out.set(row, i * arch.dModel));
	const readout = await occasional(network, 'd readout', readoutBackwardGraph);
	let { d_x } = await call(network, readout, {
		x,
		d_out: rows(d_out),
		d_hidden: rows(new Float32Array(d_out.length))
	});

	const flows = times.map((): Flow => ({
		stream: [],
		opened: [],
		entered: [],
		heads: [],
		mlps: [],
		moves: new Map()
	}));
	const noteStream = (boundary: number, { data }: Feed): void =>
		flows.forEach(({ stream }, point) => {
			stream[boundary] = path.lanes.map((_, lane) => {
				const row = point * count + lane - shared;
				return lane < shared ? 0 : dot(rowOf(d_x, row), rowOf(data, row));
			});
		});
	noteStream(arch.layers, x_slope);
	for (let layer = arch.layers - 1; layer >= 0; layer--) {
		const { x, x_slope, slopes } = passed.pop()!;
		const { form, sliding, feeds } = pathFeeds(arch, path, layer, times);
		const opening = sliding.includes('mask');
		const name = `moves of ${blockName(arch, layer, form.erased)} ${form.past} ${opening}`;
		const program = await occasional(network, name, () => movesGraph(arch, layer, form, opening), layer);
		const results = await call(network, program, { ...feeds, x, x_slope, d_out: rows(d_x) });
		const spent = [d_x, ...Object.values(slopes)];
		d_x = results.d_x;
		noteStream(layer, x_slope);
		flows.forEach((flow, point) => {
			flow.heads[layer] = partRates(results.d_z, slopes.z_slope, arch.heads, count, point, times.length);
			flow.mlps[layer] = partRates(results.d_mlp_out, slopes.mlp_out_slope, 1, count, point, times.length);
			noteMoves(flow, path, layer, results, point, times.length, smallest);
		});
		// Megabytes a layer, which would otherwise wait for the garbage collector.
		for (const data of [...spent, ...Object.values(results)]) if (data !== d_x) network.device.free?.(data);
	}
	return flows;
}

/** Gradient times slope, summed over one point's rows, for each of the equal parts of a row. */
function partRates(
	gradient: Float32Array,
	slope: Float32Array,
	parts: number,
	rows: number,
	point: number,
	points: number
): number[] {
	const width = slope.length / (points * rows * parts);
	const rates = Array<number>(parts).fill(0);
	for (let n = point * rows * parts; n < (point + 1) * rows * parts; n++) {
		for (let i = n * width; i < (n + 1) * width; i++) rates[n % parts] += gradient[i] * slope[i];
	}
	return rates;
}

function noteMoves(
	flow: Flow,
	{ lanes, shared }: Path,
	layer: number,
	{ moves, openings }: Record<string, Float32Array>,
	point: number,
	points: number,
	smallest: number
): void {
	const heads = flow.heads[layer].length;
	const count = lanes.length - shared;
	const keys = shared + points * count;
	const opened = (flow.opened[layer] = lanes.map(() => 0));
	const entered = (flow.entered[layer] = flow.stream[layer + 1].map(
		(after, lane) => after - flow.stream[layer][lane]
	));
	const lone = lanes.map((lane) => lane.includes(undefined));
	for (let head = 0; head < heads; head++) {
		for (let to = shared; to < lanes.length; to++) {
			const start = ((head * points + point) * count + to - shared) * keys + point * count;
			for (let from = shared; from < lanes.length; from++) {
				if (from === to) continue;
				const [moved, seen] = [moves[start + from], lone[from] && openings ? openings[start + from] : 0];
				opened[from] += seen;
				entered[from] += moved;
				entered[to] -= moved + seen;
				if (Math.abs(moved + seen) > smallest)
					flow.moves.set(moveKey(lanes.length, heads, layer, head, from, to), moved + seen);
			}
		}
	}
}
