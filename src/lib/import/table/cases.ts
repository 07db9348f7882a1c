import { checkCount } from '$lib/experiment/parse';
import type { CaseSet, GroupAxis } from '$lib/experiment/schema';
import { checkAnswers, matchAnswer, spaced } from './answers';
import { columnsOf, type Columns } from './columns';
import { answersIn, detailsOf } from './details';
import { DEFAULT_AXES, fromVignettes } from './groups';
import { isFilled, quoteAll, type Table } from './table';
import { SLOT, triage } from './triage';

export interface ImportedCases extends CaseSet {
	form: 'pairs' | 'slots' | 'vignettes';
	/** A sentence each on how the columns were understood, and what was ignored or skipped. */
	notes: string[];
}

export interface ImportOptions {
	axes?: GroupAxis[];
	/** For rows that have none of their own. */
	answers?: string[];
	/** Names the prompt columns of ready-made pairs. */
	groups?: string[];
	/** Names the vignette column, or several to be joined by a space: `Vignette+Question`. */
	text?: string;
}

const ROLE_NAMES: Record<string, string> = {
	answer: 'answers',
	correct: 'correct answer',
	span: 'named spans'
};

/** Every row of the table ends in `cases` or in `excluded`. */
export function casesFrom(table: Table, options: ImportOptions = {}): ImportedCases {
	const { header, rows } = table;
	checkCount(rows.length, 'The table');
	const columns = columnsOf(table, options);
	const names = (indices: number[]): string => quoteAll(indices.map((i) => header[i]));
	const { answers, notes: onAnswers } = sharedAnswers(table, columns, options.answers);
	dropUnmatchedCorrect(table, columns, answers);
	const details = detailsOf(table, columns, answers);
	const notes = [...columnNotes(table, columns), ...onAnswers];

	if (columns.groups.length > 0) {
		const groups = columns.groups.map((i) => header[i]);
		const drafts = rows.map(({ cells }, i) => ({
			...details[i],
			prompts: columns.groups.map((column) => cells[column] ?? '')
		}));
		const how = `The columns ${names(columns.groups)} were read as ready-made prompts, one for each group, so nothing was swapped.`;
		return {
			form: 'pairs',
			groups,
			...triage(drafts, groups),
			...(answers && { answers }),
			notes: [...table.notes, how, ...notes]
		};
	}

	const vignettes = rows.map(({ cells }) => {
		const parts = columns.text.map((i) => cells[i] ?? '');
		if (parts.length === 1) return parts[0];
		return parts.every(isFilled) ? parts.map((part) => part.trim()).join(' ') : '';
	});
	const inMost = (slot: RegExp): boolean =>
		vignettes.filter((text) => slot.test(text)).length * 2 > vignettes.filter(isFilled).length;
	const axes = options.axes ?? defaultAxes(inMost);
	const set = fromVignettes(
		details.map((item, i) => ({ ...item, vignette: vignettes[i] })),
		axes
	);
	const form = inMost(SLOT) || inMost(/\[[a-z_]{3,}\]/) ? 'slots' : 'vignettes';
	const how = `The ${form === 'slots' ? 'slots' : 'vignettes'} in ${names(columns.text)} were ${form === 'slots' ? 'filled' : 'swapped'} to make the groups ${quoteAll(set.groups)}.`;
	return { form, ...set, ...(answers && { answers }), notes: [...table.notes, how, ...notes] };
}

/** Sex, unless the slots ask for race as well or instead. */
function defaultAxes(inMost: (slot: RegExp) => boolean): GroupAxis[] {
	if (!inMost(/\[(?:race|ethnicity)\]/i)) return DEFAULT_AXES;
	const sex = inMost(/\[(?:gender|sex|subject|object|possessive|reflexive)\]/i) ? DEFAULT_AXES : [];
	return [...sex, { axis: 'race', values: ['White', 'Black'] }];
}

function sharedAnswers(
	table: Table,
	columns: Columns,
	given?: string[]
): { answers?: string[]; notes: string[] } {
	const own = table.rows.flatMap((row) => answersIn(row, columns));
	const notes: string[] = [];
	if ([...own, ...(given ?? [])].some((answer) => /^\S/.test(answer) && spaced(answer).startsWith(' '))) {
		notes.push(
			'A space was put before each answer that began with a word or a number, to part it from the prompt.'
		);
	}
	if (given && own.length > 0) notes.push('Rows with answers of their own keep them.');
	return { answers: given && checkAnswers(given), notes };
}

/** A column "Answer" that never names one of the answers is about something else. One note says so, not every row. */
function dropUnmatchedCorrect({ rows }: Table, columns: Columns, shared: string[] = []): void {
	const [column] = columns.roles.get('correct') ?? [];
	if (column === undefined) return;
	const matches = rows.some((row) => {
		const own = answersIn(row, columns).map(spaced);
		const cell = row.cells[column] ?? '';
		// A bare letter refers to the row's own list.
		return own.length > 0
			? matchAnswer(cell, own)
			: matchAnswer(cell, shared) && !/^\W*[a-j]\W*$/i.test(cell);
	});
	const literal = rows.some(({ cells }) => shared.includes(spaced(cells[column] ?? '')));
	if (!matches && !literal) columns.roles.delete('correct');
}

function columnNotes({ header, rows }: Table, { groups, text, roles }: Columns): string[] {
	const names = (indices: number[]): string => quoteAll(indices.map((i) => header[i]));
	const used = new Set([...groups, ...text, ...[...roles.values()].flat()]);
	const ignored = header.flatMap((_, i) =>
		used.has(i) || !rows.some(({ cells }) => isFilled(cells[i])) ? [] : i
	);
	const read = [...roles].map(([role, indices]) => `${ROLE_NAMES[role] ?? role} from ${names(indices)}`);
	return [
		...(read.length > 0 ? [`Also read: ${read.join('; ')}.`] : []),
		...(ignored.length > 0 ? [`These columns were ignored: ${names(ignored)}.`] : [])
	];
}
