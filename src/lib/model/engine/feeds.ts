import { InputError } from '$lib/experiment/errors';
import { SITES } from '$lib/experiment/schema';
import type { Architecture } from '../architecture';
import type { Feed } from '../backends/backend';
import { elementsIn } from '../checkpoint/shape';
import { rotaryRuns } from '../graph/block';
import { editFeeds, type Erasures } from './edit-feeds';
import type { Layout } from './layout';
import { rotaryTable } from './rotary';
import { lastSeen, type Entry } from './rows';

/** Finite, because WebGPU makes no promises about infinities. */
export const HIDDEN = -1e30;
/** The most that one post-norm layer's edits may magnify a value. The layer below may have done as much. */
const MAX_GAIN = 1e8;

export const OVERFLOW = 'The model’s numbers overflowed. Use smaller factors, or fewer of them.';

class Stack implements Feed {
	readonly pieces: Float32Array[];
	readonly shape: number[];
	#joined?: Float32Array;

	constructor(pieces: Float32Array[], shape: number[]) {
		this.pieces = pieces;
		this.shape = shape;
	}

	get data(): Float32Array {
		if (this.#joined) return this.#joined;
		const data = new Float32Array(elementsIn(this.shape));
		this.pieces.forEach((piece, i) => data.set(piece, i * piece.length));
		return (this.#joined = data);
	}
}

export function stack(vectors: Float32Array[], shape: number[]): Feed {
	return new Stack(vectors, [vectors.length, ...shape]);
}

export function attentionIn(
	{ local, ropeTheta }: Architecture,
	layer: number
): { reach: number; ropeTheta?: number } {
	return local?.layers.includes(layer) ? local : { reach: Infinity, ropeTheta };
}

/** The inputs that the forward and the backward graph have in common, but for `x`. */
export function blockFeeds(
	arch: Architecture,
	layer: number,
	layout: Layout,
	erasures: Erasures
): Record<string, Feed> {
	const { reach, ropeTheta } = attentionIn(arch, layer);
	const feeds: Record<string, Feed> = { mask: mask(layout, reach), ...editFeeds(arch, layout, erasures) };
	if (ropeTheta) {
		const tables = layout.rows.map((row) => rotaryTable(arch, ropeTheta, row.entry.position));
		for (const name of ['cos', 'sin'] as const) {
			feeds[name] = stack(
				tables.map((table) => table[name]),
				[1, ...rotaryRuns(arch)]
			);
		}
	}
	if (arch.normPlace === 'post') checkGain(feeds);
	return feeds;
}

export function pastFeeds({ kvHeads, dHead }: Architecture, past: Entry[]): Record<string, Feed> {
	const stacked = (name: 'k' | 'v'): Feed =>
		stack(
			past.map((entry) => entry.values[name]!),
			[kvHeads, dHead]
		);
	return { past_k: stacked('k'), past_v: stacked('v') };
}

/** A norm that overflows returns its bias without complaint, and one on the stream itself leaves no trace of that. */
function checkGain(feeds: Record<string, Feed>): void {
	const largest = (name: string): number =>
		feeds[name].data.reduce((most, x) => Math.max(most, Math.abs(x)), 1);
	const gain = SITES.reduce(
		(all, site) => all * Math.max(largest(`${site}_keep`), largest(`${site}_add`)),
		1
	);
	if (gain > MAX_GAIN) throw new InputError(OVERFLOW);
}

function mask({ rows, asked, askedRows, past, columns }: Layout, reach: number): Feed {
	const keys = past.length + rows.length;
	const data = new Float32Array(askedRows.length * keys).fill(HIDDEN);
	asked.forEach((cell, i) => {
		for (let entry: Entry | undefined = lastSeen(cell.entry); entry; entry = entry.previous) {
			if (Math.abs(entry.position - cell.entry.position) <= reach) data[i * keys + columns.get(entry)!] = 0;
		}
	});
	return { data, shape: [askedRows.length, keys] };
}
