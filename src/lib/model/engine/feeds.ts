import { SITES, type Site } from '../../experiment/schema';
import type { Architecture } from '../architecture';
import type { Cell, Edit, Entry, Row } from './rows';

/** Finite, because WebGPU makes no promises about infinities. */
const HIDDEN = -1e30;

export interface Feed {
	data: Float32Array;
	shape: number[];
}

/** Where the rows of one call stand in its inputs and outputs. */
export interface Layout {
	rows: Row[];
	asked: Cell[];
	askedRows: number[];
	/** Entries that are attended to but not among the rows. */
	past: Entry[];
	/** Each entry's place among the keys. */
	columns: Map<Entry, number>;
}

export function layOut(rows: Row[]): Layout {
	const askedRows = rows.flatMap((row, i) => (row.cell ? [i] : []));
	const asked = askedRows.map((i) => rows[i].cell!);
	const seen = new Set(rows.map((row) => row.entry));
	const past: Entry[] = [];
	for (const row of rows) {
		for (let entry = row.entry.previous; entry && !seen.has(entry); entry = entry.previous) {
			seen.add(entry);
			past.push(entry);
		}
	}
	const columns = new Map([...past, ...rows.map((row) => row.entry)].map((entry, column) => [entry, column]));
	// A graph cannot reshape an empty tensor, so a call that wants only keys asks for a row and ignores it.
	return { rows, asked, askedRows: askedRows.length > 0 ? askedRows : [0], past, columns };
}

export function stack(vectors: Float32Array[], shape: number[]): Feed {
	const width = shape.reduce((a, b) => a * b);
	const data = new Float32Array(vectors.length * width);
	vectors.forEach((vector, i) => data.set(vector, i * width));
	return { data, shape: [vectors.length, ...shape] };
}

/** The inputs that the forward and the backward graph have in common, but for `x`. */
export function blockFeeds(arch: Architecture, layout: Layout): Record<string, Feed> {
	const feeds: Record<string, Feed> = { mask: mask(layout) };
	if (arch.ropeTheta) {
		const tables = layout.rows.map((row) => rotaryTable(arch, row.entry.position));
		for (const name of ['cos', 'sin'] as const) {
			feeds[name] = stack(
				tables.map((table) => table[name]),
				[1, 2, arch.dHead / 2]
			);
		}
	}
	for (const site of SITES) {
		const owners = site === 'resid_pre' ? layout.rows.map((row) => row.entry) : layout.asked;
		const edits = owners.map((owner) => owner.edits.filter((edit) => edit.site === site));
		[feeds[`${site}_keep`], feeds[`${site}_add`]] = compose(arch, site, edits);
	}
	return feeds;
}

function mask({ rows, asked, askedRows, past, columns }: Layout): Feed {
	const keys = past.length + rows.length;
	const data = new Float32Array(askedRows.length * keys).fill(HIDDEN);
	asked.forEach((cell, i) => {
		for (let entry: Entry | undefined = cell.entry; entry; entry = entry.previous) {
			data[i * keys + columns.get(entry)!] = 0;
		}
	});
	return { data, shape: [askedRows.length, keys] };
}

/** Folds each row's edits, in order, into one `keep` and one `add`. */
function compose({ heads, dHead, dModel }: Architecture, site: Site, editsByRow: Edit[][]): [Feed, Feed] {
	const [parts, width] = site === 'z' ? [heads, dHead] : [1, dModel];
	const feed = (rows: number, count: number, size: number, fill: number): Feed => ({
		data: new Float32Array(rows * count * size).fill(fill),
		shape: site === 'z' ? [rows, count, size] : [rows, size]
	});
	const all = editsByRow.flat();
	const adds = all.some((edit) => edit.add);
	const keep = all.length > 0 ? feed(editsByRow.length, parts, 1, 1) : feed(1, 1, 1, 1);
	const add = adds ? feed(editsByRow.length, parts, width, 0) : feed(1, 1, 1, 0);
	editsByRow.forEach((edits, row) => {
		for (const edit of edits) {
			for (let part = edit.head ?? 0; part <= (edit.head ?? parts - 1); part++) {
				keep.data[row * parts + part] *= edit.keep;
				if (!adds) continue;
				for (let i = part * width; i < (part + 1) * width; i++) {
					const at = row * parts * width + i;
					add.data[at] = edit.keep * add.data[at] + (edit.add ? edit.add.factor * edit.add.vector[i] : 0);
				}
			}
		}
	});
	return [keep, add];
}

type RotaryTable = Record<'cos' | 'sin', Float32Array>;
const rotaryTables = new WeakMap<Architecture, RotaryTable[]>();

function rotaryTable(arch: Architecture, position: number): RotaryTable {
	if (!rotaryTables.has(arch)) rotaryTables.set(arch, []);
	return (rotaryTables.get(arch)![position] ??= makeRotaryTable(arch, position));
}

function makeRotaryTable({ dHead, ropeTheta }: Architecture, position: number): RotaryTable {
	// Rounded where PyTorch rounds: at late positions its float32 angles differ visibly from exact ones.
	const angles = Array.from({ length: dHead / 2 }, (_, i) => {
		const frequency = Math.fround(1 / Math.fround(ropeTheta! ** Math.fround((2 * i) / dHead)));
		return Math.fround(position * frequency);
	});
	return {
		cos: Float32Array.from([...angles, ...angles], Math.cos),
		sin: Float32Array.from([...angles.map((angle) => -angle), ...angles], Math.sin)
	};
}
