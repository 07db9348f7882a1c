import { sum } from 'd3';
import type { Site } from '$lib/experiment/schema';
import type { Output, Outputs } from '../backends/backend';
import { spliceGraph } from '../graph/splice';
import type { Cache } from './cache';
import { layerInput } from './embed';
import { blockFeeds, layOut, stack, type Layout } from './feeds';
import { occasional, type Network } from './network';
import { split, type LayerPlan } from './plan';
import { lastSeen, type Cell, type Entry, type Row } from './rows';

/** A finished call whose outputs are still with the backend, which on WebGPU means on the device. */
interface Call {
	layout: Layout;
	outputs: Outputs;
}

/** Runs the planned rows and stores their values in their entries and cells. */
export async function forward(network: Network, plans: LayerPlan[], cache: Cache): Promise<void> {
	const { rowsPerCall, architecture } = network;
	const open: Call[] = [];
	let bytes = 0;
	const collect = async (): Promise<void> => {
		const stored = open.splice(0).map((call) => store(call, architecture.heads));
		bytes += sum(await Promise.all(stored));
	};
	try {
		for (const [layer, { rows, sites }] of plans.entries()) {
			for (const part of split(rows, rowsPerCall)) {
				await network.pause?.();
				const layout = layOut(part);
				// Reading back stalls a GPU, so it waits until a call needs values that only the device has.
				const needsKeys = layout.past.some((entry) => !entry.values.k);
				const missing = part.flatMap(({ entry: { below } }) =>
					below && !below.values.resid_post ? below : []
				);
				const source = needsKeys ? undefined : open.find((call) => holdsOnCard(call, missing));
				if (needsKeys || (missing.length > 0 && !source)) await collect();
				const exact = source && feedsExactly(source, part) ? source.outputs.resid_post : undefined;
				const spliced = source && !exact ? await splice(network, source, part) : undefined;
				try {
					open.push({ layout, outputs: await callBlock(network, layer, layout, sites, exact ?? spliced) });
				} finally {
					spliced?.discard?.();
				}
			}
		}
	} finally {
		// Also when cancelled: the next run can use what was done.
		await collect();
		cache.account(bytes);
	}
}

/** An output that needs no discarding is in our own memory, where taking it costs nothing. */
function holdsOnCard({ layout, outputs }: Call, cells: Cell[]): boolean {
	if (!outputs.resid_post.discard || !layout.asked.includes(cells[0])) return false;
	const held = new Set(layout.asked);
	return cells.every((cell) => held.has(cell));
}

/** The input of rows that come partly from that call and partly from the cache, as a sweep's do when a variant joins. */
async function splice(network: Network, { layout, outputs }: Call, rows: Row[]): Promise<Output> {
	const places = new Map(layout.asked.map((cell, i) => [cell, i]));
	const cached = rows.filter(({ entry }) => !places.has(entry.below!));
	let next = 0;
	const picks = Int32Array.from(rows, ({ entry }) =>
		places.has(entry.below!) ? cached.length + places.get(entry.below!)! : next++
	);
	const program = await occasional(network, 'splice', spliceGraph);
	const feeds = { cache: layerInput(network, cached), below: outputs.resid_post };
	return (await program.run({ ...feeds, picks: { data: picks, shape: [rows.length] } })).x;
}

function feedsExactly({ layout: { asked } }: Call, rows: Row[]): boolean {
	return asked.length === rows.length && rows.every((row, i) => row.entry.below === asked[i]);
}

function callBlock(
	network: Network,
	layer: number,
	layout: Layout,
	sites: Set<Site>,
	x?: Output
): Promise<Outputs> {
	const { architecture: arch } = network;
	const feeds = blockFeeds(arch, layout);
	for (const name of ['k', 'v'] as const) {
		const vectors = layout.past.map((entry) => entry.values[name]!);
		feeds[`past_${name}`] = stack(vectors, [arch.kvHeads, arch.dHead]);
	}
	const asked = { data: Int32Array.from(layout.askedRows), shape: [layout.askedRows.length] };
	return network.blocks[layer].run({ ...feeds, x: x ?? layerInput(network, layout.rows), asked }, [
		...new Set(['k', 'v', 'resid_post', ...sites])
	]);
}

/** Returns at least the number of bytes stored. A value is a view of its call's output, until the cache compacts it. */
async function store({ layout, outputs }: Call, heads: number): Promise<number> {
	const names = Object.keys(outputs) as (Site | 'k' | 'v')[];
	const arrays = await Promise.all(names.map((name) => outputs[name].take()));
	names.forEach((name, n) => {
		const data = arrays[n];
		const row = (i: number, count: number): Float32Array =>
			data.subarray((i * data.length) / count, ((i + 1) * data.length) / count);
		// Values that exist stay: edits that patch them in are recognised by their identity.
		if (name === 'k' || name === 'v') {
			layout.rows.forEach(({ entry }, i) => (entry.values[name] ??= row(i, layout.rows.length)));
		} else {
			layout.asked.forEach((cell, i) => {
				cell.values[name] ??=
					name === 'pattern' ? ownPattern(data, layout, heads, cell, i) : row(i, layout.asked.length);
			});
		}
	});
	return sum(arrays, (data) => data.byteLength);
}

/** From `[heads, asked, keys]` to one row's `[heads, tokens that it sees]`. */
function ownPattern(
	data: Float32Array,
	layout: Layout,
	heads: number,
	cell: Cell,
	row: number
): Float32Array {
	const keys = layout.past.length + layout.rows.length;
	const last = lastSeen(cell.entry);
	const length = last.position + 1;
	const pattern = new Float32Array(heads * length);
	for (let entry: Entry | undefined = last; entry; entry = entry.previous) {
		const column = layout.columns.get(entry)!;
		for (let head = 0; head < heads; head++) {
			pattern[head * length + entry.position] = data[(head * layout.asked.length + row) * keys + column];
		}
	}
	return pattern;
}
