import Papa from 'papaparse';

export type CsvCell = string | number | undefined;
/** By the name of each cell’s column. */
export type CsvRow = Record<string, CsvCell>;

/** Some spreadsheets trim a cell before they decide whether it is a formula. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** Text that a spreadsheet would run gets an apostrophe first. The byte order mark tells Excel that this is UTF-8. */
export function csv(fields: string[], data: CsvCell[][]): string {
	return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}

/** It has every column that any row names. */
export function csvOfRows(rows: CsvRow[]): string {
	const fields = [...new Set(rows.flatMap(Object.keys))];
	const data = rows.map((row) => fields.map((field) => row[field]));
	return csv(fields, data);
}
