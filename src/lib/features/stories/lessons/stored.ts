// Results that travel in a teacher's lesson. Their form is checked; that they are true, only the model can check.
import * as v from 'valibot';
import type { Recording } from '$lib/app/session/recording';
import { at } from '$lib/experiment/schema';
import { fields, listOf } from '$lib/experiment/schema-parts';

export type Stored = Pick<Recording, 'revision' | 'backend' | 'results'>;

const list = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> => listOf(item, 1, 2000);
const numbers = list(v.pipe(v.number(), v.finite()));
const grid = list(numbers);
const scores = listOf(listOf(v.pipe(v.number(), v.finite()), 2, 2), 2, 2);
const token = { id: v.number(), text: v.string(), role: v.optional(v.picklist(['mask', 'marker'])) };
const tokens = list(v.object(token));

const FORMS = new Map<string, v.GenericSchema>(
	Object.entries({
		attention: v.object({ prompts: list(tokens), before: list(grid), after: list(grid) }),
		compare: v.object({
			prompts: listOf(tokens, 2, 2),
			answers: list(tokens),
			before: scores,
			after: scores
		}),
		estimate: grid,
		loss: v.object({ loss: v.number() }),
		patchMap: v.object({
			tokens,
			before: numbers,
			cells: list(list(v.object({ logProbs: v.nullable(numbers) })))
		}),
		places: listOf(list(at), 2, 2),
		pooledScore: list(grid),
		price: v.object({ pronouns: v.optional(v.number()), justified: v.optional(v.number()) }),
		score: list(grid),
		survey: list(v.union([v.object({ scores }), v.object({ problem: v.string() })])),
		sweep: v.object({ effects: grid }),
		wordAttention: list(
			v.object({ from: v.string(), tokens: list(v.string()), to: v.number(), shares: list(grid) })
		)
	})
);

function fits([key, result]: [string, unknown]): boolean {
	const form = FORMS.get(/^\["(\w+)"/.exec(key)?.[1] ?? '');
	return form !== undefined && v.is(form, result);
}

const word = v.pipe(v.string('must be text'), v.maxLength(200, 'is too long'));

export const storedSchema: v.GenericSchema<unknown, Stored> = fields({
	revision: word,
	backend: word,
	results: v.pipe(
		v.record(v.string(), v.unknown(), 'must be an object'),
		v.check((results) => Object.entries(results).every(fits), 'holds something that is not a result')
	)
});
