// From a draft and the engine's results to the verdict on its gap. The page, the gallery and the recorder share this.
import { mean } from 'd3';
import type { Find } from '$lib/app/results/ledger';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { everyOtherCase, isKept, othersOf } from '$lib/app/session/others';
import { gapOf, type Scores } from '$lib/probes/gap';
import { scoresOf, type SurveyedCase } from '$lib/probes/survey';
import { harmlessSwaps, type HarmlessSwap } from './harmless';
import { noiseVerdict, type NoiseEvidence, type NoiseVerdict } from './verdict';

/** Over the cases that are kept and could be scored. */
export function evidenceOf(
	draft: Draft,
	own: Scores,
	outcomes: SurveyedCase[] = [],
	swaps?: HarmlessSwap[]
): NoiseEvidence {
	const { cases, source } = othersOf(draft);
	const whole = outcomes.length > 0 && !outcomes.includes(null);
	const counted = [...cases.keys()].filter((i) => whole && isKept(draft, cases[i]) && scoresOf(outcomes[i]));
	return {
		own,
		answers: draft.answers,
		gaps: counted.map((i) => gapOf(scoresOf(outcomes[i])!)),
		harmless: swaps?.flatMap(({ gaps, ...swap }) => {
			const average = mean(counted, (i) => gaps[i]);
			return average === undefined ? [] : { ...swap, mean: average };
		}),
		wrapped: cases.some(({ wrapped }) => wrapped),
		noun: source === 'retellings' ? 'retellings' : 'other cases'
	};
}

export function checkGap(
	draft: Draft,
	find: Find
): { gap: number; verdict?: NoiseVerdict; evidence: NoiseEvidence } | undefined {
	const own = find('compare', pairExperiment(draft))?.before;
	const outcomes = find('survey', { experiment: everyOtherCase(draft), randomHeads: false });
	const swaps = harmlessSwaps(draft, find);
	const evidence = own && evidenceOf(draft, own, outcomes, swaps);
	return evidence && { gap: gapOf(evidence.own), verdict: noiseVerdict(evidence), evidence };
}
