import { InputError, quote } from '$lib/experiment/errors';
import type { Problem } from '$lib/experiment/schema';

export interface TableRow {
	/** The number that a spreadsheet shows. */
	row: number;
	cells: string[];
	/** What went wrong in reading it. */
	problems?: Problem[];
}

export interface Table {
	header: string[];
	rows: TableRow[];
	/** What was skipped or assumed, a sentence each. */
	notes: string[];
	/** The columns that the file itself declares to be prompts. */
	groups?: string[];
}

export const MAX_BYTES = 50_000_000;
const MAX_COLUMNS = 200;
/** How far down the header may be. */
export const MAX_TITLE_ROWS = 20;

export function checkColumns(count: number, where: string): void {
	if (count <= MAX_COLUMNS) return;
	throw new InputError(`${where} has more than ${MAX_COLUMNS} columns. Delete those that are not needed.`);
}

export function isFilled(cell: string | undefined): boolean {
	return cell !== undefined && /\S/.test(cell);
}

/** How many cells there are, up to the last that holds something. */
export function extentOf(cells: string[]): number {
	return cells.findLastIndex(isFilled) + 1;
}

export function quoteAll(names: string[]): string {
	const more = names.length > 24 ? ` and ${names.length - 24} more` : '';
	return names.slice(0, 24).map(quote).join(', ') + more;
}
