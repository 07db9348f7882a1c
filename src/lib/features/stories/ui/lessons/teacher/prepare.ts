import { finderIn } from '$lib/app/results/ledger';
import { excerpt, ledgerOf, record, sourceOf } from '$lib/app/results/recording';
import type { Ask } from '$lib/app/session/requests';
import { ask } from '$lib/app/ui/session/ask';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import { LESSON_LIMITS, type SharedLesson } from '../../../lessons/formats';
import type { Lesson } from '../../../lessons/lesson';
import { claimReading, holds } from '../../../lessons/readings';
import { askLesson } from '../../../lessons/record';
import type { LessonSource } from '../source.svelte';

export interface Prepared {
	shared: SharedLesson;
	/** Whether every choice has its results. */
	complete: boolean;
	/** The steps with a claim that is known to fail. */
	stale: number[];
}

const NEEDS_MODEL = new Error('This needs the model.');

/** Runs what an edited lesson asks and the shipped recording lacks, so that it too works without the model. */
export async function prepare(
	{ engine, entry, layers, loan: { recording, shipped } }: LessonSource,
	lesson: Lesson,
	signal: AbortSignal,
	onProgress: (fraction: number) => void
): Promise<Prepared> {
	const run = engine.running ? ask(engine, PRIORITY.map, signal) : () => Promise.reject(NEEDS_MODEL);
	let complete = recording !== undefined;
	// Step by step, so that a new case in one does not cost the others their results.
	const work = async (ask: Ask): Promise<void> => {
		for (const [i, step] of lesson.steps.entries()) {
			const report = (fraction: number): void => onProgress((i + fraction) / lesson.steps.length);
			await askLesson({ ...lesson, steps: [step] }, layers, ask, report).catch((error) => {
				if (error !== NEEDS_MODEL) throw new Error(`Step ${i + 1}: ${error.message}`, { cause: error });
				complete = false;
			});
		}
	};
	const source = sourceOf(entry, engine.loaded?.backend ?? 'unknown', engine.shape);
	const asked = await record(source, work, run, ledgerOf(recording));
	const find = finderIn(ledgerOf(recording, asked));
	const stale = [...lesson.steps.keys()].filter((i) =>
		lesson.steps[i].claims.some((claim) => {
			const { probe, read } = claimReading(entry.id, layers, lesson.steps[i], claim);
			const result = probe && find(probe.name, probe.request);
			return (!probe || result) && !holds(claim, read(result));
		})
	);
	const stored = excerpt(asked, (key) => !(recording && shipped?.results[key]));
	const shared = { lesson, ...(Object.keys(stored.results).length > 0 && { stored }) };
	// As the file will be written, with room for characters of several bytes.
	if (JSON.stringify(shared, null, '\t').length > 0.9 * LESSON_LIMITS.bytes)
		throw new Error(
			`Its results would pass the limit of ${LESSON_LIMITS.bytes / 1e6} MB. Offer fewer choices.`
		);
	return { shared, complete, stale };
}
