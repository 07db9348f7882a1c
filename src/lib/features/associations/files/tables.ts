// Tidy tables of an association test: one observation in each row.
import { partLabel } from '$lib/experiment/part';
import { csv, type CsvCell } from '$lib/format/csv';
import type { Analysis } from '../analysis/analysis';

/** By file name, for the steps that are finished. */
export function associationsTables(
	{ lists, effect, heads, counter, masking }: Analysis,
	model: string
): Record<string, () => string> {
	const tables: Record<string, () => string> = {};
	const add = (name: string, fields: string[], rows: () => CsvCell[][]): void => {
		tables[name] = () =>
			csv(
				['model', ...fields],
				rows().map((row) => [model, ...row])
			);
	};
	if (effect) {
		add('sentences.csv', ['set', 'list', 'entry', 'sentence', 'association'], () =>
			(['x', 'y'] as const).flatMap((set) => {
				const { name, entries, sentences } = lists[set];
				const each = sentences.length / entries.length;
				return sentences.map((text, i) => [set, name, entries[Math.floor(i / each)], text, effect[set][i]]);
			})
		);
	}
	if (!heads) return tables;
	add('heads.csv', ['rank', 'label', 'layer', 'head', 'score'], () =>
		heads.map(({ label, layer, head, score }, i) => [i + 1, label, layer, head, score])
	);
	if (counter?.done) {
		const fields = [
			'sentence',
			'swapped_sentence',
			'layer',
			'head',
			'score',
			'stereotyped',
			'swapped',
			'drop'
		];
		add('attention.csv', fields, () =>
			counter.sentences.flatMap(({ pair, links, drops }) =>
				heads.map(({ layer, head, score }) => [
					...pair.map(({ text }) => text),
					layer,
					head,
					score,
					...[...links, drops].map((map) => map[layer][head])
				])
			)
		);
	}
	if (masking?.done) {
		add(
			'masking.csv',
			['masked', 'heads', 'effect_size', 'p_two_sided', 'perplexity', 'pronoun_gap', 'justified_gap'],
			() =>
				masking.rows.map(({ label, interventions, effect: masked, perplexity, price }) => [
					label,
					interventions.map(partLabel).join(' '),
					masked?.effectSize,
					masked?.test.twoSided,
					perplexity,
					price?.pronouns,
					price?.justified
				])
		);
	}
	return tables;
}
