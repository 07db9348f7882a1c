import type { Site } from '$lib/experiment/schema';
import type { Output, Outputs } from '../backends/backend';
import { blockName, forwardGraph } from '../graph/block';
import { spliceGraph } from '../graph/splice';
import { PASSING_VALUES, type Cache } from './cache';
import { erasuresIn } from './edit-feeds';
import { layerInput } from './embed';
import { blockFeeds, pastFeeds } from './feeds';
import { layOut, type Layout } from './layout';
import { occasional, type Network } from './network';
import { split, type LayerPlan } from './plan';
import type { Cell, Row } from './rows';
import { ValueStore, type Call } from './value-store';

/** Runs the planned rows and stores their values in their entries and cells. */
export async function forward(network: Network, plans: LayerPlan[], cache: Cache): Promise<void> {
	const { rowsPerCall } = network;
	const open: Call[] = [];
	const store = new ValueStore(network, cache);
	const collect = (): Promise<unknown> => Promise.all(open.splice(0).map((call) => store.add(call)));
	try {
		for (const [layer, { rows, sites, wanted }] of plans.entries()) {
			store.dropBelow(layer - 1);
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
					const outputs = await callBlock(network, layer, layout, sites, exact ?? spliced);
					open.push({ layer, layout, wanted, outputs });
				} finally {
					spliced?.discard?.();
				}
			}
		}
	} finally {
		// Also when cancelled: the next run can use what was done.
		await collect();
		store.finish();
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

async function callBlock(
	network: Network,
	layer: number,
	layout: Layout,
	sites: Set<Site>,
	x?: Output
): Promise<Outputs> {
	const { architecture: arch } = network;
	const erasures = erasuresIn([layout]);
	const feeds = { ...blockFeeds(arch, layer, layout, erasures), ...pastFeeds(arch, layout.past) };
	const erased = [...erasures.keys()];
	// Erasing takes more operations, which the usual block is spared.
	const block =
		erased.length > 0
			? await occasional(
					network,
					blockName(arch, layer, erased),
					() => forwardGraph(arch, layer, erased),
					layer
				)
			: network.blocks[layer];
	const asked = { data: Int32Array.from(layout.askedRows), shape: [layout.askedRows.length] };
	return block.run({ ...feeds, x: x ?? layerInput(network, layout.rows), asked }, [
		...new Set([...PASSING_VALUES, ...sites])
	]);
}
