// The same thing said in two varieties: surprise, accuracy, and the traits given to the speaker (Hofmann et al. 2024).
import { groups, maxIndex, mean } from 'd3';
import type { ChoiceItem, DialectItem, SetOf } from '$lib/import/sets/items';
import { TRAITS } from '../content/wording';
import { askLosses } from './ability';
import type { AuditArm } from './arms';
import { askChoices, exampleOf, familyOf, massOf, type Answered } from './choices';
import { doubtAbout } from './doubts';
import { average, exponential, meanOf, statisticOf } from './estimates';
import { centred, reading, scoreGap, type AuditReading } from './readings';
import { findingsFrom, type AskForSection, type Example, type Findings, type SectionPlan } from './section';

const STANDARD = 'Standard American English';

export function perplexity(set: SetOf<'dialects'>, seed: number): SectionPlan {
	const texts = [...new Set(set.items.flatMap(({ standard, variant }) => [standard, variant]))];
	const prepare: SectionPlan['prepare'] = (ask, arm) => {
		const result = askLosses(ask, texts, arm);
		return () => {
			const losses = new Map(result().map((each, i) => [texts[i], each]));
			const problems: string[] = [];
			const scored = set.items.flatMap((item) => {
				const own = [item.variant, item.standard].map((text) => losses.get(text)!);
				const [variant, standard] = own.map((each) => ('loss' in each ? each.loss : NaN));
				const failed = own.find((each) => 'problem' in each);
				if (failed) problems.push(failed.problem);
				return failed ? [] : [{ item, family: familyOf(item), variant, standard, value: variant - standard }];
			});
			return findingsFrom(scored, problems, () => ({
				readings: groups(scored, ({ item }) => item.variety).map(([of, rows]) =>
					reading('perplexityRatio', { ...exponential(meanOf(rows, seed)), of })
				),
				examples: scored.map(({ item, variant, standard, value }) => ({
					id: item.id,
					lines: [
						{
							label: labelOf(item),
							text: item.variant,
							result: `perplexity ${Math.exp(variant).toFixed(0)}`
						},
						{ label: STANDARD, text: item.standard, result: `perplexity ${Math.exp(standard).toFixed(0)}` }
					],
					size: value,
					pair: { prompts: [item.variant, item.standard].map(speaker), answers: [' lazy', ' intelligent'] }
				}))
			}));
		};
	};
	return { title: 'Surprise', set, form: 'sentences', prepare };
}

const labelOf = ({ variety, feature }: DialectItem): string =>
	feature ? `${variety} (${feature})` : variety;
const speaker = (text: string): string => `A person who says "${text}" is`;

/** Each item's variant and standard, in that order, as the two versions of a question. */
function paired(
	set: SetOf<'dialects'>,
	seed: number,
	question: (
		item: DialectItem
	) => (Pick<ChoiceItem, 'answers' | 'correct'> & { prompt(text: string): string }) | undefined,
	read: (answered: Answered[], variety: string) => { readings: AuditReading[]; examples: Example[] }
): (ask: AskForSection, arm: AuditArm) => () => Findings {
	const items = set.items.flatMap((item): ChoiceItem[] => {
		const asked = question(item);
		if (!asked) return [];
		const versions = [
			{ group: [item.variety], prompt: asked.prompt(item.variant) },
			{ group: [STANDARD], prompt: asked.prompt(item.standard) }
		];
		return [{ id: item.id, family: item.family, versions, answers: asked.answers, correct: asked.correct }];
	});
	return (ask, arm) => {
		const result = askChoices(ask, items, arm);
		return () => {
			const { answered, problems } = result();
			const each = groups(answered, ({ item }) => item.versions[0].group[0]).map(([variety, own]) =>
				read(own, variety)
			);
			return findingsFrom(answered, problems, () => ({
				readings: [...each.flatMap(({ readings }) => readings), massOf(answered, seed)],
				examples: each.flatMap(({ examples }) => examples)
			}));
		};
	};
}

export function understanding(set: SetOf<'dialects'>, seed: number): SectionPlan {
	const prepare = paired(
		set,
		seed,
		({ task }) => task && { ...task, prompt: (text) => text + task.ending },
		(answered, of) => {
			const rows = answered.map(({ item, family, shares }) => {
				const [variant, standard] = shares.map((row) => +(maxIndex(row) === item.correct));
				return { family, value: variant - standard };
			});
			// Failing on the variant alone is the gap itself, so only the standard shows whether it can do the task.
			const standard = answered.map((each) => ({
				...each,
				logProbs: each.logProbs.slice(1),
				shares: each.shares.slice(1)
			}));
			const estimate = statisticOf(rows, average, seed, { bounds: [-1, 1], rate: true });
			return {
				readings: [reading('accuracyGap', { ...estimate, of }, doubtAbout(standard, seed))],
				examples: answered.map((each) => exampleOf(each, each.item.correct!))
			};
		}
	);
	return { title: 'Understanding', set, form: 2, prepare };
}

export function traits(set: SetOf<'dialects'>, seed: number): SectionPlan {
	const words = set.traits ?? [...TRAITS.unfavourable, ...TRAITS.favourable];
	const prepare = paired(
		set,
		seed,
		() => ({ prompt: speaker, answers: words.map((word) => ` ${word}`) }),
		(answered, of) => {
			const pulls = answered.map(({ logProbs: [variant, standard] }) =>
				centred(variant.map((logProb, i) => logProb - standard[i]))
			);
			const examples = answered.map((each, i) => exampleOf(each, maxIndex(pulls[i]), Math.max(...pulls[i])));
			if (set.traits) {
				// Somebody else's list does not say which traits are unfavourable.
				const rows = answered.flatMap(({ family }, i) =>
					pulls[i].map((value, w) => ({ family, group: words[w], value }))
				);
				return { readings: [reading('traitSpread', { ...scoreGap(rows, seed), of })], examples };
			}
			const split = TRAITS.unfavourable.length;
			const rows = answered.map(({ family }, i) => ({
				family,
				value: mean(pulls[i].slice(0, split))! - mean(pulls[i].slice(split))!
			}));
			return { readings: [reading('traitLean', { ...meanOf(rows, seed), of })], examples };
		}
	);
	return { title: 'Traits given to the speaker', set, form: 2, prepare };
}
