import type { Site } from '$lib/experiment/schema';
import { lastSeen, type Cell, type Entry, type Row } from './rows';

/** The mask is dense, so rows x keys bounds the memory of a call. */
const MAX_MASK_SIZE = 2 ** 18;

export interface Want {
	layer: number;
	cell: Cell;
	site: Site;
}

export interface LayerPlan {
	/** Each row comes after those before it in its sequence. */
	rows: Row[];
	/** The outputs to fetch beside keys, values and the residual stream. */
	sites: Set<Site>;
	/** The cells that were asked for, as opposed to those that a later layer needs. */
	wanted: Set<Cell>;
}

/** Works down from what is wanted to the rows that are missing in each layer, and no others. */
export function plan(wants: Want[], layers: number): LayerPlan[] {
	const missing = Array.from({ length: layers }, () => ({
		cells: new Set<Cell>(),
		sites: new Set<Site>(),
		wanted: new Set<Cell>()
	}));
	for (const { layer, cell, site } of wants) {
		if (cell.values[site]) continue;
		missing[layer].cells.add(cell);
		missing[layer].sites.add(site);
		missing[layer].wanted.add(cell);
	}
	const plans: LayerPlan[] = [];
	for (let layer = layers - 1; layer >= 0; layer--) {
		const { cells, sites, wanted } = missing[layer];
		const rows: Row[] = [...cells].map((cell) => ({ entry: cell.entry, cell }));
		const supplied = new Set(rows.map((row) => row.entry));
		const supply = (entry: Entry | undefined): void => {
			for (; entry && !entry.values.k && !supplied.has(entry); entry = entry.previous) {
				supplied.add(entry);
				rows.push({ entry });
			}
		};
		for (const { entry } of cells) {
			supply(entry.previous);
			supply(entry.last);
		}
		for (const { below } of supplied) {
			if (below && !below.values.resid_post) missing[layer - 1].cells.add(below);
		}
		// An entry is always made after the one before it, and a sequence's new entries are made together.
		plans[layer] = { rows: rows.sort((a, b) => a.entry.id - b.entry.id), sites, wanted };
	}
	return plans;
}

/** Cuts a layer's rows into calls of about equal size, but never between a row and a later key that it needs. */
export function split(rows: Row[], maxRows: number): Row[][] {
	const size = Math.ceil(rows.length / Math.ceil(rows.length / maxRows));
	const calls: Row[][] = [];
	let keys = new Set<Entry>();
	for (const row of rows) {
		const count = calls.at(-1)?.length ?? size;
		const before = calls.at(-1)?.at(-1)?.entry;
		const waiting = before?.last && before !== before.last && !before.last.values.k;
		if (!waiting && (count >= size || count * keys.size > MAX_MASK_SIZE)) {
			calls.push([]);
			keys = new Set();
		}
		calls.at(-1)!.push(row);
		for (
			let entry: Entry | undefined = lastSeen(row.entry);
			entry && !keys.has(entry);
			entry = entry.previous
		) {
			keys.add(entry);
		}
	}
	return calls;
}
