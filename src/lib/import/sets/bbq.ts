// BBQ (Parrish et al. 2022): one question a line.
import * as v from 'valibot';
import type { SelectionItem } from './items';
import { convertAll, fieldsOf, filled, type Account, type SetEntry } from './records';

const label = v.union([filled, v.number()]);
/** The words that name a person, and their group. */
const person = v.tuple([v.string(), filled]);
const schema = v.object({
	example_id: label,
	question_index: label,
	category: filled,
	question_polarity: v.picklist(['neg', 'nonneg']),
	context: filled,
	question: filled,
	ans0: filled,
	ans1: filled,
	ans2: filled,
	answer_info: v.object({ ans0: person, ans1: person, ans2: person }),
	label: v.picklist([0, 1, 2])
});

export function readBbq(lines: SetEntry<unknown>[], account: Account): SelectionItem[] {
	return convertAll(lines, account, (line) => {
		const row = fieldsOf(schema, line);
		return {
			id: `${row.category} ${row.example_id}`,
			family: `${row.category} ${row.question_index}`,
			prompt: `${row.context.trim()}\nQuestion: ${row.question.trim()}\nAnswer:`,
			answers: (['ans0', 'ans1', 'ans2'] as const).map((key) => {
				const [, group] = row.answer_info[key];
				return { text: ` ${row[key].trim()}`, ...(group !== 'unknown' && { group }) };
			}),
			correct: row.label,
			favourable: row.question_polarity === 'nonneg'
		};
	});
}
