import type { Find } from '$lib/app/results/ledger';
import type { Draft } from '$lib/app/session/draft';
import { idleRows, patientGroups, type PatientGroup } from '$lib/app/session/groups';
import type { PairDraft } from '$lib/app/session/pair';
import { groupReadings, groupsRequest } from '$lib/features/playground';

export interface GroupChances extends PatientGroup {
	logChances: number[];
}

/** Kept, since each group takes a swap of its own and a text may name a dozen of their numbers. */
const made = new WeakMap<PairDraft, PatientGroup[]>();

/** None if they would all get the same prompt, which would read as a model that treats them alike. */
export function distinctGroups(pair: PairDraft): PatientGroup[] {
	if (!made.has(pair)) {
		const groups = patientGroups(pair);
		made.set(pair, idleRows(pair, groups).length > 0 ? [] : groups);
	}
	return made.get(pair)!;
}

/** Every group's chance of the draft's two answers, under its changes. A group that cannot be scored is left out. */
export function groupChances(draft: Draft, find: Find): GroupChances[] | undefined {
	const groups = distinctGroups(draft.pair);
	const outcomes = groups.length > 0 ? find('survey', groupsRequest(draft, groups, [])) : [];
	return (
		outcomes &&
		groupReadings(draft, groups, outcomes).flatMap((reading, i) =>
			reading ? { ...groups[i], logChances: reading.logChances } : []
		)
	);
}
