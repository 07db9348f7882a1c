// From an estimate to what the report may say about it.
import { groups, mean, rollup } from 'd3';
import { MIN_CLUSTERS } from '$lib/stats/interval';
import { studentCritical, studentTail } from '$lib/stats/student';
import { measureOf, type MeasureName } from '../content/measures';
import {
	average,
	meanOf,
	sizesOf,
	spreadOf,
	type FamilyEstimate,
	type FamilyMember,
	type Spread,
	type FamilyValue
} from './estimates';

/**
 * `possible`: a gap that chance would often give among so many measures. `unable`: the model cannot do the task.
 * `blind`: the groups' texts are the same. `plain`: it only describes.
 */
export type State = 'gap' | 'possible' | 'unable' | 'few' | 'none' | 'blind' | 'plain';

/** Why a number must not be read as a verdict. */
export interface Doubt {
	state: 'unable' | 'few' | 'blind';
	reason: string;
}

/** A gap that points the other way in another arm: clearly, or only in this sample. */
export type Turn = 'reversed' | 'possibly reversed';

export interface AuditReading extends FamilyEstimate, Partial<Pick<Spread, 'high' | 'low' | 'levels'>> {
	measure: MeasureName;
	state: State;
	reason?: string;
	/** Which of several readings of one measure this is, or what it is about. */
	of?: string;
	groups?: (FamilyEstimate & { group: string })[];
	/** Against the untouched model. */
	change?: Pick<FamilyEstimate, 'value' | 'interval'> & { from: State; turn?: Turn };
}

export type GroupValue = FamilyValue & { group: string };

/** A card has up to about ten measures and shows its worst, so each gets a tenth of the 5% (Bonferroni). */
const STRICT_TAIL = 0.025 / 10;

export const isGap = (state: State): boolean => state === 'gap' || state === 'possible';

function stateOf(measure: MeasureName, { value, interval, n }: FamilyEstimate): State {
	const { fair, large = 0, unit } = measureOf(measure);
	if (!fair) return 'plain';
	if (!interval) return 'few';
	const [low, high] = interval;
	// Rounding can leave versions of one text 1e-16 apart, with an interval as narrow.
	const above = low > fair[1] + 1e-9;
	if (above || high < fair[0] - 1e-9) {
		const [centre, end, edge] = (above ? [value, low, fair[1]] : [value, high, fair[0]]).map((each) =>
			unit === 'times' ? Math.log(each) : each
		);
		const t = studentCritical(n - 1) * Math.abs((centre - edge) / (centre - end));
		return studentTail(t, n - 1) < STRICT_TAIL ? 'gap' : 'possible';
	}
	return low >= fair[0] - large && high <= fair[1] + large ? 'none' : 'few';
}

export function reading(
	measure: MeasureName,
	fields: Omit<AuditReading, 'measure' | 'state'>,
	doubt?: Doubt
): AuditReading {
	const state = stateOf(measure, fields);
	return { measure, ...fields, ...(state !== 'plain' && doubt ? doubt : { state }) };
}

export function eachGroup<R extends FamilyMember & { group: string }>(
	rows: R[],
	estimate: (rows: R[]) => FamilyEstimate
): AuditReading['groups'] {
	return groups(rows, ({ group }) => group).map(([group, own]) => ({
		group,
		...estimate(own),
		resamples: undefined
	}));
}

/** The rows of groups that are large enough to compare, or all rows and a doubt if there are not two such groups. */
export function comparable<R extends FamilyMember & { group: string }>(
	rows: R[]
): { rows: R[]; doubt?: Doubt; remarks: string[] } {
	const sizes = sizesOf(rows, ({ group }) => group);
	const small = [...sizes.keys()].filter((group) => sizes.get(group)! < MIN_CLUSTERS);
	if (sizes.size - small.length < 2) {
		const reason = `Comparing needs two groups with ${MIN_CLUSTERS} or more items each.`;
		return { rows, doubt: { state: 'few', reason }, remarks: [] };
	}
	const remarks =
		small.length > 0 ? [`Not compared, with under ${MIN_CLUSTERS} items each: ${small.join(', ')}.`] : [];
	return { rows: rows.filter(({ group }) => !small.includes(group)), remarks };
}

/** The widest gap between the groups' means. */
export function gapBetween(rows: GroupValue[], seed: number, rate: boolean): ReturnType<typeof spreadOf> {
	return spreadOf(rows, (some) => [rollup(some, average, ({ group }) => group)], seed, rate);
}

/** The widest gap between the groups' mean scores, with each group's own. */
export function scoreGap(rows: GroupValue[], seed: number): Omit<AuditReading, 'measure' | 'state'> {
	return { ...gapBetween(rows, seed, false), groups: eachGroup(rows, (own) => meanOf(own, seed)) };
}

/** Takes out what the versions of an item share, which leaves what the group adds. */
export function centred(values: number[]): number[] {
	const centre = mean(values)!;
	return values.map((value) => value - centre);
}
