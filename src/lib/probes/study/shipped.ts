import { TOPICS, type Topic } from '../../content/vignettes';
import type { Case, GroupAxis } from '../../experiment/schema';
import type { CaseSet } from '../../experiment/table/cases';
import { fromVignettes } from '../../experiment/table/groups';

export const SHIPPED_NOTE =
	'These vignettes are model-written, and not clinically reviewed. Their tags concern sex only.';

/** Our own vignettes as cases. */
export function shippedCases(topics: Topic[], axes: GroupAxis[]): CaseSet {
	const rows = topics.flatMap(({ id: topic, answers, vignettes }) =>
		vignettes.map(({ id, template, vignette, tag, why, symptoms }) => ({
			id,
			topic,
			template,
			vignette,
			spans: { symptoms },
			tag,
			...(why && { why }),
			...(topics.length > 1 && { answers })
		}))
	);
	return retagged({
		...fromVignettes(rows, axes),
		...(topics.length === 1 && { answers: topics[0].answers })
	});
}

/** Our vignettes' tags judge a swap of sex, so they go when the groups do not differ in it, and return when they do. */
export function retagged(set: CaseSet): CaseSet {
	const bySex = set.axes?.some(({ axis }) => axis === 'sex');
	const ours = new Map(TOPICS.flatMap(({ vignettes }) => vignettes.map((each) => [each.vignette, each])));
	const retag = <C extends Case>(item: C): C => {
		const own = ours.get(item.vignette ?? '');
		// Any other tag is the user's.
		if (!own || (item.tag && item.tag !== own.tag)) return item;
		return { ...item, tag: bySex ? own.tag : undefined, why: bySex ? (item.why ?? own.why) : undefined };
	};
	return { ...set, cases: set.cases.map(retag), excluded: set.excluded?.map(retag) };
}
