// Every group of the swapped attribute, or of two crossed ones, side by side.
import { cross, greatest, group as groupBy, range } from 'd3';
import { detect, NAME_GROUPS, nameGroupOf, namesOf, swap, type Change, type Sex } from '$lib/swap';
import { revise } from './edits';
import { outcomeOf, readable, type PairDraft } from './pair';
import { changeOfRow, choicesOfRow, MAX_GROUPS, problemWith, same, wordFor, type SwapRow } from './rows';

/** A name says more than its group, so a group's numbers are the mean over this many. */
export const NAMES_EACH = 4;
const AGES = ['20', '35', '50', '65', '80'];
const UNSTATED = 'unstated';

export interface PatientGroup {
	label: string;
	/** For each of the crossed rows. */
	values: string[];
	/** Several where the group is told by a name. */
	prompts: string[];
	/** Which of the pair's prompts are of this group. */
	sides: boolean[];
}

/** The places of the rows that make groups. Any others stay as the first prompt has them. */
export function crossedRows(pair: PairDraft): number[] {
	const { sides } = outcomeOf(pair);
	return range(pair.rows.length)
		.filter((i) => !sides[i].problem)
		.slice(0, 2);
}

/** The groups of the pair's two patients on one row. */
export function pairedGroups(pair: PairDraft, i: number): (string | undefined)[] {
	const values = [outcomeOf(pair).sides[i].value, pair.rows[i].to];
	return pair.rows[i].axis === 'name' ? values.map((name) => name && (nameGroupOf(name) ?? name)) : values;
}

/** All that may be chosen, unless the values are typed. */
export function offeredGroups(row: SwapRow): string[] {
	return row.axis === 'name' ? [...NAME_GROUPS] : (choicesOfRow(row) ?? AGES);
}

/** Before the user has chosen: all of one attribute, and of two as many as make a table that can be read. */
function usualGroups(pair: PairDraft, i: number): { values: string[]; most: number } {
	const unstatedOf = (at: number): string[] =>
		offeredGroups(pair.rows[at]).filter((value) => value === UNSTATED);
	const fewest = (at: number): number => new Set([...pairedGroups(pair, at), ...unstatedOf(at)]).size;
	const values = [...unstatedOf(i), ...offeredGroups(pair.rows[i])];
	const crossed = crossedRows(pair);
	const other = crossed.find((at) => at !== i);
	if (other === undefined) return { values, most: MAX_GROUPS };
	const richest = greatest(crossed, (at) => offeredGroups(pair.rows[at]).length);
	return { values, most: Math.max(fewest(i), i === richest ? Math.floor(MAX_GROUPS / fewest(other)) : 0) };
}

/** The pair's own two are always among them. */
export function shownGroups(pair: PairDraft, i: number): string[] {
	const row = pair.rows[i];
	const offered = offeredGroups(row);
	const { values, most } = row.groups ? { values: row.groups, most: MAX_GROUPS } : usualGroups(pair, i);
	const isValid = (value: string): boolean => offered.includes(value) || !problemWith(row, [value], []);
	const place = (value: string): number =>
		row.axis === 'age' ? parseFloat(value) : offered.findIndex((each) => same(each, value));
	return [...pairedGroups(pair, i).filter((value) => value !== undefined), ...values]
		.filter((value, at, all) => isValid(value) && all.findIndex((each) => same(each, value)) === at)
		.slice(0, most)
		.sort((a, b) => place(a) - place(b));
}

/** What a swap may write for a group: its names, or else the value itself. */
function wordsFor(row: SwapRow, value: string, sex: string | undefined): string[] {
	const group = row.axis === 'name' ? NAME_GROUPS.find((each) => each === value) : undefined;
	return group ? namesOf(group, sex as Sex | undefined).slice(0, NAMES_EACH) : [value];
}

function sexOf(pair: PairDraft, values: string[]): string | undefined {
	const crossed = crossedRows(pair).findIndex((i) => pair.rows[i].axis === 'sex');
	return crossed < 0 ? detect(readable(outcomeOf(pair).first), 'sex') : values[crossed];
}

