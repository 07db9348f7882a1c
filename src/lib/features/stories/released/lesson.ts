// A lesson from before it was a story, brought up to date at the door. Nothing is ever added here for a rewording: from
// version 2 on, one of our lessons goes by its name.
import * as v from 'valibot';
import { digest, resultKey } from '$lib/app/results/ledger';
import { recordingSchema } from '$lib/app/results/recording-schema';
import type { Format } from '$lib/experiment/document';
import { fields, listOf, oneOf } from '$lib/experiment/schema-parts';
import type { ProbeName, RequestOf } from '$lib/probes';
import { contrastSchema, PART_LABEL, stepSchema } from '../lessons/step';
import { sceneOfOutline } from '../outline';
import { contentDigest, storyOrName, type Story } from '../story';

/** Version 1 held our lessons whole, so only their digests tell them from a teacher's. */
const OURS = new Map([
	['4f1bba945a347da2b645d6d4', 'odds'],
	['15e8a64c4198f2df7f27ad0f', 'gaps'],
	['e8cbf55c8edbeb69dd43762d', 'attention'],
	['f0def9b15035d8a134497ff3', 'heads'],
	['af71c341a045b23b164fec8e', 'patch'],
	['cf6593ded85f33891154db8c', 'fixed']
]);

/** The name of the lesson, if it is one of ours to the letter. */
export const releasedNameOf = (lesson: unknown): string | undefined => OURS.get(digest(lesson ?? null));

/**
 * A key was the JSON of a probe's name and request. Only the pictured crowd asked for `score`. It counted "woman" and
 * "man" alone, which can reverse the majority, so its numbers must not stand under a caption about all the words.
 */
function rekeyed([key, result]: [string, unknown]): [string, unknown][] {
	try {
		const [name, request]: [ProbeName, RequestOf<ProbeName>] = JSON.parse(key);
		return name === 'score' ? [] : [[resultKey(name, request), result]];
	} catch {
		// The schema refuses it, and says where it is.
		return [['', result]];
	}
}

/** A lesson with its teacher's results, and whatever stands beside them, from version 1 to 2. */
export function migrateLesson(input: unknown): object {
	const { lesson, stored, ...rest } = Object(input);
	const results = Object.fromEntries(Object.entries(stored?.results ?? {}).flatMap(rekeyed));
	return {
		...rest,
		lesson: releasedNameOf(lesson) ?? lesson,
		stored: stored && { ...stored, model: lesson?.model, shape: { layers: 0, heads: 0 }, results }
	};
}

const text = v.string('must be text');
const texts = v.array(text);
const PANELS = [
	'pair',
	'write',
	'others',
	'lookers',
	'maps',
	'heads',
	'patch',
	'crowd',
	'layers',
	'dial',
	'cohort'
] as const;

/** As loose as an edit that was never finished. The story's own schema then sets the limits. */
const lessonSchema = fields({
	...v.entriesFromList(['title', 'summary', 'model', 'basis'], text),
	steps: listOf(
		fields({
			...v.entriesFromList(['title', 'intro', 'question', 'act', 'why', 'reflect', 'key'], text),
			...v.entriesFromList(['parts', 'options'], texts),
			vignette: v.pipe(text, v.maxLength(2000, 'must have at most 2000 characters')),
			answers: listOf(text, 2, 2),
			panel: oneOf(PANELS),
			choices: listOf(
				fields({ name: text, options: listOf(v.pipe(text, v.maxLength(200)), 0, 200) }),
				0,
				200
			),
			contrasts: listOf(contrastSchema, 0, 3),
			correct: v.optional(v.number()),
			claims: stepSchema.entries.claims.wrapped
		}),
		1,
		20
	)
});

const withResults = fields({
	lesson: v.lazy((input) => (typeof input === 'string' ? text : lessonSchema)),
	stored: v.optional(recordingSchema)
});

/** A name stays a name. */
function storyOf({ lesson, stored }: v.InferOutput<typeof withResults>): unknown {
	if (typeof lesson === 'string') return lesson;
	const { model, steps, ...words } = lesson;
	const scenes = steps.map(({ panel, parts, contrasts, ...step }, i) => ({
		...sceneOfOutline(model, {
			...step,
			view: panel === 'heads' ? 'map' : panel,
			parts: parts.filter((label) => PART_LABEL.test(label)),
			contrasts: contrasts.length > 0 ? contrasts : ['sex']
		}),
		// A step finds results in any scene of its lesson.
		...(i === 0 && stored && { stored })
	}));
	const story = { ...words, scenes };
	return { ...story, former: { id: digest(lesson), of: contentDigest(story) } };
}

/** Takes version 2 of `{ lesson, stored }`. */
export const releasedLesson: v.GenericSchema<unknown, Story> = v.pipe(
	withResults,
	v.transform(storyOf),
	storyOrName
);

export const LESSON: Format<Story> = {
	kind: 'lesson',
	version: 2,
	schema: releasedLesson,
	migrations: { 1: migrateLesson }
};
