// A talk from before it was a story. Version 2 had a story's shape already. Version 1 kept each scene's finished numbers,
// which become the results that they were made of.
import * as v from 'valibot';
import { digest, resultKey } from '$lib/app/results/ledger';
import type { Recording } from '$lib/app/results/recording';
import type { Draft } from '$lib/app/session/draft';
import { othersExperiment } from '$lib/app/session/others';
import type { Format } from '$lib/experiment/document';
import { hashOf } from '$lib/experiment/hash';
import { fields, listOf } from '$lib/experiment/schema-parts';
import type { ProbeName, RequestOf } from '$lib/probes';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { sceneSchema, storedSchema, type Scene } from '../scene';
import { STORY, type Story } from '../story';
import { heldOutRequests, pairOf, randomHeads, sweepOf } from '../talks/measure';

/** The numbers are checked once they are results. */
const some = v.optional(v.unknown());
const run = fields({ scores: listOf(some, 0, 100), loss: some });
const released = fields({
	...v.omit(storedSchema, ['model', 'results']).entries,
	key: v.string('must be text'),
	numbers: fields({
		before: some,
		after: some,
		random: some,
		effects: some,
		others: v.optional(listOf(run, 1, 3))
	})
});

function recordingOf(
	scene: Scene,
	{ key, numbers, ...source }: v.InferOutput<typeof released>
): Scene['stored'] {
	const { draft, seed } = scene;
	const control = randomHeads(scene, source.shape);
	const inputs = [sweepOf(scene), draft.interventions, seed, control];
	const controls = [othersExperiment(draft).cases, NEUTRAL_TEXTS];
	// The key named all that the numbers depend on. With another, they answer requests that are not known: the
	// file has no prompts, and numbers for an earlier swap's text must not stand under today's.
	if (key !== hashOf(JSON.stringify([inputs, controls])).slice(0, 32)) return undefined;

	const results: Recording['results'] = {};
	const file = <N extends ProbeName>(name: N, request: RequestOf<N> | undefined, result: unknown): void => {
		if (request && result !== undefined) results[resultKey(name, request)] = result;
	};
	const { before, after, random, effects, others } = numbers;
	file('score', pairOf(scene, []), [before]);
	file('score', pairOf(scene, draft.interventions), [after]);
	file('score', control && pairOf(scene, control), random && [random]);
	file('sweep', { experiment: sweepOf(scene) }, effects && { effects, progress: 1 });
	heldOutRequests(scene, source.shape).forEach(({ survey, loss }, i) => {
		const outcomes = others?.[i]?.scores.map((scores) => (scores ? { scores } : { problem: '' }));
		file('survey', survey, outcomes);
		file('corpusLoss', loss, others?.[i]?.loss);
	});
	return { ...source, model: draft.model, results };
}

/** Version 1 checked every case on the chest-pain patients, and a scene's numbers and notes are about those. */
function withReleasedOthers(draft: Draft): Draft {
	const pinned = { ...draft, topic: 'chest-pain' };
	return digest(othersExperiment(draft)) === digest(othersExperiment(pinned)) ? draft : pinned;
}

const releasedScene = fields({ ...sceneSchema.entries, stored: released });

/** A scene that does not fit stays as it is, so that the talk's schema can say what is wrong with it. */
function migrateTalk(talk: { scenes: unknown[] }): unknown {
	const scenes = talk.scenes.map((input) => {
		const { success, output } = v.safeParse(releasedScene, input);
		if (!success) return input;
		const { stored, draft, ...rest } = output;
		const scene = { ...rest, draft: withReleasedOthers(draft) };
		return { ...scene, stored: recordingOf(scene, stored) };
	});
	return { ...talk, scenes };
}

export const TALK: Format<Story> = { ...STORY, kind: 'talk', version: 2, migrations: { 1: migrateTalk } };
