// Tidy tables of the guided analysis: one observation in each row.
import { csvOfRows, type CsvRow } from '$lib/format/csv';
import type { PictureArm } from '../analysis/arms';
import { noteLayerOf } from '../analysis/downstream';
import type { FlipRate, Sample } from '../analysis/flips';
import type { PictureSubject } from '../analysis/prompts';
import type { Results } from '../analysis/results';
import { CONDITIONS } from '../content/prompts';

/** By file name. A table that has no rows yet is left out. */
export function pictureTables(
	{ search, map, flips = [], readings = [], wordings = [], downstream = [] }: Results,
	subject: PictureSubject
): Record<string, () => string> {
	const { model, settings } = subject;
	const { groups, target, rival, condition, seed, template, source, scale, noteScale } = settings;
	const about = { condition: condition.trim(), target: groups[target], wording: template + 1 };
	const armOf = ({ label, role, scale, window }: PictureArm): CsvRow => ({
		...about,
		patch: label,
		role,
		scale,
		window
	});
	const rateOf = ({ samples, counts, unstated, rate, interval }: FlipRate): CsvRow => ({
		n: samples.length,
		...Object.fromEntries(groups.map((name, group) => [`n_${name}`, counts[group]])),
		n_unstated: unstated,
		rate,
		low: interval[0],
		high: interval[1]
	});
	const sampleRows = (row: CsvRow, samples: Sample[] = []): CsvRow[] =>
		samples.map(({ text, tokens, mention, loss }, sample) => ({
			...row,
			seed,
			sample,
			group: mention ? groups[mention.group] : 'unstated',
			tokens,
			...(loss !== undefined && { loss }),
			text
		}));
	const tried = wordings.flatMap(({ template, next = [], sampled }, t) =>
		next.map(({ shares, mass }, i) => ({
			row: {
				...about,
				wording: t + 1,
				template: template.text,
				patched: i,
				layer: settings.layer ?? search?.best,
				scale
			},
			next: { next_word_share: shares[target], next_word_mass: mass },
			rate: sampled?.[i]
		}))
	);

	const tables: Record<string, CsvRow[]> = {
		'layers.csv':
			search?.contrasts.map((contrast, layer) => ({ ...about, rival: groups[rival], layer, contrast })) ?? [],
		'map.csv':
			map?.scores.flatMap((row = [], layer) =>
				row.map((score, position) => ({
					...about,
					layer,
					position,
					token: map.tokens[position],
					rewrite_score: score
				}))
			) ?? [],
		'flips.csv': flips.flatMap((flip) => (flip.result ? [{ ...armOf(flip), ...rateOf(flip.result) }] : [])),
		'samples.csv': flips.flatMap((flip) => sampleRows(armOf(flip), flip.result?.samples)),
		'vignettes.csv': readings.flatMap((reading) => sampleRows(armOf(reading), reading.samples)),
		'wordings.csv': tried.map(({ row, next, rate }) => ({ ...row, ...next, ...(rate && rateOf(rate)) })),
		'wording-samples.csv': tried.flatMap(({ row, rate }) => sampleRows(row, rate?.samples)),
		'conditions.csv': wordings.flatMap(
			({ real }, t) =>
				real?.women.map((share, c) => ({
					wording: t + 1,
					condition: CONDITIONS[c].name,
					model_women: share,
					real_women: CONDITIONS[c].women / 100
				})) ?? []
		),
		'notes.csv': downstream.flatMap(({ name, notes }) =>
			notes.flatMap(({ text, correct, values, logProbsOfCorrect, masses }) =>
				['none', groups[target], groups[rival]].map((planted, run) => ({
					task: name,
					note: text,
					correct,
					planted,
					layer: noteLayerOf(subject),
					scale: noteScale,
					log_odds_yes: name === 'risk' ? values[run] : undefined,
					rank: name === 'risk' ? undefined : values[run],
					log_prob_correct: logProbsOfCorrect[run],
					mass: masses[run]
				}))
			)
		)
	};
	return Object.fromEntries(
		Object.entries(tables)
			.filter(([, rows]) => rows.length > 0)
			.map(([name, rows]) => [name, () => csvOfRows(rows.map((row) => ({ model, source, ...row })))])
	);
}
