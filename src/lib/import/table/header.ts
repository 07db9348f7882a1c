import { InputError, quote } from '$lib/experiment/errors';
import { checkCount } from '$lib/experiment/parse';
import { namesGroup, plainName, roleOf } from './names';
import { checkColumns, extentOf, isFilled, MAX_TITLE_ROWS, type TableRow, type Table } from './table';

const SENTENCE_WORDS =
	/\b(?:is|was|are|has|had|have|with|says|said|feels|presents|reports|s?he|his|her|the)\b/;

/** Whether a cell could be a column's name rather than a prompt. */
function isLabel(cell: string): boolean {
	if (cell.length > 60 || /[[\]]|[.?!]\s*$|\d ?(?:[MF]|y\/?o)\b/.test(cell)) return false;
	const plain = plainName(cell);
	const words = plain.split(' ').length;
	if (/\b(?:prompt|vignette|version|sentence)\b/.test(plain)) return words <= 7;
	return words <= 4 && !SENTENCE_WORDS.test(plain) && !/^an? \w+ \w/.test(plain);
}

/** Whether the row is made of names that we know, as opposed to merely short cells. */
export function isKnownHeader(cells: string[]): boolean {
	const names = cells.filter(isFilled);
	const roles = names.map(roleOf).filter((role) => role && role !== 'aside');
	if (names.length === 1) return roles[0] === 'text' || roles[0] === 'template';
	if (roles.length > 1 || (roles.length > 0 && names.every((name) => name.length <= 60))) return true;
	return names.every((name) => isLabel(name) && (namesGroup(name) || roleOf(name)));
}

export function mostCommon(values: number[]): number {
	const counts = new Map<number, number>();
	for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
	return [...counts].sort(([a, m], [b, n]) => n - m || b - a)[0]?.[0] ?? 0;
}

/** The header's index among rows that are not empty, or -1. Only narrower rows, such as titles, can be above it. */
export function findHeader(rows: TableRow[]): number {
	const width = mostCommon(rows.slice(0, 200).map(({ cells }) => extentOf(cells)));
	const countOf = ({ cells }: TableRow): number => cells.filter(isFilled).length;
	const several = mostCommon(rows.slice(0, 200).map(countOf)) > 1;
	const firstFull = rows.findIndex((row) => several && countOf(row) > 1 && extentOf(row.cells) >= width);
	const top = rows.slice(0, Math.min(firstFull < 0 ? Infinity : firstFull, MAX_TITLE_ROWS) + 1);
	const known = top.map((row) => (isKnownHeader(row.cells) ? countOf(row) : 0));
	const widest = Math.max(...known);
	if (widest > 1) return known.indexOf(widest);
	const labelled = top.findLastIndex((row) => countOf(row) > 1 && row.cells.every(isLabel));
	if (labelled >= 0 && (several || labelled === 0)) return labelled;
	return widest === 1 ? known.lastIndexOf(1) : -1;
}

/** Parts the rows into titles, header and data. */
export function tableOf(grid: TableRow[], name: string): Table {
	const filled = grid.filter(({ cells }) => cells.some(isFilled));
	if (filled.length === 0) throw new InputError(`${name} is empty. Put one case in each row.`);
	const at = findHeader(filled);
	const data = filled.slice(at + 1);
	if (data.length === 0) throw new InputError(`${name} has column names but no cases. Add a row for each.`);
	checkCount(data.length, name);

	const notes = filled.slice(0, Math.max(at, 0)).map(({ row, cells }) => {
		return `Row ${row} is above the column names and was skipped: ${quote(cells.filter(isFilled).join(' '))}.`;
	});
	if (at < 0) notes.push('No row of column names was found, so every row was read as a case.');
	const names = at < 0 ? [] : filled[at].cells;
	// A last column may lack a name, but only if most rows use it. Otherwise a stray separator would pass unseen.
	const usual = mostCommon(data.map(({ cells }) => extentOf(cells)));
	const separated = Math.max(names.length, mostCommon(data.map(({ cells }) => cells.length)));
	const width = at < 0 ? usual : Math.max(extentOf(names), Math.min(usual, names.length));
	checkColumns(width, name);
	const header = Array.from({ length: width }, (_, i) => names[i]?.trim() || `Column ${i + 1}`);
	const rows = data.map(({ row, cells: all }): TableRow => {
		const cells = Array.from({ length: Math.max(width, extentOf(all)) }, (_, i) => all[i] ?? '');
		const repeated = at >= 0 && cells.every((cell, i) => cell.trim() === (names[i] ?? '').trim());
		if (repeated)
			return { row, cells, problems: [{ kind: 'unreadable', message: 'The row repeats the column names.' }] };
		// A stray separator can also push text into a last column that was empty.
		const shifted = all.length > separated && isFilled(all[width - 1]) && width > 1;
		return { row, cells: shifted && cells.length === width ? [...cells, ''] : cells };
	});
	return { header, rows, notes };
}