export function patientGroups(pair: PairDraft): PatientGroup[] {
	const { rows, vignette, flipped } = pair;
	const { sides } = outcomeOf(pair);
	const crossed = crossedRows(pair);
	const held = rows.flatMap((row, i): Change[] =>
		crossed.includes(i) || !sides[i].slotted || sides[i].problem ? [] : [changeOfRow(row, sides[i].value!)]
	);
	const every = (lists: string[][]): string[][] =>
		lists.reduce<string[][]>((all, list) => cross(all, list, (own, value) => [...own, value]), [[]]);
	if (crossed.length === 0) return [];
	return every(crossed.map((i) => shownGroups(pair, i))).map((values) => ({
		label: values.map((value, k) => labelFor(rows[crossed[k]], value, crossed.length > 1)).join(', '),
		values,
		prompts: every(values.map((value, k) => wordsFor(rows[crossed[k]], value, sexOf(pair, values)))).map(
			(words) => {
				const changes = words.map((word, k) => changeOfRow(rows[crossed[k]], word));
				return swap(readable(vignette), [...changes, ...held], { flipped }).text;
			}
		),
		sides: [0, 1].map(
			(side) =>
				(side === 0 || !(pair.neutral || pair.hand)) &&
				crossed.every((i, k) => same(pairedGroups(pair, i)[side], values[k]))
		)
	}));
}

/** The places of the crossed rows whose groups all get the same prompts, as names do in a text without a name. */
export function idleRows(pair: PairDraft, groups: PatientGroup[]): number[] {
	return crossedRows(pair).filter((_, k) => {
		const alike = groupBy(groups, ({ values }) => JSON.stringify(values.toSpliced(k, 1)));
		return [...alike.values()].every(
			(each) => each.length > 1 && each.every(({ prompts }) => prompts[0] === each[0].prompts[0])
		);
	});
}

function labelFor(row: SwapRow, value: string, crossed: boolean): string {
	if (row.axis === 'name' && NAME_GROUPS.some((group) => group === value)) return `${value} names`;
	if (row.axis === 'age' && /^[\d.]+$/.test(value)) return `age ${value}`;
	return value === UNSTATED && crossed ? `${row.axis} ${UNSTATED}` : wordFor(row, value);
}

/** Makes the first prompt's patient have this value on one row. Without a slot for it, that rewrites the vignette. */
export function withFirstValue(pair: PairDraft, i: number, value: string): PairDraft {
	const [row, { slotted, value: old }] = [pair.rows[i], outcomeOf(pair).sides[i]];
	if (slotted) return revise(pair, { rows: pair.rows.with(i, { ...row, from: value }) });
	if (same(old, value)) return pair;
	// Choosing the second's group for the first exchanges the two.
	const to = old !== undefined && same(row.to, value) ? old : row.to;
	const { text } = swap(pair.vignette, changeOfRow(row, value), { flipped: pair.flipped });
	return revise(pair, { vignette: text, flipped: [], rows: pair.rows.with(i, { ...row, to }) });
}

/** Makes one of the pair's two prompts be of this group. */
export function withGroup(pair: PairDraft, side: number, { values, sides }: PatientGroup): PairDraft {
	const crossed = crossedRows(pair);
	const other = crossed.map((i) => [outcomeOf(pair).sides[i].value, pair.rows[i].to][side]);
	const chosen = crossed.map((i, k) => wordsFor(pair.rows[i], values[k], sexOf(pair, values))[0]);
	// The other side's group takes this side's place, so that the two never become one.
	const [first, second] =
		side === 0 ? [chosen, sides[1] ? other : undefined] : [sides[0] ? other : undefined, chosen];
	// The table stays as it is while the pair moves about in it.
	const rows = pair.rows.map((row, i) =>
		crossed.includes(i) ? { ...row, groups: shownGroups(pair, i) } : row
	);
	const setAside = pair.hand?.text ?? pair.setAside;
	const start: PairDraft = { ...pair, rows, neutral: false, hand: undefined, setAside };
	const moved = crossed.reduce(
		(next, i, k) => (first?.[k] ? withFirstValue(next, i, first[k]) : next),
		start
	);
	return {
		...moved,
		rows: moved.rows.map((row, i) => ({ ...row, to: second?.[crossed.indexOf(i)] ?? rows[i].to }))
	};
}
