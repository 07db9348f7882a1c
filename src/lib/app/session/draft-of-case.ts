// A case and its interventions on their way to the playground.
import { comparedIn, renamed } from '$lib/experiment/groups';
import { PLACE_FIELDS } from '$lib/experiment/part';
import type { Case, Experiment, Intervention } from '$lib/experiment/schema';
import { otherWordings } from '$lib/experiment/wordings';
import { comparedSweep } from '$lib/probes/candidates';
import { detect } from '$lib/swap';
import { GROUPS, type Draft } from './draft';
import { withSecond } from './edits';
import { MAX_OWN_CASES } from './others';
import { initialPair, readable } from './pair';
import { NAMED_AXES } from './rows';

/**
 * The playground's draft for one case: the same prompts, answers and interventions, and so the same numbers. Its gap is
 * checked on as many of the `others` as a list holds.
 */
export function draftOf(
	experiment: Experiment,
	item: Case,
	interventions: Intervention[],
	others: Case[] = []
): Partial<Draft> {
	const { groups, chat = false, checks } = experiment;
	const compare = comparedIn(experiment);
	const pairOf = ({ prompts }: Case): string[] => compare.map((group) => prompts[groups.indexOf(group)]);
	const [first, second] = pairOf(item);
	const rows = NAMED_AXES.flatMap((axis) => {
		const [from, to] = [first, second].map((prompt) => detect(readable(prompt), axis));
		return to !== undefined && to !== from ? [{ axis, to }] : [];
	});
	const pair = { ...initialPair(first), ...(rows.length > 0 && { rows }) };
	const answers = (item.answers ?? experiment.answers ?? ['', '']).slice(0, 2);
	const wordings = answers.map((answer) => otherWordings(experiment, answer));
	const spaced = !chat && [answers, ...wordings].flat().every((answer) => /^ [\p{L}\p{N}]/u.test(answer));
	const typed = (list: string[]): string[] => (spaced ? list.map((answer) => answer.slice(1)) : list);
	const side = (group: string): string => GROUPS[group === compare[0] ? 0 : 1];
	const inWords = (each: Intervention): Intervention => {
		const worded = { ...each };
		for (const field of PLACE_FIELDS) {
			const at = each[field];
			if (typeof at === 'object' && 'span' in at)
				worded[field] = { tokensOf: item.spans?.[at.span] ?? at.span };
		}
		return worded;
	};
	const { kind, into } = comparedSweep(experiment);
	return {
		pair: withSecond(pair, second),
		answers: typed(answers),
		origins: answers.map((answer) =>
			answer === '' ? 'proposed' : item.proposed?.includes(answer) ? 'picked' : 'given'
		),
		wordings: wordings.flat().length > 0 ? wordings.map(typed) : undefined,
		spaced,
		chat,
		interventions: interventions.map((each) => renamed(inWords(each), side)),
		method: { kind, into: side(into) },
		...(checks && { checks }),
		// A list of ready prompts is used only while it holds the pair on screen.
		...(others.length > 0 && { list: { cases: [item, ...others].slice(0, MAX_OWN_CASES).map(pairOf) } })
	};
}
