// No command runs these two analyses, so this shows that a definition needs nothing of a page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { ASSOCIATIONS_ANALYSIS } from '$lib/features/associations/definition';
import { PICTURE_ANALYSIS } from '$lib/features/picture/definition';
import { scratchFolder } from '../../tests/support/cli';
import { CommandHost } from './host';
import { openFile } from './open';

const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
afterAll(() => stderr.mockRestore());

async function opened(name) {
	const out = scratchFolder();
	const [file, model] = [join(out, 'experiment.json'), resolve('tests/fixtures', name)];
	const cases = [{ prompts: ['[MASK]'], answers: ['.'] }];
	writeFileSync(file, JSON.stringify({ version: 1, model, groups: ['any'], cases }));
	return [await openFile(file, { threads: '1' }), out];
}

test('the picture’s definition gives its files, and a second host resumes without the model', async () => {
	const [model, out] = await opened('llama-bf16');
	const few = { scales: [5], windows: [1], samples: 2, tokens: 2, readings: 1, readingTokens: 4 };
	const settings = { ...PICTURE_ANALYSIS.defaults.settings, ...few };
	const host = new CommandHost(PICTURE_ANALYSIS, model, out);
	await host.finish(settings, 'map');
	const files = host.filesOf(await host.finish(settings, 'flips'));
	expect(JSON.parse(files['picture.json'])).toMatchObject({
		format: 'bias-biopsy picture',
		model: { weightsSha256: model.provenance.weightsSha256 },
		backends: ['wasm'],
		complete: ['search', 'map', 'flips']
	});
	expect(Object.keys(files).filter((name) => name.endsWith('.svg'))).toEqual(
		['layer-search', 'localization-map', 'flip-rates'].map((name) => `${name}.svg`)
	);
	expect(files['flip-rates.svg']).toContain('llama-bf16');

	const journal = readFileSync(join(out, 'progress.jsonl'), 'utf8');
	const again = new CommandHost(PICTURE_ANALYSIS, model, out);
	expect(again.filesOf(await again.finish(settings, 'flips'))).toEqual(files);
	expect([again.loaded, readFileSync(join(out, 'progress.jsonl'), 'utf8')]).toEqual([undefined, journal]);
	await expect(again.finish({ ...settings, riskNotes: '' }, 'downstream')).rejects.toThrow(/note/);
});

test('the association test’s definition gives its files', async () => {
	const [model] = await opened('bert-f32');
	const host = new CommandHost(ASSOCIATIONS_ANALYSIS, model);
	const { defaults, inputOf } = ASSOCIATIONS_ANALYSIS;
	const outcome = await host.finish(inputOf(defaults), 'measure');
	const files = host.filesOf(outcome);
	const { results, sentences } = JSON.parse(files['associations.json']);
	expect(results.effect.x).toHaveLength(sentences.x.length);
	expect(files['sentences.csv']).toContain(sentences.x[0]);
	expect(Object.keys(files)).toContain('association.svg');
});
