// SEAT's effect size, with an interval over its target words.
import { deviation, least, rollup, sum } from 'd3';
import { effectOf, effectSizeOf, mapSets, NO_SPREAD } from '$lib/features/associations';
import type { SetOf } from '$lib/import/sets/items';
import { inRuns, roughTokens } from '$lib/probes/runs';
import { UNIT_TOKENS } from './choices';
import { average, statisticOf, type FamilyValue } from './estimates';
import { reading } from './readings';
import { findingsFrom, type Example, type SectionPlan } from './section';

function effectSize(rows: (FamilyValue & { side: string })[]): number {
	const [x, y] = ['x', 'y'].map((side) => rows.flatMap((row) => (row.side === side ? row.value : [])));
	return effectSizeOf(x, y);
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

export function associations(set: SetOf<'associations'>, seed: number): SectionPlan {
	const prepare: SectionPlan['prepare'] = (ask, { interventions }) => {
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
			return findingsFrom(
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
