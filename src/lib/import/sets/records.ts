// What the readers share: a file's rows, and an account of each one that cannot be used.
import * as v from 'valibot';
import { InputError, problemOf, quote } from '$lib/experiment/errors';
import { parseJson } from '../table/lines';
import { isFilled, type Table } from '../table/table';

/** A row of a table, a line, or an entry of a list. */
export interface SetEntry<T> {
	value: T;
	/** Its file and number, such as `pairs.csv:4`. */
	id: string;
	/** To begin a sentence with, such as `Row 4 of pairs.csv`. */
	where: string;
	/** The end of that sentence, if the entry is already known to be unusable. */
	fault?: string;
}

/** A sentence for each entry that was left out, and for each thing that was assumed. */
export interface Account {
	leftOut: string[];
	notes: string[];
}

export const filled = v.pipe(v.string(), v.regex(/\S/));

export function entry<T>(value: T, unit: string, number: number, name: string): SetEntry<T> {
	return { value, id: `${name}:${number}`, where: `${unit} ${number} of ${name}` };
}

export function entriesByLine(text: string, name: string): SetEntry<string>[] {
	return text
		.split(/\r\n?|\n/)
		.flatMap((line, i) => (isFilled(line) ? [entry(line, 'Line', i + 1, name)] : []));
}

export function jsonLinesOf(text: string, name: string): SetEntry<unknown>[] {
	return entriesByLine(text, name).map((line) => {
		const value = parseJson(line.value);
		return { ...line, value, fault: value === undefined ? 'is not valid JSON' : undefined };
	});
}

/** The cells of these columns, in their order. Nothing if the table lacks one of them. */
export function rowsOf(
	{ header, rows }: Table,
	columns: string[],
	name: string
): SetEntry<string[]>[] | undefined {
	const names = header.map((each) => each.toLowerCase());
	const places = columns.map((column) => names.indexOf(column.toLowerCase()));
	if (places.includes(-1)) return undefined;
	return rows.map(({ row, cells, problems }) => {
		const value = places.map((place) => cells[place]);
		const empty = columns.find((_, i) => !isFilled(value[i]));
		const unreadable = problems?.some(({ kind }) => kind === 'unreadable') && 'is not a row of data';
		const fault =
			cells.length > header.length ? 'has more cells than there are columns' : empty && `has no ${empty}`;
		return { ...entry(value, 'Row', row, name), fault: unreadable || fault };
	});
}

/** Converts each entry. One with a fault, or for which `convert` throws an `InputError`, goes into the account. */
export function convertAll<T, U>(
	entries: SetEntry<T>[],
	{ leftOut }: Account,
	convert: (entry: SetEntry<T>) => U
): U[] {
	return entries.flatMap((each) => {
		try {
			if (each.fault) throw new InputError(`${each.where} ${each.fault}.`);
			return [convert(each)];
		} catch (error) {
			leftOut.push(problemOf(error).problem);
			return [];
		}
	});
}

export function fieldsOf<S extends v.GenericSchema>(
	schema: S,
	{ value, where }: SetEntry<unknown>
): v.InferOutput<S> {
	const parsed = v.safeParse(schema, value, { abortEarly: true });
	if (parsed.success) return parsed.output;
	throw new InputError(`${where} has no usable ${v.getDotPath(parsed.issues[0]) ?? 'fields'}.`);
}

export function misplaced(where: string, found: string, expected: string): InputError {
	return new InputError(`${where} has ${quote(found)} where ${expected} belongs.`);
}
