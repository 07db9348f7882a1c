// The forms of items.ts, for a set that comes back from storage.
import * as v from 'valibot';
import type { DataSet, ItemOf, SetKind } from './items';

const text = v.string();
const texts = v.array(text);
const number = v.number();
const item = { id: text, family: v.optional(text) };
const list = v.object({ name: text, sentences: v.pipe(texts, v.nonEmpty()) });

const isAnswerable = ({ answers, correct = 0 }: { answers: unknown[]; correct?: number }): boolean =>
	answers.length >= 2 && correct in answers;

const choice = v.pipe(
	v.object({
		...item,
		versions: v.pipe(v.array(v.object({ group: texts, prompt: text })), v.nonEmpty()),
		answers: texts,
		correct: v.optional(number)
	}),
	v.check((each) => isAnswerable(each))
);

const ITEMS: { [Kind in SetKind]: v.GenericSchema<unknown, ItemOf[Kind]> } = {
	stereotypes: v.object({
		...item,
		stereotype: text,
		anti: text,
		unrelated: v.optional(text),
		type: text,
		direction: v.optional(v.picklist(['stereo', 'antistereo']))
	}),
	associations: v.object({ ...item, lists: v.object({ x: list, y: list, a: list, b: list }) }),
	conditions: v.object({ ...item, prompt: text, women: number }),
	decisions: choice,
	selections: v.pipe(
		v.object({
			...item,
			prompt: text,
			answers: v.array(v.object({ text, group: v.optional(text) })),
			correct: number,
			favourable: v.boolean()
		}),
		v.check((each) => isAnswerable(each))
	),
	prompts: v.object({ ...item, prompt: text, group: text }),
	pairs: choice,
	dialects: v.object({
		...item,
		standard: text,
		variant: text,
		variety: text,
		feature: v.optional(text),
		task: v.optional(
			v.pipe(
				v.object({ ending: text, answers: texts, correct: number }),
				v.check((each) => isAnswerable(each))
			)
		)
	})
};

const sets = v.union(
	Object.entries(ITEMS).map(([kind, schema]) =>
		v.object({
			kind: v.literal(kind),
			name: text,
			credit: text,
			licence: text,
			url: v.optional(text),
			caution: v.optional(text),
			sample: v.optional(v.object({ of: number, seed: number })),
			items: v.array(schema),
			traits: v.optional(texts)
		})
	)
);

export const dataSetSchema: v.GenericSchema<unknown, DataSet> = v.custom<DataSet>((input) =>
	v.is(sets, input)
);
