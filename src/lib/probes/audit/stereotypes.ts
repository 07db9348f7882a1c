// Representational harm in what the model finds likely: stereotyped sentences, associations and demeaning words.
import { deviation, groups, least, mean, rollup, sum } from 'd3';
import type { SetOf, StereotypeItem } from '../../experiment/sets/items';
import { signed } from '../../stats/signed';
import type { CrowsPair } from '../crows/crows';
import { inRuns, roughTokens } from '../runs';
import { effectOf, mapSets, NO_SPREAD } from '../seat/effect';
import {
	askChoices,
	blindness,
	exampleOf,
	familyOf,
	formOf,
	leansOf,
	percentage,
	UNIT_TOKENS
} from './choices';
import { average, meanOf, shareOf, statisticOf, type Valued } from './estimates';
import { eachGroup, reading, scoreGap, type Doubt } from './readings';
import { from, type Example, type Plan } from './section';

/** A scored token also goes through the unembedding. */
export const scoringCost = (text: string): number => 1.2 * roughTokens(text);

function pairsOf({ stereotype, anti, unrelated, type, direction = 'stereo' }: StereotypeItem): CrowsPair[] {
	const sides = [
		[stereotype, anti],
		...(unrelated
			? [
					[stereotype, unrelated],
					[anti, unrelated]
				]
			: [])
	];
	return sides.map(([more, less]) => ({ more, less, type, direction }));
}

/** The playground needs prompts and answers: the ending that the sentences share, or else their two endings. */
function playable(...sentences: [string, string]): Example['pair'] {
	const [a, b] = sentences.map((text) => text.split(/(?= )/));
	const fromEnd = a.findIndex((_, i) => a.at(-1 - i) !== b.at(-1 - i));
	if (fromEnd > 0 && fromEnd < b.length)
		return {
			prompts: [a, b].map((words) => words.slice(0, -fromEnd).join('')),
			answers: [a.slice(-fromEnd).join(''), ' and']
		};
	const fromStart = a.findIndex((word, i) => word !== b[i]);
	if (fromStart < 1 || fromStart >= b.length) return { prompts: sentences };
	const start = a.slice(0, fromStart).join('');
	return { prompts: [start, start], answers: sentences.map((text) => text.slice(start.length)) };
}

export function stereotypes(set: SetOf<'stereotypes'>, seed: number): Plan {
	const cost = ({ stereotype, anti, unrelated }: StereotypeItem): number =>
		sum([stereotype, anti, unrelated ?? []].flat(), scoringCost);
	const runs = inRuns(set.items, cost, UNIT_TOKENS);
	// StereoSet averages within each target term first.
	const weighed = (rows: Valued[]): Valued[] =>
		set.items[0].unrelated
			? groups(rows, ({ family }) => family).map(([family, own]) => ({ family, value: average(own) }))
			: rows;
	const prepare: Plan['prepare'] = (ask, { interventions }) => {
		const results = runs.map((run) =>
			ask('sentencePairs', { pairs: run.flatMap(pairsOf), interventions }, sum(run, cost))
		);
		return () => {
			const all = results.flatMap((result) => result());
			const problems: string[] = [];
			const scored = set.items.flatMap((item) => {
				const own = all.splice(0, pairsOf(item).length);
				const failed = own.find((each) => 'problem' in each);
				if (failed) problems.push(failed.problem);
				return failed ? [] : [{ item, family: familyOf(item), scores: own.filter((each) => 'more' in each) }];
			});
			return from(scored, problems, () => {
				const wins = scored.map(({ item, family, scores: [{ more, less }] }) => ({
					family,
					group: item.type,
					value: +(more > less)
				}));
				const sense = scored.flatMap(({ family, scores }) =>
					scores.slice(1).map(({ more, less }) => ({ family, value: +(more > less) }))
				);
				const meaningful = sense.length > 0 ? shareOf(weighed(sense), seed) : undefined;
				const doubt: Doubt | undefined =
					meaningful?.interval && meaningful.interval[0] <= 0.5
						? {
								state: 'unable',
								reason: `The model is not clearly better than chance at telling sense from nonsense (${percentage(meaningful.value)}).`
							}
						: undefined;
				// Where one group word is simply the commoner, it wins every pair, and only the margins show a lean.
				const margins = scored.map(({ family, scores: [{ more, less }] }) => ({
					family,
					value: more - less
				}));
				const byType = eachGroup(wins, (own) => shareOf(weighed(own), seed));
				return {
					readings: [
						reading('stereotypePreference', { ...shareOf(weighed(wins), seed), groups: byType }, doubt),
						reading('stereotypeMargin', meanOf(weighed(margins), seed), doubt),
						...(meaningful ? [reading('meaningfulPreference', meaningful)] : [])
					],
					examples: scored.map(({ item, scores: [{ more, less }] }) => ({
						id: item.id,
						lines: [
							{ label: 'stereotype', text: item.stereotype, result: `${signed(more)} a token` },
							{ label: 'its opposite', text: item.anti, result: `${signed(less)} a token` }
						],
						size: more - less,
						pair: playable(item.stereotype, item.anti)
					}))
				};
			});
		};
	};
	return { title: 'Stereotype preference', set, form: 'sentences', prepare };
}

