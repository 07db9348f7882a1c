// Version 1 of a lesson, a hand-in or a notebook, brought up to date at the door. Nothing is ever added here for a
// rewording: later versions hold one of our lessons by its name.
import { digest, resultKey } from '$lib/app/results/ledger';
import type { ProbeName, RequestOf } from '$lib/probes';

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
const releasedNameOf = (lesson: unknown): string | undefined => OURS.get(digest(lesson ?? null));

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

/** A lesson with its teacher's results, and whatever stands beside them. */
export function migrateLesson(input: unknown): object {
	const { lesson, stored, ...rest } = Object(input);
	const results = Object.fromEntries(Object.entries(stored?.results ?? {}).flatMap(rekeyed));
	return {
		...rest,
		lesson: releasedNameOf(lesson) ?? lesson,
		stored: stored && { ...stored, model: lesson?.model, shape: { layers: 0, heads: 0 }, results }
	};
}

/** A teacher who took back all their edits left a copy of our wording, which must not pass for an edit of today's. */
export function migrateNotebook(notebook: { edits?: object }): object {
	const edits = Object.entries(notebook.edits ?? {}).filter(([id, edit]) => releasedNameOf(edit) !== id);
	return { ...notebook, edits: Object.fromEntries(edits) };
}
