// npm run record [-- --keep] [NAME...]: runs the opening example and the lessons on the real engine, for the page to
// show until its own model has loaded. --keep reuses the results that are there, and runs only what is missing.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
	lessonRecordingPath,
	packRecording,
	unpackRecording,
	type Recording
} from '$lib/app/session/recording';
import type { Ask } from '$lib/app/session/requests';
import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
import { askPicture, PICTURE_RECORDING } from '$lib/features/picture';
import { askExample, recordInto } from '$lib/features/playground';
import { askLesson, LESSONS } from '$lib/features/stories';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '$lib/model/model';
import { probe } from '$lib/probes';
import { nodeRuntime, threadsOf } from './backend';
import { openFolder } from './folder';
import { progressBar } from './progress';
import { writeTalk } from './record-talk';
import { fetchModel } from './store';

const { values, positionals } = parseArgs({
	options: { keep: { type: 'boolean' }, threads: { type: 'string' } },
	allowPositionals: true
});
const names = [CHEST_PAIN.id, 'talk', 'picture', ...LESSONS.map(({ basis }) => basis)];
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) {
	console.error(`There is no recording ${unknown}. Use any of: ${names.join(', ')}.`);
	process.exit(1);
}
const wanted = (name: string): boolean => positionals.length === 0 || positionals.includes(name);

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const { architecture } = checkpoint;

/** Gives a function that writes one recording. Recordings on one backend share their work. */
async function recorder(
	backend: string
): Promise<(path: string, fill: (ask: Ask) => Promise<Recording['heads']>) => Promise<void>> {
	const runtime = await nodeRuntime(backend, threadsOf(values.threads));
	const model = await loadModel(checkpoint, runtime);
	const known: Recording['results'] = {};
	return async (path, fill) => {
		const old = values.keep && existsSync(path) ? unpackRecording(readFileSync(path)) : undefined;
		if (old?.revision === entry.revision && old.backend === backend) Object.assign(known, old.results);
		const results: Recording['results'] = {};
		const heads = await fill(recordInto(results, (name, request) => probe(name)(model, request), known));
		Object.assign(known, results);
		const recording = { model: entry.id, revision: entry.revision, backend, architecture, heads, results };
		writeFileSync(path, path.endsWith('.gz') ? packRecording(recording) : `${JSON.stringify(recording)}\n`);
	};
}

mkdirSync('static/models/recorded', { recursive: true });
if (wanted(CHEST_PAIN.id)) {
	const record = await recorder('wasm');
	await record(`static/models/recorded/${CHEST_PAIN.id}.json`, (ask) =>
		askExample(entry.id, ask, progressBar('Recording the opening example'))
	);
}
if (wanted('picture')) {
	const record = await recorder('native');
	await record(`static/${PICTURE_RECORDING}`, (ask) =>
		askPicture(entry.id, architecture.layers, ask).then(() => [])
	);
}
if (wanted('talk')) await writeTalk(await loadModel(checkpoint, await nodeRuntime('wasm')), entry);
const lessons = LESSONS.filter(({ basis }) => wanted(basis));
if (lessons.length > 0) {
	// The lessons need dozens of sweeps, and this backend is several times as fast.
	const record = await recorder('native');
	for (const lesson of lessons) {
		await record(`static/${lessonRecordingPath(lesson.basis)}`, async (ask) => {
			await askLesson(lesson, architecture.layers, ask, progressBar(`Recording “${lesson.title}”`));
			return [];
		});
	}
}
process.exit(0);
