import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { InputError, messageOf, quote } from '$lib/experiment/errors';
import { checkCount } from '$lib/experiment/parse';
import { findHeader, isKnownHeader, tableOf } from './header';
import { formatterOf, withStylesInValues } from './number-formats';
import { isFilled, MAX_TITLE_ROWS, quoteAll, type TableRow, type Table } from './table';

const PART = /\.(?:xml|rels)$/;
const MAX_UNPACKED = 200_000_000;
/** The library makes a slot for every cell of a sheet's rectangle, however few are filled. */
const MAX_CELLS = 5_000_000;

/** Reads the first sheet with column names that we know, or else the fullest. */
export async function readWorkbook(bytes: Uint8Array, name: string): Promise<Table> {
	let sheets: { sheet: string; rows: TableRow[] }[];
	try {
		const parts = unpack(bytes, name);
		const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
		const parseNumber = formatterOf(textOf('xl/workbook.xml'), textOf('xl/styles.xml'));
		// Left uncompressed, the parts need no worker to read them.
		sheets = (await readXlsx(zipSync(parts, { level: 0 }), { trim: false, parseNumber }))
			.map(({ sheet, data }) => ({ sheet, rows: rowsOf(data) }))
			.filter(({ rows }) => rows.length > 0);
	} catch (error) {
		if (error instanceof InputError) throw error;
		throw new InputError(`${name} is damaged (${messageOf(error)}). Save it again as .xlsx or CSV.`);
	}
	const chosen =
		sheets.find(({ rows }) => findHeader(rows) >= 0 && isKnownHeader(rows[findHeader(rows)].cells)) ??
		sheets.toSorted((a, b) => b.rows.length - a.rows.length)[0];
	const table = tableOf(chosen?.rows ?? [], name);
	const others = sheets.filter((each) => each !== chosen).map(({ sheet }) => sheet);
	if (others.length > 0) {
		table.notes.unshift(
			`Only the sheet ${quote(chosen.sheet)} was read, not ${quoteAll(others)}; save a sheet on its own to import it.`
		);
	}
	return table;
}

function rowsOf(data: unknown[][]): TableRow[] {
	return data
		.map((values, i) => ({ row: i + 1, cells: values.map(cellOf) }))
		.filter(({ cells }) => cells.some(isFilled));
}

function cellOf(value: unknown): string {
	if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
	return String(value ?? '').replace(/\r\n?/g, '\n');
}

/** Checks sizes before the library allocates anything. */
function unpack(bytes: Uint8Array, name: string): Unzipped {
	checkUnpackedSize(bytes, name);
	const parts = unzipSync(bytes, { filter: (file) => PART.test(file.name) });
	if (!parts['xl/workbook.xml']) {
		throw new InputError(`${name} is a zip file, but no Excel workbook. Save the table as .xlsx or CSV.`);
	}
	for (const path of Object.keys(parts).filter((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path))) {
		parts[path] = strToU8(withStylesInValues(tidySheet(strFromU8(parts[path]), name)));
	}
	return parts;
}

function checkUnpackedSize(bytes: Uint8Array, name: string): void {
	let declared = 0;
	unzipSync(bytes, {
		filter(file) {
			if (PART.test(file.name)) declared += Math.max(file.originalSize, file.compression ? 0 : file.size);
			return false;
		}
	});
	if (declared > MAX_UNPACKED) {
		throw new InputError(
			`${name} unpacks to more than ${MAX_UNPACKED / 1e6} MB. Save the sheet of cases on its own, as CSV.`
		);
	}
	// The declared sizes may be false, and unzipSync would work through all the data and then cut it short.
	let actual = 0;
	const stream = new Unzip((file) => {
		if (!PART.test(file.name)) return;
		file.ondata = (_, chunk) => (actual += chunk?.length ?? 0);
		file.start();
	});
	stream.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += 16_384) {
		stream.push(bytes.subarray(at, at + 16_384));
		if (actual > declared) throw new Error('it unpacks to more than it declares');
	}
}

function tidySheet(xml: string, name: string): string {
	const tidy = xml
		// Formatting alone can stretch a sheet to a million rows.
		.replace(/<(?:\w+:)?(?:dimension|c)\b[^<>]*\/>/g, '')
		.replace(/<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
		// The library reads #REF! as an empty cell, which would hide the fault.
		.replace(/(<(?:\w+:)?c\b[^<>]*\bt=)"e"/g, '$1"str"');
	let [height, width, count, previous] = [0, 0, 0, ''];
	for (const [, letters, row] of tidy.matchAll(/<(?:\w+:)?c\b[^<>]*\br=["']([A-Z]+)(\d+)/g)) {
		if (row !== previous) checkCount(++count - MAX_TITLE_ROWS - 1, name);
		previous = row;
		height = Math.max(height, Number(row));
		width = Math.max(
			width,
			[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
		);
	}
	if (height * width <= MAX_CELLS) return tidy;
	throw new InputError(
		`A sheet of ${name} reaches to row ${height} and column ${width}. Copy the table to a new workbook.`
	);
}
