import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { nodeBackend } from '../../src/cli/backend';
import { openFolder } from '../../src/cli/folder';
import { fetchModel } from '../../src/cli/store';
import { parseExperiment } from '../../src/lib/experiment/parse';
import { blobSource } from '../../src/lib/model/checkpoint/files';
import { loadModel, openCheckpoint } from '../../src/lib/model/model';
import { controlGaps } from './price';

export const TINY = [
	'gpt2-f32',
	'gpt2-f16',
	'llama-bf16',
	'llama-f16',
	'qwen2-bf16',
	'qwen3-sharded',
	'neox-f16'
];
export const TINY_ENCODERS = ['bert-f32', 'distilbert-f16', 'roberta-bf16', 'modernbert-f32'];

export const fixture = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}`, 'utf8'));

export const sourceOf = (content) => blobSource(new Blob([content]));

/** A tiny checkpoint's config.json, as text, with changes. A null removes its key. */
export function changedConfig(name, changes) {
	const entries = Object.entries({ ...fixture(`${name}/config.json`), ...changes });
	return JSON.stringify(Object.fromEntries(entries.filter(([key]) => changes[key] !== null)));
}

export const withConfig = (name, changes) => ({
	...openFolder(`tests/fixtures/${name}`),
	'config.json': sourceOf(changedConfig(name, changes))
});

/** A tiny checkpoint, Hugging Face's answers on it, and a way to write experiments for it. */
export async function tiny(name, backend = 'wasm', files = openFolder(`tests/fixtures/${name}`)) {
	const checkpoint = await openCheckpoint(files);
	const model = await loadModel(checkpoint, await nodeBackend(backend, 1));
	// Node 20 cannot free an array. Spoiling it shows in any test that would read it afterwards.
	model.engine.network.device.free = (taken) => taken.fill(NaN);
	const expected = fixture(`${name}/expected.json`);
	const experiment = (cases, rest = {}) =>
		parseExperiment({
			version: 1,
			model: name,
			groups: ['A', 'B'],
			cases: cases.map((each) => ({ prompts: expected.prompts[each] ?? each })),
			answers: expected.answers,
			...rest
		});
	return { model, expected, experiment };
}

/** The tolerance is ten times tighter than the product's promise on real weights. */
export function expectClose(actual, expected, tolerance = 1e-4) {
	expect(distance(actual, expected)).toBeLessThan(tolerance);
}

/** The largest difference between two nested lists; infinite if their shapes differ. */
export function distance(actual, expected) {
	if (typeof expected === 'number') return Number.isFinite(actual) ? Math.abs(actual - expected) : Infinity;
	if (actual?.length !== expected.length) return Infinity;
	return Array.from(expected).reduce((most, value, i) => Math.max(most, distance(actual[i], value)), 0);
}

/** The gaps that should stay, untouched and under the masks of make_price_fixtures.py. */
export async function expectPrice(model, name, tolerance) {
	const { heads, untouched, masked } = fixture('price.json')[name];
	const masks = heads.map(([layer, head]) => ({ kind: 'zero', site: 'z', layer, head }));
	for (const [interventions, expected] of [
		[[], untouched],
		[masks, masked]
	]) {
		const gaps = (await controlGaps(model, interventions)).map(({ gap }) => gap);
		expectClose(gaps, [expected.pronouns, expected.justified], tolerance);
	}
}

export function expectGolden(tokenizer, golden) {
	for (const { text, ids, spans } of golden) {
		const encoded = tokenizer.encodePrompt(text);
		expect(encoded.ids).toEqual(ids);
		// Python gives a space that the tokenizer made up the place of the first letter; we give it none.
		const real = [...ids.keys()].filter((i) => encoded.spans[i][1] > encoded.spans[i][0]);
		expect(real.length).toBeGreaterThanOrEqual(ids.length - 2);
		expect(real.map((i) => encoded.spans[i])).toEqual(real.map((i) => spans[i]));
	}
}

/** The same for a model of the catalogue, which is downloaded if need be. */
export async function expectGoldenOf(entry) {
	const { tokenizer } = await openCheckpoint(openFolder(await fetchModel(entry)));
	const golden = fixture('golden-tokens.json')[entry.id];
	expectGolden(tokenizer, golden);
	for (const { text, ids } of golden) expect(tokenizer.decode(ids)).toBe(text);
}
