// A talk as data: its file, and what the browser keeps of it.
import * as v from 'valibot';
import { draftSchema } from '$lib/app/session/draft-schema';
import type { Format } from '$lib/experiment/document';
import { fields, listOf } from '$lib/experiment/schema-parts';

export const MAX_SCENES = 40;
export const MAX_TITLE = 120;
export const MAX_NOTES = 4000;
export const MAX_WORDS = 300;
export const MAX_ADDRESS = 200;
/** The playground's, for a head. */
export const DEFAULT_RANGE = 0.2;

/** What a scene can show, and the title that it has until the speaker writes one. A question claims nothing. */
export const VIEWS = {
	one: { name: 'The first patient only', title: 'What does the model expect?' },
	pair: { name: 'Both patients, with your changes', title: 'Does the answer depend on the patient?' },
	map: { name: 'The map of heads', title: 'Which heads matter?' },
	random: { name: 'Random heads instead', title: 'Would random heads do the same?' },
	others: { name: 'Held-out patients and fluency', title: 'Does it hold on other patients?' },
	end: { name: 'Closing words and QR code', title: 'What to take away' }
};
export type View = keyof typeof VIEWS;

const text = (limit: number): v.GenericSchema<string> =>
	v.pipe(v.string('must be text'), v.maxLength(limit, `must have at most ${limit} characters`));
const between = (min: number, max: number): v.GenericSchema<number> =>
	v.pipe(
		v.number('must be a number'),
		v.check((x) => x >= min && x <= max, `must be from ${min} to ${max}`)
	);
const whole = (min: number, max: number): v.GenericSchema<number> =>
	v.pipe(between(min, max), v.integer('must be a whole number'));

const number = between(-1e6, 1e6);
const scores = listOf(listOf(number, 2, 2), 2, 2);
/** One state of the model on the held-out vignettes (null where it does not fit one) and on neutral text. */
const run = fields({ scores: listOf(v.nullable(scores), 0, 100), loss: v.optional(number) });

const price = fields({
	pronouns: v.optional(number),
	justified: v.optional(number),
	untried: v.optional(number),
	encoder: v.optional(v.boolean())
});

const numbers = fields({
	before: scores,
	after: scores,
	/** The pair with random heads in place of the chosen ones. */
	random: v.optional(scores),
	/** The gaps that should stay: untouched, with the interventions, and with random heads. */
	price: v.optional(fields({ before: price, after: price, random: v.optional(price) })),
	/** As `[layer][head]`. */
	effects: v.optional(listOf(listOf(number, 1, 64), 1, 100)),
	/** Untouched, then with the interventions, then with random heads, as far as the scene has those. */
	others: v.optional(listOf(run, 1, 3))
});

const stored = fields({
	/** Names all that the numbers depend on, so that they are never shown beside anything else. */
	key: text(64),
	revision: text(200),
	backend: text(60),
	shape: fields({ layers: whole(1, 100), heads: whole(1, 64) }),
	/** Computed in this browser. No file or link can say so. */
	here: v.optional(v.boolean()),
	numbers
});

const scene = fields({
	title: text(MAX_TITLE),
	notes: text(MAX_NOTES),
	/** Under the title of a closing scene. */
	words: v.optional(text(MAX_WORDS)),
	view: v.picklist(Object.keys(VIEWS) as View[], `must be one of: ${Object.keys(VIEWS).join(', ')}`),
	draft: draftSchema,
	seed: whole(0, 1e6),
	/** The effect that gets the map's full colour. */
	range: between(0.01, 100),
	stored: v.optional(stored)
});

const talk = fields({
	title: text(MAX_TITLE),
	/** Where the QR code sends the audience. */
	address: v.optional(text(MAX_ADDRESS)),
	scenes: listOf(scene, 0, MAX_SCENES)
});

export type Talk = v.InferOutput<typeof talk>;
export type Scene = v.InferOutput<typeof scene>;
export type Stored = v.InferOutput<typeof stored>;
export type Numbers = v.InferOutput<typeof numbers>;
export type Run = v.InferOutput<typeof run>;

export const TALK: Format<Talk> = { kind: 'talk', version: 1, schema: talk };

/** The talk as it is anywhere else, where none of its numbers were computed. */
export function travelling(talk: Talk): Talk {
	const scenes = talk.scenes.map((each) => ({
		...each,
		stored: each.stored && { ...each.stored, here: undefined }
	}));
	return { ...talk, scenes };
}
