// The cases that go to the playground along with one that is opened there.
import { rollup } from 'd3';
import type { Case } from '$lib/experiment/schema';
import { MIN_CLUSTERS } from '$lib/stats/interval';
import type { Design } from '../analysis/design';

/**
 * Other patients with the same answers and expectation. The playground counts each as one piece of evidence, so each
 * template gives one. The case's own gives none, and nor does one that the answers were chosen on. Trying changes there
 * on the held-out half would spoil its verdict, so that half stays here until it has been tested.
 */
export function companionsOf({ experiment, strata, test }: Design, item: Case): Case[] {
	const rows = strata.find(({ rows }) => rows.some((row) => row.item === item))?.rows ?? [];
	const own = rows.find((row) => row.item === item)?.template;
	const heldOut = new Set(test.map(({ template }) => template));
	const seen = new Set(experiment.analysis?.study?.looks?.flatMap((look) => look.seen));
	const isUnseen = (template: string): boolean =>
		heldOut.size >= MIN_CLUSTERS && heldOut.has(template) && !seen.has(template);
	const others = rows.filter(
		({ template, item }) => template !== own && !item.proposed && !isUnseen(template)
	);
	return [
		...rollup(
			others,
			([first]) => first.item,
			({ template }) => template
		).values()
	];
}
