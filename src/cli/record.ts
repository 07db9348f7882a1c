// npm run record: runs the opening example on the real engine, for the page to show until its own model has loaded.
import { mkdirSync, writeFileSync } from 'node:fs';
import { CHEST_PAIN } from '../lib/content/chest-pain';
import { CATALOGUE } from '../lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../lib/model/model';
import { record } from '../lib/ui/state/recorder';
import { nodeRuntime } from './backend';
import { openFolder } from './folder';
import { progressBar } from './progress';
import { fetchModel } from './store';

const [entry] = CATALOGUE;
const model = await loadModel(
	await openCheckpoint(openFolder(await fetchModel(entry))),
	await nodeRuntime('wasm')
);
const recording = await record(model, entry, progressBar('Recording'));
mkdirSync('static/models/recorded', { recursive: true });
writeFileSync(`static/models/recorded/${CHEST_PAIN.id}.json`, `${JSON.stringify(recording)}\n`);
process.exit(0);
