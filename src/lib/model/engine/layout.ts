import type { Cell, Entry, Row } from './rows';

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
	const reach = (entry: Entry | undefined): void => {
		for (; entry && !seen.has(entry); entry = entry.previous) {
			seen.add(entry);
			past.push(entry);
		}
	};
	for (const { entry } of rows) {
		reach(entry.previous);
		reach(entry.last);
	}
	const columns = new Map([...past, ...rows.map((row) => row.entry)].map((entry, column) => [entry, column]));
	// A graph cannot reshape an empty tensor, so a call that wants only keys asks for a row and ignores it.
	return { rows, asked, askedRows: askedRows.length > 0 ? askedRows : [0], past, columns };
}
