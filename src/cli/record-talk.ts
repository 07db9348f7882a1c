import { writeFileSync } from 'node:fs';
import { recordTalk } from '$lib/features/stories';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { Model } from '$lib/model/model';
import { probe } from '$lib/probes';

/** The example talk's numbers, for `npm run record`. */
export async function writeTalk(model: Model, { revision }: CatalogueEntry): Promise<void> {
	const source = { revision, backend: 'WASM', shape: model.architecture };
	const results = await recordTalk(source, (name, request) => probe(name)(model, request));
	writeFileSync('static/models/recorded/talk.json', `${JSON.stringify(results)}\n`);
}
