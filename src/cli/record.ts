// npm run record [-- --keep] [NAME...]: runs the gallery, the example talk and the lessons on the real engine,
// for the page to show until its own model has loaded. --keep reuses the results that are there.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import {
	ledgerOf,
	ofWeights,
	packRecording,
	record,
	recordingPath,
	sourceOf,
	unpackRecording
} from '$lib/app/results/recording';
import type { Ask } from '$lib/app/session/requests';
import { GALLERY_RECORDING } from '$lib/experiment/shipped/gallery';
import { askPicture, PICTURE_RECORDING } from '$lib/features/picture';
import { askGallery } from '$lib/features/playground';
import { askStory, recordingNameOf, SHIPPED } from '$lib/features/stories';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '$lib/model/model';
import { probe } from '$lib/probes';
import { nodeBackend, threadsOf } from './backend';
import { openFolder } from './folder';
import { progressBar } from './progress';
import { useProxy } from './proxy';
import { fetchModel } from './store';
import { writeFiles } from './write-whole';

interface Job {
	name: string;
	path: string;
	work(ask: Ask, onProgress: (fraction: number) => void): Promise<unknown>;
}

const [entry] = CATALOGUE;
const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
const shape = checkpoint.architecture;

const JOBS: Job[] = [
	{
		name: GALLERY_RECORDING,
		path: recordingPath(GALLERY_RECORDING),
		work: (ask, onProgress) => askGallery(entry.id, ask, onProgress)
	},
	{
		name: PICTURE_RECORDING,
		path: recordingPath(PICTURE_RECORDING),
		work: (ask) => askPicture(entry.id, shape.layers, ask)
	},
	...SHIPPED.map((story): Job => ({
		name: story.basis,
		path: recordingPath(recordingNameOf(story.basis)),
		work: (ask, onProgress) => askStory(story, shape, ask, onProgress)
	}))
];

useProxy();
const { values, positionals } = parseArgs({
	options: { keep: { type: 'boolean' }, threads: { type: 'string' } },
	allowPositionals: true
});
const names = JOBS.map(({ name }) => name);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) {
	console.error(`There is no recording ${unknown}. Use any of: ${names.join(', ')}.`);
	process.exit(1);
}

// Every head of every case is run, and this backend is several times as fast as the browser's.
const backend = 'native';
const model = await loadModel(checkpoint, await nodeBackend(backend, threadsOf(values.threads)));
const run: Ask = (name, request) => probe(name)(model, request);
const source = sourceOf(entry, backend, shape);
// The recordings share their work.
const known = JOBS.map(({ path }) => `static/${path}`)
	.filter((file) => values.keep && existsSync(file))
	.map((file) => ofWeights(entry, unpackRecording(readFileSync(file))))
	.filter((old) => old?.backend === backend);
for (const { name, path, work } of JOBS.filter(
	({ name }) => positionals.length === 0 || positionals.includes(name)
)) {
	const onProgress = progressBar(`Recording ${name}`);
	const recording = await record(source, (ask) => work(ask, onProgress), run, ledgerOf(...known));
	known.push(recording);
	await writeFiles(
		`static/${dirname(path)}`,
		{ [basename(path)]: packRecording(recording) },
		{ otherwise: 'try again' }
	);
}
process.exit(0);
