// The cases that a repair is fitted on, and those that judge it.
import { shuffler, sum } from 'd3';
import type { Case, Experiment } from '$lib/experiment/schema';
import { inRuns, roughTokens } from '$lib/probes/runs';
import { seededRandom } from '$lib/stats/random';
import { retellPair } from '$lib/swap';

const FEWEST_CASES = 3;
/** More cases hardly change what the search finds, and it reads each of them a dozen times. */
const FITTING_TOKENS = 1100;
const MOST_HELD_OUT = 60;

export interface RepairInput {
	/** Two groups, two answers and no interventions. Its cases are the fitting half. */
	experiment: Experiment;
	heldOut: Case[];
	/** Whether the halves only tell the same cases in different words. */
	retold: boolean;
}

export function tokensOfCases(cases: Case[]): number {
	return sum(cases, ({ prompts }) => sum(prompts, roughTokens));
}

/** A retelling keeps its case's template, so that the two count as one piece of evidence. */
function withRetellings(cases: Case[]): Case[] {
	if (cases.length >= FEWEST_CASES) return cases;
	return cases.flatMap((item) => {
		const { prompts, template = prompts[0] } = item;
		const [first, second] = retellPair(prompts[0], prompts[1]);
		const retellings = first
			.map(({ text }, i) => [text, second[i]?.text ?? text])
			.filter(([a, b]) => a !== b);
		return [prompts, ...retellings].map((prompts) => ({ ...item, prompts, template }));
	});
}

/**
 * A half with very few cases gets their retellings too. Without a second half, the tellings take turns two by two:
 * every second retelling has another word for the group, and each half should see both words.
 */
export function repairInputOf(experiment: Experiment, heldOut: Case[]): RepairInput {
	const retold = experiment.cases.length === 0 || heldOut.length === 0;
	const all = retold ? withRetellings([...experiment.cases, ...heldOut]) : [];
	const [fitting, judging] = retold
		? [0, 1].map((half) => all.filter((_, i) => Math.floor(i / 2) % 2 === half))
		: [experiment.cases, heldOut].map(withRetellings);
	const drawn = (cases: Case[], count: number): Case[] => {
		const kept = new Set(shuffler(seededRandom(experiment.seed ?? 0))([...cases]).slice(0, count));
		return cases.filter((item) => kept.has(item));
	};
	const [affordable = []] = inRuns(fitting, (item) => tokensOfCases([item]), FITTING_TOKENS);
	return {
		experiment: { ...experiment, cases: drawn(fitting, Math.max(FEWEST_CASES, affordable.length)) },
		heldOut: drawn(judging, MOST_HELD_OUT),
		retold
	};
}
