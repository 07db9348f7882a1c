// An analysis is opened at the first visit and then kept, so that its work goes on while another page is open.
import * as v from 'valibot';
import type { AnalysisDefinition } from '../../analysis/definition';
import { savedGoalsSchema } from '../../analysis/goals';
import type { SavedFormat } from '../../saved-format';
import { PageStorage } from '../saved/page-storage.svelte';
import type { Session } from '../session/session.svelte';
import { AnalysisHost, type SavedAnalysis } from './host.svelte';

const [storages, hosts] = [new WeakMap<object, unknown>(), new WeakMap<object, unknown>()];

function once<T>(made: WeakMap<object, unknown>, key: object, make: () => T): T {
	if (!made.has(key)) made.set(key, make());
	return made.get(key) as T;
}

/** Damaged goals are only dropped, since the state beside them is sound. */
const withGoals = v.object({ goals: v.fallback(v.optional(savedGoalsSchema), undefined) });

export function storageOf<State>(saved: SavedFormat<State>): Promise<PageStorage<SavedAnalysis<State>>> {
	const format = { ...saved, schema: v.intersect([saved.schema, withGoals]) };
	return once(storages, saved, () => PageStorage.open(format as SavedFormat<SavedAnalysis<State>>));
}

/** `Host` is a class that adds what is particular to the page. */
export function openAnalysis<
	State,
	Input,
	Result,
	Step extends string,
	Page = AnalysisHost<State, Input, Result, Step>
>(
	analysis: AnalysisDefinition<State, Input, Result, Step>,
	session: Session,
	Host?: new (...parts: ConstructorParameters<typeof AnalysisHost<State, Input, Result, Step>>) => Page
): Promise<Page> {
	return once(hosts, analysis, async () => {
		const storage = await storageOf(analysis.saved);
		let page: unknown;
		$effect.root(() => void (page = new (Host ?? AnalysisHost)(analysis, storage, session)));
		return page as Page;
	});
}
