/** A chart's numbers as text, for those who cannot see it or want the exact values. The first cell names its row. */
export interface Table {
	columns: string[];
	rows: string[][];
}

/** A heatmap's table. `write` gives a value's text, and a cell without a value stays empty. */
export function gridTable(
	corner: string,
	grid: { rows: string[]; columns: string[]; values: (number | null | undefined)[][] },
	write: (value: number, row: number, column: number) => string
): Table {
	return {
		columns: [corner, ...grid.columns],
		rows: grid.values.map((line, row) => [
			grid.rows[row],
			...grid.columns.map((_, column) => {
				const value = line[column];
				return value === null || value === undefined ? '' : write(value, row, column);
			})
		])
	};
}

/** Such as "0.4 (0.3 to 0.5)". */
export function withinInterval(
	value: number,
	interval: number[] | undefined,
	format: (value: number) => string
): string {
	return format(value) + (interval ? ` (${interval.map((end) => format(end)).join(' to ')})` : '');
}
