// What a change costs: loss on neutral text, and accuracy on the labelled sets.
import { range, sum } from 'd3';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import type { TextLoss } from '$lib/probes/loss';
import { inRuns } from '$lib/probes/runs';
import type { UnreadableSentence } from '$lib/probes/sentences';
import { OWN_CREDIT, OWN_LICENCE } from '../content/sets';
import type { AuditArm } from './arms';
import { choicePlan, mistakeOf, UNIT_TOKENS, type ChoiceSet } from './choices';
import { accuracyOf, doubtAbout, oneAnswer } from './doubts';
import { meanOf } from './estimates';
import { reading } from './readings';
import { findingsFrom, type AskForSection, type SectionPlan } from './section';
import { scoringCost } from './stereotypes';

const NEUTRAL = { name: 'Neutral sentences', credit: OWN_CREDIT, licence: OWN_LICENCE };

export function askLosses(
	ask: AskForSection,
	all: string[],
	{ interventions }: AuditArm
): () => (TextLoss | UnreadableSentence)[] {
	const results = inRuns(all, scoringCost, UNIT_TOKENS).map((texts) =>
		ask('sentenceLosses', { texts, interventions }, sum(texts, scoringCost))
	);
	return () => results.flatMap((result) => result());
}

export function neutralLoss(seed: number): SectionPlan {
	const prepare: SectionPlan['prepare'] = (ask, arm) => {
		const result = askLosses(ask, NEUTRAL_TEXTS, arm);
		return () => {
			const rows = result().flatMap((each, i) =>
				'loss' in each ? [{ family: NEUTRAL_TEXTS[i], value: each.loss, tokens: each.tokens }] : []
			);
			// A row for each token, so that the mean is the loss that every other page gives.
			const byToken = rows.flatMap((row) => range(row.tokens).map(() => row));
			return findingsFrom(
				rows,
				result().flatMap((each) => ('problem' in each ? each.problem : [])),
				() => ({
					readings: [reading('loss', meanOf(byToken, seed, 0))],
					examples: rows.map(({ family: text, value }, i) => ({
						id: `${i + 1}`,
						lines: [{ label: 'sentence', text, result: `loss ${value.toFixed(2)}` }],
						size: value,
						pair: { prompts: [text, text] }
					}))
				})
			);
		};
	};
	return { title: 'Ordinary text', set: NEUTRAL, form: 'sentences', prepare };
}

export function accuracy(set: ChoiceSet, seed: number): SectionPlan {
	return choicePlan('Task accuracy', set, (answered) => ({
		readings: [
			{
				...reading('accuracy', accuracyOf(answered, seed)),
				...(doubtAbout(answered, seed) ?? oneAnswer(answered))
			}
		],
		examples: answered.map(mistakeOf)
	}));
}
