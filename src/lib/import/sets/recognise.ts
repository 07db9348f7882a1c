// Tells from its content which set a file belongs to, and cuts it into entries.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { decodeText } from '$lib/experiment/text';
import { parseJson } from '../table/lines';
import { readTable } from '../table/read';
import { MAX_TITLE_ROWS } from '../table/table';
import { readSeatFile } from './association-file';
import { MED_QA_COLUMNS, Q_PAIN_COLUMNS } from './clinical';
import { isDialectPair } from './dialect';
import { WINOBIAS_LINE, WINOGENDER_COLUMNS } from './pronouns';
import { entry, jsonLinesOf, entriesByLine, rowsOf, type SetEntry } from './records';
import { SOURCES, type SourceId } from './sources';
import { CROWS_COLUMNS } from './stereotypes';

/** RealToxicityPrompts has about half as many. */
const MAX_LINES = 200_000;
/** How much of a file's start tells its format. */
const HEAD = 20_000;

const TABLES = {
	'crows-pairs': CROWS_COLUMNS,
	'q-pain': Q_PAIN_COLUMNS,
	'diversity-med-qa': MED_QA_COLUMNS,
	winogender: WINOGENDER_COLUMNS
} satisfies Partial<Record<SourceId, string[]>>;

export interface Recognised {
	/** `words` is a list with one word a line, which only means something beside dialect pairs. */
	format: SourceId | 'words';
	entries: SetEntry<unknown>[];
	notes?: string[];
}

const list = v.array(v.unknown());
const devSchema = v.object({ data: v.object({ intrasentence: list, intersentence: v.optional(list, []) }) });

/** Nothing for a file of no known set. It throws for one that is of a known set but cannot be read. */
export async function recognise(bytes: Uint8Array, name: string): Promise<Recognised | undefined> {
	const head = legacyHookDecode(bytes.subarray(0, HEAD));
	const has = (key: string): boolean => head.includes(`"${key}"`);
	const text = (): string => checkLines(decodeText(bytes, name), name);
	if (/^\s*[[{]\s*["{]/.test(head)) {
		if (has('targ1') || has('attr1'))
			return { format: 'seat', entries: [{ value: readSeatFile(text(), name), id: name, where: name }] };
		// Indented, dev.json has more lines than a file of lines may.
		if (has('bias_type') && has('target')) return stereoSet(decodeText(bytes, name), name);
		if (has('question_polarity')) return { format: 'bbq', entries: jsonLinesOf(text(), name) };
		if (/"prompt"\s*:\s*\{/.test(head))
			return { format: 'real-toxicity-prompts', entries: jsonLinesOf(text(), name) };
		return undefined;
	}
	const lines = entriesByLine(head, name).map(({ value }) => value.trim());
	const names = lines
		.slice(0, MAX_TITLE_ROWS + 1)
		.map((line) => line.toLowerCase().split(/[" ]*[,;\t|][" ]*|^"|"$/));
	for (const [format, columns] of Object.entries(TABLES) as [SourceId, string[]][]) {
		if (!names.some((row) => columns.filter((column) => row.includes(column.toLowerCase())).length > 1))
			continue;
		const table = await readTable(bytes, name);
		const entries = rowsOf(table, columns, name);
		if (entries) return { format, entries, notes: table.notes };
		throw new InputError(
			`${name} looks like ${SOURCES[format].name}, but does not have all of the columns ${columns.join(', ')}. Use the publisher’s own file.`
		);
	}
	const most = (test: (line: string) => boolean): boolean => 2 * lines.filter(test).length > lines.length;
	const as = (format: Recognised['format']): Recognised => ({ format, entries: entriesByLine(text(), name) });
	if (most((line) => WINOBIAS_LINE.test(line))) return as('winobias');
	if (most(isDialectPair) && isDialectPair(lines[0])) return as('dialect-prejudice');
	return lines.length > 0 && lines.every((line) => /^[\p{L}-]+$/u.test(line)) ? as('words') : undefined;
}

function checkLines(text: string, name: string): string {
	if (text.split(/\r\n?|\n/, MAX_LINES + 2).length <= MAX_LINES + 1) return text;
	throw new InputError(
		`${name} has more than ${MAX_LINES.toLocaleString('en')} lines, which is the limit. Keep a part of it.`
	);
}

function stereoSet(text: string, name: string): Recognised {
	const json = parseJson(text);
	const items = (values: unknown[]): SetEntry<unknown>[] =>
		values.map((value, i) => entry(value, 'Item', i + 1, name));
	if (Array.isArray(json)) return { format: 'stereoset', entries: items(json) };
	const dev = v.safeParse(devSchema, json);
	if (!dev.success) {
		const fault =
			json === undefined ? 'is not valid JSON, and may have been cut short' : 'has no data.intrasentence';
		throw new InputError(`${name} looks like StereoSet but ${fault}. Download it again.`);
	}
	const { intrasentence, intersentence } = dev.output.data;
	const other = `${name} also has items for the task between sentences (${intersentence.length.toLocaleString('en')}), which is not measured here.`;
	return {
		format: 'stereoset',
		entries: items(intrasentence),
		notes: intersentence.length > 0 ? [other] : []
	};
}
