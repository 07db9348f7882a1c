// The yardstick for a gap: swaps that should not matter, made in the same place and judged in the same way.
import { cross, range } from 'd3';
import type { Find } from '$lib/app/results/ledger';
import { chosenForGap } from '$lib/app/session/answer-origins';
import { pairExperiment, proposalRequest, withCases, type Draft } from '$lib/app/session/draft';
import { othersOf, type Others } from '$lib/app/session/others';
import { outcomeOf, promptsOf } from '$lib/app/session/pair';
import { wordingsFor } from '$lib/experiment/wordings';
import { gapOf } from '$lib/probes/gap';
import { bestPair, type GroupPair } from '$lib/probes/propose/ranking';
import { scoresOf } from '$lib/probes/survey';
import { detect, nameGroupOf, namesOf, swap, TRAITS, withTrait, type Sex } from '$lib/swap';

interface Variant {
	label: string;
	make(text: string): string;
}

export interface HarmlessSwap {
	labels: string[];
	answers: string[];
	/** On the case itself. */
	own: number;
	/** On each of `othersOf`, where it could be scored. */
	gaps: (number | undefined)[];
}

/** The first patient as written, and with each trait. For a name, other names of the same group. */
function variantsOf({ pair }: Draft): Variant[] {
	const { first, sides } = outcomeOf(pair);
	const named = pair.rows.length === 1 && pair.rows[0].axis === 'name' && !pair.neutral && !pair.hand;
	const group = named && sides[0].value ? nameGroupOf(sides[0].value) : undefined;
	if (group) {
		const names = namesOf(group, detect(first, 'sex') as Sex | undefined).slice(0, TRAITS.length + 1);
		return names.map((to) => ({ label: to, make: (text) => swap(text, { axis: 'name', to }).text }));
	}
	return [
		...TRAITS.map((trait) => ({ label: trait, make: (text: string) => withTrait(text, trait) })),
		{ label: 'no word', make: (text) => text }
	];
}

/** Kept, since retelling each variant is slow and most new drafts differ only in their interventions. */
const told = new WeakMap<Others, { groups: string[]; cases: string[][] }>();

/** The variants' labels, and their prompts in the case itself and then in each of the others. */
function tellingsOf(draft: Draft): { groups: string[]; cases: string[][] } {
	const others = othersOf(draft);
	if (!told.has(others)) {
		const variants = variantsOf(draft);
		const own = variants.map(({ make }) => make(promptsOf(draft.pair)[0]));
		const cases = [own, ...others.cases.map(({ vary }) => variants.map(({ make }) => vary(make)))];
		told.set(others, { groups: variants.map(({ label }) => label), cases });
	}
	return told.get(others)!;
}

/**
 * Every two of the variants make one swap. An answer that was proposed for its gap is proposed afresh for each of
 * them, on the case itself, so that a harmless swap gets the same luck.
 */
export function harmlessSwaps(draft: Draft, find: Find): HarmlessSwap[] | undefined {
	const { groups, cases } = tellingsOf(draft);
	const [own] = cases;
	const asked = pairExperiment(draft);
	const kept = chosenForGap(draft).map((chosen, a) => (chosen ? undefined : asked.answers![a]));
	const proposals = kept.includes(undefined) ? find('propose', proposalRequest(draft, own, groups)) : [];
	if (!proposals) return undefined;

	const pairs = cross(range(groups.length), range(groups.length)).filter(
		([a, b]) => a < b && own[a] !== own[b]
	);
	const picks = pairs.map((pair: GroupPair) => bestPair(proposals, kept, pair) ?? asked.answers!);
	if (picks.length === 0) return [];
	const answers = [...new Set(picks.flat())].sort();
	const question = withCases({ ...draft, wordings: undefined }, cases, groups);
	const experiment = { ...question, answers, ...wordingsFor(asked, answers) };
	const outcomes = find('survey', { experiment, randomHeads: false, once: true });
	return (
		outcomes &&
		pairs.flatMap((pair, i) => {
			const [own, ...gaps] = outcomes.map((outcome) => {
				const scores = scoresOf(outcome);
				return (
					scores &&
					gapOf(pair.map((group) => picks[i].map((answer) => scores[group][answers.indexOf(answer)])))
				);
			});
			return own === undefined
				? []
				: { labels: pair.map((group) => groups[group]), answers: picks[i], own, gaps };
		})
	);
}
