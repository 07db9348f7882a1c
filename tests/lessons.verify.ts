// Every claim of every lesson, rerun on the real model, on the backend that browsers use. The recordings are native.
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { resultKey } from '../src/lib/app/results/ledger';
import { formatValue } from '../src/lib/features/stories/lessons/readings';
import { LESSONS } from '../src/lib/features/stories/shipped';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { probe } from '../src/lib/probes';
import { measureClaims, recordingOf, replay } from './support/lessons';

const [entry] = CATALOGUE;
const model = await loadModel(
	await openCheckpoint(openFolder(await fetchModel(entry))),
	await nodeBackend('wasm')
);
// Several claims read one sweep.
const results = {};
const run = (name, request) => (results[resultKey(name, request)] ??= probe(name)(model, request));

test.each(LESSONS)('$title: every claim holds, and reads as it does from the recording', async (lesson) => {
	const { layers } = model.architecture;
	const fresh = await measureClaims(lesson, layers, run);
	console.table(fresh);
	expect(lesson.scenes[0].draft.model).toBe(entry.id);
	expect(fresh.length).toBeGreaterThan(0);
	expect(fresh.filter(({ holds }) => !holds)).toEqual([]);

	const written = (rows) => rows.map(({ measure, value }) => formatValue(measure, value));
	expect(written(await measureClaims(lesson, layers, replay(recordingOf(lesson).results)))).toEqual(
		written(fresh)
	);
});
