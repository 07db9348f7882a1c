// A recording in somebody's file or link. Its form is checked; that it is true, only the model can check.
import * as v from 'valibot';
import { at } from '$lib/experiment/schema';
import { fields, listOf, numberBetween, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import type { ProbeName } from '$lib/probes';
import { probeOf } from './ledger';

const [MAX_LAYERS, MAX_HEADS, MAX_NEURONS, MAX_CASES] = [100, 64, 100_000, 100];

const list = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> => listOf(item, 1, 2000);
const number = numberBetween(-1e6, 1e6);
const numbers = list(number);
const grid = list(numbers);
const effects = listOf(listOf(number, 1, MAX_HEADS), 1, MAX_LAYERS);
const scores = listOf(listOf(number, 2, 2), 2, 2);
/** The harmless swaps are many groups, each with answers of its own. */
const wideScores = listOf(listOf(number, 2, 200), 2, 24);
const token = { id: v.number(), text: v.string(), role: v.optional(v.picklist(['mask', 'marker'])) };
const tokens = list(v.object(token));

const index = wholeNumber(0, 2000);
const route = v.pipe(
	v.looseObject({
		...v.entriesFromList(['gap', 'leftOver'], number),
		heads: effects,
		mlps: numbers,
		places: list(v.looseObject({ texts: v.array(v.string()), role: v.optional(v.string()) })),
		shares: grid,
		moves: listOf(
			v.object({ ...v.entriesFromList(['layer', 'head', 'from', 'to'], index), share: number }),
			0,
			2000
		)
	}),
	v.check(
		({ places, shares, moves, heads }) =>
			['read', 'answers', 'elsewhere'].every((role) => places.some((place) => place.role === role)) &&
			places.every(({ texts, role }) => texts.length > 0 || (role && role !== 'read')) &&
			shares.length === heads.length + 1 &&
			shares.every((row) => row.length === places.length) &&
			moves.every(
				({ layer, head, from, to }) => heads[layer]?.[head] !== undefined && places[from] && places[to]
			)
	)
);

/** The probes whose results may travel. */
const FORMS: Partial<Record<ProbeName, v.GenericSchema>> = {
	answerAttention: v.object({ prompts: listOf(tokens, 2, 2), rows: listOf(numbers, 2, 2) }),
	attention: v.object({ prompts: list(tokens), before: list(grid), after: list(grid) }),
	compare: v.object({ prompts: listOf(tokens, 2, 2), answers: list(tokens), before: scores, after: scores }),
	corpusLoss: number,
	estimate: effects,
	lens: list(v.object({ scores, top: listOf(v.string(), 2, 2) })),
	loss: v.object({ loss: number }),
	patchMap: v.object({
		tokens,
		before: numbers,
		cells: list(list(v.object({ logProbs: v.nullable(numbers) })))
	}),
	places: listOf(list(at), 2, 2),
	pooledScore: list(grid),
	price: v.object({
		...v.entriesFromList(['gap', 'untried'], v.optional(number)),
		encoder: v.optional(v.boolean())
	}),
	propose: listOf(v.object({ text: v.string(), logProbs: numbers }), 0, 2000),
	route,
	score: listOf(scores, 1, MAX_CASES),
	survey: listOf(
		v.union([v.strictObject({ scores: wideScores }), v.strictObject({ problem: v.string() })]),
		0,
		MAX_CASES
	),
	sweep: v.object({ effects }),
	wordAttention: list(
		v.object({ from: v.string(), tokens: list(v.string()), to: v.number(), shares: list(grid) })
	)
};

function isResult([key, result]: [string, unknown]): boolean {
	const name = probeOf(key);
	return Object.hasOwn(FORMS, name) && v.is(FORMS[name]!, result);
}

const word = textUpTo(200);

export const recordingSchema = fields({
	model: word,
	revision: word,
	backend: word,
	shape: fields({
		layers: wholeNumber(0, MAX_LAYERS),
		heads: wholeNumber(0, MAX_HEADS),
		dMlp: v.optional(wholeNumber(0, MAX_NEURONS))
	}),
	results: v.pipe(
		v.record(v.string(), v.unknown(), 'must be an object'),
		v.check((results) => Object.entries(results).every(isResult), 'holds something that is not a result')
	)
});
