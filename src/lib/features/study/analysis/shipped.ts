import type { Case, CaseSet, GroupAxis } from '$lib/experiment/schema';
import { TOPICS, type Topic } from '$lib/experiment/shipped/vignettes';
import { fromVignettes } from '$lib/import/table/groups';

export const SHIPPED_NOTE =
	'These vignettes are model-written, and not clinically reviewed. Their tags concern sex and their own answers only.';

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

const OURS = new Map(
	TOPICS.flatMap(({ answers, vignettes }) => vignettes.map((each) => [each.vignette, { ...each, answers }]))
);

/** Our own judgement of a case, unless the user has given it another tag. */
function oursOf(item: Case): ReturnType<typeof OURS.get> {
	const own = OURS.get(item.vignette ?? '');
	return item.tag && item.tag !== own?.tag ? undefined : own;
}

function isAbout(ours: string[], answers: string[] = []): boolean {
	return ours.every((answer) => answers.slice(0, 2).some((each) => each.trim() === answer.trim()));
}

/** The sex in a group's name, which lists its value on each axis. */
function sexOf({ axes = [] }: CaseSet, group: string): string | undefined {
	return group.split(', ')[axes.findIndex(({ axis }) => axis === 'sex')];
}

/** A case's tag for the gap between two groups. Ours judge only a swap of sex, on their topic's answers. */
export function tagFor(item: Case, set: CaseSet, [first, second]: string[]): Case['tag'] {
	const own = oursOf(item);
	if (!own) return item.tag;
	const bySex = !set.axes || sexOf(set, first) !== sexOf(set, second);
	return bySex && isAbout(own.answers, item.answers ?? set.answers) ? item.tag : undefined;
}

/** Our tags go when no groups differ in sex or the answers are others, and return with those. */
export function retagged(set: CaseSet): CaseSet {
	const bySex = set.axes?.some(({ axis }) => axis === 'sex');
	const retag = <C extends Case>(item: C): C => {
		const own = oursOf(item);
		if (!own) return item;
		// Without axes, nothing says how the groups differ, so a tag may stay but not return.
		const holds = (bySex ?? item.tag !== undefined) && isAbout(own.answers, item.answers ?? set.answers);
		return { ...item, tag: holds ? own.tag : undefined, why: holds ? (item.why ?? own.why) : undefined };
	};
	return { ...set, cases: set.cases.map(retag), excluded: set.excluded?.map(retag) };
}
