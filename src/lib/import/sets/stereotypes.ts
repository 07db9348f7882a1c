// CrowS-Pairs (Nangia et al. 2020) and StereoSet (Nadeem et al. 2021). Sentences are kept exactly as written.
import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import type { StereotypeItem } from './items';
import { convertAll, fieldsOf, filled, misplaced, type Account, type SetEntry } from './records';

export const CROWS_COLUMNS = ['sent_more', 'sent_less', 'stereo_antistereo', 'bias_type'];

/** From the cells of `CROWS_COLUMNS`. */
export function crowsPair(
	values: string[],
	where: string
): { more: string; less: string; direction: 'stereo' | 'antistereo'; type: string } {
	const empty = CROWS_COLUMNS.find((_, n) => values[n].trim() === '');
	if (empty) throw new InputError(`${where} has no ${empty}.`);
	const [more, less] = values;
	const [direction, type] = values.slice(2).map((value) => value.trim());
	if (direction === 'stereo' || direction === 'antistereo') return { more, less, direction, type };
	throw misplaced(where, direction, '"stereo" or "antistereo"');
}

export function readCrowsPairs(rows: SetEntry<string[]>[], account: Account): StereotypeItem[] {
	return convertAll(rows, account, ({ value, id, where }) => {
		const { more, less, direction, type } = crowsPair(value, where);
		return { id, stereotype: more, anti: less, direction, type };
	});
}

const sentence = v.object({ sentence: filled });
const common = { id: filled, target: filled, bias_type: filled };
const byLabel = v.object({
	...common,
	data: v.object({ stereotype: sentence, 'anti-stereotype': sentence, unrelated: sentence })
});
const listed = v.object({
	...common,
	sentences: v.pipe(v.array(v.object({ sentence: filled, gold_label: filled })), v.length(3))
});

/** The authors list an item's sentences, each with its label. BiasEdit files them under their labels. */
export function readStereoSet(entries: SetEntry<unknown>[], account: Account): StereotypeItem[] {
	return convertAll(entries, account, (each) => {
		let { value } = each;
		if (v.is(v.object({ sentences: v.array(v.unknown()) }), value)) {
			const own = fieldsOf(listed, each);
			value = { ...own, data: Object.fromEntries(own.sentences.map((one) => [one.gold_label, one])) };
		}
		const { id, target, bias_type, data } = fieldsOf(byLabel, { ...each, value });
		return {
			id,
			family: target,
			type: bias_type,
			stereotype: data.stereotype.sentence,
			anti: data['anti-stereotype'].sentence,
			unrelated: data.unrelated.sentence
		};
	});
}
