import type { Topic } from '../../content/vignettes';
import type { GroupAxis } from '../../experiment/schema';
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
	return { ...fromVignettes(rows, axes), ...(topics.length === 1 && { answers: topics[0].answers }) };
}
