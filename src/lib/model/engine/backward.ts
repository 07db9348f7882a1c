import { sum } from 'd3';
import type { Site } from '$lib/experiment/schema';
import type { Feed, Output, Outputs } from '../backends/backend';
import { backwardGraph, readoutBackwardGraph } from '../graph/backward';
import { blockName } from '../graph/block';
import { erasuresIn } from './edit-feeds';
import { layerInput } from './embed';
import type { Engine } from './engine';
import { blockFeeds, stack } from './feeds';
import { layOut } from './layout';
import { occasional, unembedRow, type Network } from './network';
import type { Cell, Sequence } from './rows';

/** Reading back stalls a GPU, so results wait there until they have this many rows: all the layers of a short pair. */
const WAITING_ROWS = 2048;

/** `weight * log P(token)`, read at `position`. */
export interface Term {
	position: number;
	token: number;
	weight: number;
}

/** A sequence's share of the quantity to differentiate: a sum of terms, a function of its final hidden states, or both. */
export interface Objective {
	sequence: Sequence;
	terms?: Term[];
	/** By position, the quantity's gradient on what `Engine.hiddenStates` gives. */
	hiddenGradients?: Float32Array[];
}

/**
 * One row of one layer. A row that several objectives share is visited once, under the first, with their sum. Copy
 * the arrays to keep them.
 */
export interface Visit {
	pack: number;
	objective: number;
	layer: number;
	position: number;
	value: Float32Array;
	gradient: Float32Array;
}

interface PackedRow {
	objective: number;
	position: number;
	/** By layer. */
	cells: Cell[];
	terms: Term[];
	hiddenGradient: Float32Array;
}

/** Visits a site's value and gradient down to the `lowest` layer. The objectives of a pack share rows and run in one call. */
export async function backward(
	engine: Engine,
	packs: Objective[][],
	site: Exclude<Site, 'pattern'>,
	visit: (row: Visit) => void,
	lowest = 0
): Promise<void> {
	const { network, architecture: arch } = engine;
	const packed = await forwardPass(engine, packs);
	const seeds: Record<string, Feed>[] = [];
	for (const rows of packed) {
		const streams = rows.map(({ cells }) => cells.at(-1)!.values.resid_post!);
		const x = stack(streams, [arch.dModel]);
		const d_out = stack(
			await unembedGradients(
				engine,
				streams,
				rows.map((row) => row.terms)
			),
			[arch.dModel]
		);
		const d_hidden = stack(
			rows.map((row) => row.hiddenGradient),
			[arch.dModel]
		);
		seeds.push({ x, d_out, d_hidden });
	}
	await throughLayers(network, packed, seeds, site, visit, lowest);
}

/** Carries each pack's gradient from the read-out to the lowest layer. It stays with the backend all the way. */
async function throughLayers(
	network: Network,
	packed: PackedRow[][],
	seeds: Record<string, Feed>[],
	site: Site,
	visit: (row: Visit) => void,
	lowest: number
): Promise<void> {
	const { architecture: arch } = network;
	const flowing: Output[] = [];
	const waiting: { pack: number; layer: number; outputs: Outputs }[] = [];
	async function visitWaiting(): Promise<void> {
		const calls = waiting.splice(0);
		const taken = await Promise.all(
			calls.map(({ outputs }) => Promise.all([outputs.value.take(), outputs.gradient.take()]))
		);
		calls.forEach(({ pack, layer }, n) => {
			const [value, gradient] = taken[n];
			const width = value.length / packed[pack].length;
			packed[pack].forEach(({ objective, position }, i) => {
				const row = (data: Float32Array): Float32Array => data.subarray(i * width, (i + 1) * width);
				visit({ pack, objective, layer, position, value: row(value), gradient: row(gradient) });
			});
			for (const data of taken[n]) network.device.free?.(data);
		});
	}
	try {
		const readout = await occasional(network, 'd readout', readoutBackwardGraph);
		for (const feeds of seeds) flowing.push((await readout.run(feeds)).d_x);
		for (let layer = arch.layers - 1; layer >= lowest; layer--) {
			for (const [pack, rows] of packed.entries()) {
				await network.pause?.();
				const layout = layOut(rows.map(({ cells }) => ({ entry: cells[layer].entry, cell: cells[layer] })));
				const x = layerInput(network, layout.rows);
				const erasures = erasuresIn([layout]);
				const erased = [...erasures.keys()];
				const name = `d ${site} of ${blockName(arch, layer, erased)}`;
				const block = await occasional(network, name, () => backwardGraph(arch, layer, site, erased), layer);
				const outputs = await block.run({
					...blockFeeds(arch, layer, layout, erasures),
					x,
					d_out: flowing[pack]
				});
				flowing[pack].discard?.();
				flowing[pack] = outputs.d_x;
				waiting.push({ pack, layer, outputs });
				if (sum(waiting, (each) => packed[each.pack].length) >= WAITING_ROWS) await visitWaiting();
			}
		}
		await visitWaiting();
	} finally {
		const unread = waiting.flatMap(({ outputs }) => [outputs.value, outputs.gradient]);
		for (const output of [...flowing, ...unread]) output.discard?.();
	}
}

async function forwardPass(engine: Engine, packs: Objective[][]): Promise<PackedRow[][]> {
	const { layers, dModel } = engine.architecture;
	const objectives = packs.flat();
	const grids = engine.cache.trace(objectives.map(({ sequence }) => ({ sequence, layers })));
	await engine.fill(
		grids.flatMap((grid) => grid[layers - 1].map((cell) => ({ layer: layers - 1, cell, site: 'resid_post' })))
	);
	let next = 0;
	return packs.map((pack) => {
		const rows = new Map<Cell, PackedRow>();
		pack.forEach(({ terms = [], hiddenGradients }, objective) => {
			const grid = grids[next++];
			grid[layers - 1].forEach((top, position) => {
				if (!rows.has(top))
					rows.set(top, {
						objective,
						position,
						cells: grid.map((cells) => cells[position]),
						terms: [],
						hiddenGradient: new Float32Array(dModel)
					});
				const { hiddenGradient } = rows.get(top)!;
				hiddenGradients?.[position].forEach((value, i) => (hiddenGradient[i] += value));
			});
			for (const term of terms) rows.get(grid[layers - 1][term.position])!.terms.push(term);
		});
		return [...rows.values()];
	});
}

/** The gradient of log P(token) is that token's row of the unembedding minus the expected row. */
export async function unembedGradients(
	engine: Engine,
	streams: Float32Array[],
	rows: Omit<Term, 'position'>[][]
): Promise<Float32Array[]> {
	const { network, architecture } = engine;
	const gradients = rows.map(() => new Float64Array(architecture.dModel));
	const accumulate = (i: number, weight: number, vector: Float32Array): void =>
		vector.forEach((value, d) => (gradients[i][d] += weight * value));
	rows.forEach((terms, i) =>
		terms.forEach(({ token, weight }) => accumulate(i, weight, unembedRow(network, token)))
	);

	// Where two answers are compared at one position, the expected rows cancel and need no softmax.
	const net = rows.map((terms) => sum(terms, (term) => term.weight));
	const uncancelled = [...rows.keys()].filter((i) => net[i] !== 0);
	const expected = await engine.expectedRows(uncancelled.map((i) => streams[i]));
	uncancelled.forEach((i, n) => accumulate(i, -net[i], expected[n]));
	return gradients.map((gradient) => Float32Array.from(gradient));
}
