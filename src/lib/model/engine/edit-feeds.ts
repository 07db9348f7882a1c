// Folds each row's edits, in order, into the few inputs by which a block changes a site.
import { max } from 'd3';
import { SITES, type Site } from '$lib/experiment/schema';
import { dot } from '$lib/stats/dot';
import type { Architecture } from '../architecture';
import type { Feed } from '../backends/backend';
import { elementsIn } from '../checkpoint/shape';
import type { Layout } from './layout';
import { lastSeen, type Edit, type Entry } from './rows';

/** The sites at which directions are erased, each with the most that one row loses. */
export type Erasures = Map<Site, number>;

function editsAt(site: Site, { rows, asked }: Layout): Edit[][] {
	const owners = site === 'resid_pre' ? rows.map((row) => row.entry) : asked;
	return owners.map(({ edits }) => (edits.length > 0 ? edits.filter((edit) => edit.site === site) : edits));
}

export function erasuresIn(layouts: Layout[]): Erasures {
	const erasures: Erasures = new Map();
	for (const site of SITES) {
		const rows = layouts.flatMap((layout) => editsAt(site, layout));
		const most = max(rows, (edits) => edits.filter((edit) => edit.erase).length);
		if (most) erasures.set(site, most);
	}
	return erasures;
}

export function editFeeds(arch: Architecture, layout: Layout, erasures: Erasures): Record<string, Feed> {
	const feeds: Record<string, Feed> = {};
	for (const site of SITES) {
		const edits = editsAt(site, layout);
		const roles =
			site === 'pattern'
				? composePattern(arch, layout, edits)
				: compose(arch, site, edits, erasures.get(site));
		for (const role in roles) feeds[`${site}_${role}`] = roles[role];
	}
	return feeds;
}

function filled(shape: number[], value: number): Feed {
	return { data: new Float32Array(elementsIn(shape)).fill(value), shape };
}

/** A site as parts that can be changed one by one, and the numbers in each. */
export function partsOf(
	{ heads, dHead, dMlp, dModel }: Architecture,
	site: Site
): [count: number, width: number] {
	return site === 'z' ? [heads, dHead] : site === 'mlp_post' ? [dMlp, 1] : [1, dModel];
}

/** The result is `keep * value + add`, plus `(value . reads[n]) writes[n]` for each erased direction. */
function compose(arch: Architecture, site: Site, editsByRow: Edit[][], rank = 0): Record<string, Feed> {
	const [parts, width] = partsOf(arch, site);
	const [rows, size] = [editsByRow.length, parts * width];
	const feed = (rows: number, count: number, each: number, fill: number): Feed =>
		filled(site === 'z' ? [rows, count, each] : [rows, count * each], fill);
	const all = editsByRow.flat();
	const keep = all.length > 0 ? feed(rows, parts, 1, 1) : feed(1, 1, 1, 1);
	const adds = all.some((edit) => edit.add);
	const add = adds ? feed(rows, parts, width, 0) : feed(1, 1, 1, 0);
	const [reads, writes] = [0, 1].map(() => filled([rows, 1, rank, size], 0));
	const vector = ({ data }: Feed, n: number): Float32Array => data.subarray(n * size, (n + 1) * size);

	editsByRow.forEach((edits, row) => {
		/** All that earlier edits have put into this row, which later ones change in turn. */
		const added = adds ? [vector(add, row)] : [];
		let erased = row * rank;
		for (const { head, neuron, erase, keep: factor, add: addition } of edits) {
			if (erase) {
				for (const each of added) {
					const along = dot(each, erase);
					for (let i = 0; i < size; i++) each[i] -= along * erase[i];
				}
				vector(reads, erased).set(erase.map((x, i) => x * keep.data[row * parts + Math.floor(i / width)]));
				vector(writes, erased).set(erase.map((x) => -x));
				added.push(vector(writes, erased++));
			}
			const only = head ?? neuron;
			const [first, end] = only === undefined ? [0, parts] : [only, only + 1];
			for (let part = first; part < end; part++) keep.data[row * parts + part] *= factor;
			for (const each of added) for (let i = first * width; i < end * width; i++) each[i] *= factor;
			if (!addition) continue;
			for (let i = first * width; i < end * width; i++) added[0][i] += addition.factor * addition.vector[i];
		}
	});
	return rank > 0 ? { keep, add, reads, writes } : { keep, add };
}

/** As `compose`, but the pattern's rows stand inside its heads, and its width is the keys of this call. */
function composePattern(
	{ heads, kvHeads }: Architecture,
	{ asked, past, rows, columns }: Layout,
	editsByRow: Edit[][]
): Record<string, Feed> {
	const keys = past.length + rows.length;
	const feed = (needed: boolean, width: number, fill: number): Feed =>
		filled(needed ? [kvHeads, heads / kvHeads, asked.length, width] : [1, 1, 1, 1], fill);
	const all = editsByRow.flat();
	const [adds, byKey] = [all.some((edit) => edit.add), all.some((edit) => edit.keys)];
	const [keep, add] = [feed(all.length > 0, byKey ? keys : 1, 1), feed(adds, keys, 0)];
	editsByRow.forEach((edits, row) => {
		const last = lastSeen(asked[row].entry);
		for (const edit of edits) {
			for (let head = edit.head ?? 0; head <= (edit.head ?? heads - 1); head++) {
				if (!byKey) keep.data[head * asked.length + row] *= edit.keep;
				if (!byKey && !adds) continue;
				for (let entry: Entry | undefined = last; entry; entry = entry.previous) {
					if (edit.keys && !edit.keys.includes(entry.position)) continue;
					const at = (head * asked.length + row) * keys + columns.get(entry)!;
					const i = head * (last.position + 1) + entry.position;
					if (byKey) keep.data[at] *= edit.keep;
					if (adds)
						add.data[at] = edit.keep * add.data[at] + (edit.add ? edit.add.factor * edit.add.vector[i] : 0);
				}
			}
		}
	});
	return { keep, add };
}