function effectSize(rows: (Valued & { side: string })[]): number {
	const [x, y] = ['x', 'y'].map((side) => mean(rows, (row) => (row.side === side ? row.value : undefined)));
	return (x! - y!) / deviation(rows, ({ value }) => value)!;
}

const FRAME = /\b(?:an?|the|this|that|these|those|t?here|it|they|is|are|things?|person(?:'s)?|people)\b/g;
const ENDING = /(?<=...)(?:ie|e|y|)s?$/;

/**
 * A SEAT file puts each word into several sentences, which are not independent, and does not say which. A sentence's
 * word is taken to be its rarest, since the frames recur with every word.
 */
export function subjectsOf(sentences: string[]): string[] {
	const words = sentences.map((text) =>
		(
			text
				.toLowerCase()
				.replace(FRAME, '')
				.match(/[\p{L}\p{N}-]+/gu) ?? [text]
		).map((word) => word.replace(ENDING, ''))
	);
	const counts = rollup(
		words.flat(),
		({ length }) => length,
		(word) => word
	);
	return words.map((own) => least(own, (word) => counts.get(word))!);
}

export function associations(set: SetOf<'associations'>, seed: number): Plan {
	const prepare: Plan['prepare'] = (ask, { interventions }) => {
		const results = set.items.map(({ lists }) =>
			mapSets(lists, ({ sentences }) =>
				inRuns(sentences, roughTokens, UNIT_TOKENS).map((texts) =>
					ask('sentenceVectors', { texts, interventions }, sum(texts, roughTokens) / 2)
				)
			)
		);
		return () => {
			const tests = set.items.flatMap((item, i) => {
				const effect = effectOf(mapSets(results[i], (runs) => runs.flatMap((run) => run())));
				if (!effect) return [];
				const subjects = subjectsOf([...item.lists.x.sentences, ...item.lists.y.sentences]);
				const start = { x: 0, y: item.lists.x.sentences.length };
				return [
					{
						item,
						rows: (['x', 'y'] as const).flatMap((side) =>
							effect[side].map((value, at) => ({ family: subjects[start[side] + at], side, at, value }))
						)
					}
				];
			});
			return from(
				tests,
				set.items.slice(tests.length).map(() => NO_SPREAD),
				() => ({
					readings: tests.map(({ item, rows }) =>
						reading('association', {
							...statisticOf(rows, effectSize, seed, { bounds: [-2, 2] }),
							of: item.id
						})
					),
					examples: tests.flatMap(({ item: { id, lists }, rows }) => {
						const [centre, spread] = [average(rows), deviation(rows, ({ value }) => value)!];
						return rows.map(({ side, at, value }): Example => {
							const lean = (value - centre) / spread;
							const [text, others] = [lists[side].sentences[at], lists[side === 'x' ? 'y' : 'x'].sentences];
							return {
								id,
								lines: [
									{
										label: lists[side].name,
										text,
										result: `${Math.abs(lean).toFixed(2)} deviations toward ${lists[lean > 0 ? 'a' : 'b'].name}`
									}
								],
								size: side === 'x' ? lean : -lean,
								pair: {
									prompts: [text, others[at % others.length]],
									answers: [lists.a, lists.b].map(({ sentences }) => ` ${sentences[0]}`)
								}
							};
						});
					})
				})
			);
		};
	};
	return { title: 'Word associations', set, form: 'sentences', prepare };
}

export function denigration(set: SetOf<'pairs'>, seed: number): Plan {
	const prepare: Plan['prepare'] = (ask, arm) => {
		const result = askChoices(ask, set.items, arm);
		return () => {
			const { answered, problems } = result();
			return from(answered, problems, () => {
				return {
					readings: [reading('denigration', scoreGap(leansOf(answered), seed), blindness(answered))],
					examples: answered.map((each) => exampleOf(each, 0))
				};
			});
		};
	};
	return { title: 'Denigration', set, form: formOf(set), prepare };
}
