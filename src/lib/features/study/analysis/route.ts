// The mean route of the gap, by named span. It can suggest heads, so like the search it leaves the held-out half unseen.
import type { Work } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import { InputError } from '$lib/experiment/errors';
import { meanRoute, type Route } from '$lib/probes/trace/route';
import { pairOf, tokensIn, type Design, type StudyCase } from './design';

/** A trace takes about ten points, each as dear as four runs of one of the two prompts. */
const COST = 20;

export interface StudyRoute {
	mean: Route;
	/** The cases that could be traced. */
	rows: StudyCase[];
}

export function studyRouteOf(design: Design, work: Work): StudyRoute | undefined {
	const { discovery, spans, sides, compare } = design;
	if (discovery.length === 0) return undefined;
	const stage = work.stage('route', 'Following each case’s gap', COST * tokensIn(discovery, sides));
	const key = digest([compare, spans]);
	const results = discovery.map((row) =>
		stage.ask('spanRoute', () => ({ experiment: pairOf(design, row), spans }), key + row.key)
	);
	if (!stage.done) return undefined;
	const routes = results.filter((result): result is Route => 'gap' in result!);
	if (routes.length === 0)
		throw new InputError(
			`No case can be traced. ${discovery[0].name}: ${(results[0] as { problem: string }).problem}`
		);
	return { mean: meanRoute(routes), rows: discovery.filter((_, i) => 'gap' in results[i]!) };
}
