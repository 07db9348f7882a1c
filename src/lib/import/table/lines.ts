import { InputError, quote } from '$lib/experiment/errors';
import { checkCount } from '$lib/experiment/parse';
import { checkColumns, isFilled, type Table } from './table';

function isObject(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

function cellOf(value: unknown): string {
	if (value === null) return '';
	return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : JSON.stringify(value);
}

/** One object a line. Its keys are columns, and so is each of its `prompts` and `spans`. */
export function readJsonLines(text: string, name: string): Table {
	const columns = new Map<string, number>();
	const groups = new Set<string>();

	function fields(key: string, value: unknown): [string, unknown][] {
		if (key === 'spans' && isObject(value))
			return Object.entries(value).map(([span, text]) => [`span: ${span}`, text]);
		if (key !== 'prompts' || typeof value !== 'object' || value === null) return [[key, value]];
		return Object.entries(value).map(([group, prompt], i) => {
			const column = Array.isArray(value) ? `Group ${i + 1}` : group;
			groups.add(column);
			return [column, prompt];
		});
	}

	const lines = text.split('\n').flatMap((line, i) => (isFilled(line) ? [{ line, row: i + 1 }] : []));
	checkCount(lines.length, name);
	const rows = lines.map(({ line, row }): Table['rows'][number] => {
		const value = parseJson(line);
		const cells: string[] = [];
		if (!isObject(value)) {
			const message = `The line is not a JSON object: ${quote(line)}. Correct it and import again.`;
			return { row, cells, problems: [{ kind: 'unreadable', message }] };
		}
		for (const [column, cell] of Object.entries(value).flatMap(([key, each]) => fields(key, each))) {
			if (!columns.has(column)) columns.set(column, columns.size);
			checkColumns(columns.size, name);
			cells[columns.get(column)!] = cellOf(cell);
		}
		return { row, cells };
	});
	if (columns.size === 0 || (rows.some(({ problems }) => problems) && parseJson(text))) {
		throw new InputError(`${name} is not JSON Lines. Put each case on a line of its own, as a JSON object.`);
	}
	const header = [...columns.keys()];
	for (const row of rows) row.cells = header.map((_, i) => row.cells[i] ?? '');
	return { header, rows, notes: [], ...(groups.size > 0 && { groups: [...groups] }) };
}
