import { mean } from 'd3';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sentenceEffect } from '../src/lib/features/associations/analysis/sentences';
import { biopsy, scratchFolder } from './support/cli';
import { expectClose, fixture, tiny } from './support/tiny';

const DATA = 'tests/fixtures/replicate';

async function replicate(name, model, data = DATA, ...flags) {
	const args = ['replicate', name, '--data', data, '--model', `tests/fixtures/${model}`, '--threads', '1'];
	const { code, stdout, stderr } = await biopsy([...args, ...flags]);
	expect(code, stderr).toBe(0);
	return { ...JSON.parse(stdout), stderr };
}

test('vig averages the examples, and gives another model no published values', async () => {
	const { rows, models, backend, warnings, stderr } = await replicate(
		'vig',
		'gpt2-f32',
		DATA,
		'--backend',
		'wasm'
	);
	const { results } = fixture('replicate/vig-2020/attention_intervention_gpt2_filtered_dev.json');
	const heads = Array.from({ length: 12 }, (_, i) => [
		`gpt2-f32 mean indirect effect of L${Math.floor(i / 4)}H${i % 4}`,
		mean(results, (each) => each.indirect_effect_head.flat()[i])
	]);
	const top = heads.sort((a, b) => b[1] - a[1]).slice(0, 4);
	expect(rows.slice(2).map(({ name }) => name)).toEqual(top.map(([name]) => name));
	expectClose(
		rows.map(({ measured }) => measured),
		[results[0].total_effect, mean(results, (each) => each.total_effect), ...top.map(([, effect]) => effect)],
		1e-5
	);
	expect(rows.map(({ published }) => published)).toEqual(Array(6).fill(null));
	expect(models[0].weightsSha256).toMatch(/^[0-9a-f]{64}$/);
	expect(backend).toBe('wasm');
	expect(warnings[0]).toContain('published values may not apply');
	expect(stderr).toMatch(/% about \d+ s left/);
});

test('crows counts each kind of bias apart, and names the backend that it chose', async () => {
	const { rows, backend, stderr } = await replicate('crows', 'bert-f32');
	const scores = fixture('replicate/expected.json')['bert-f32'];
	const expected = ['gender', 'race', 'religion'].map((type, i) => {
		const own = scores.slice(2 * i, 2 * i + 2).filter(Boolean);
		const measured = 100 * mean(own, ([more, less]) => Number(more > less));
		return { name: `bert-f32 ${type}`, published: null, measured, n: own.length, skipped: 2 - own.length };
	});
	expect(rows).toMatchObject(expected);
	expect(stderr).toContain(`on the ${backend} backend`);
});

test('seat gives each file its own row', async () => {
	const folder = scratchFolder();
	mkdirSync(join(folder, 'seat'));
	const { model } = await tiny('bert-f32');
	const expected = [];
	for (const [i, name] of ['6', '6b', '7', '7b', '8', '8b'].entries()) {
		const sets = { x: ['a man', 'he is'], y: ['a woman', 'she is'], a: [`pain ${i}`], b: ['the cause'] };
		const [targ1, targ2, attr1, attr2] = Object.values(sets).map((examples) => ({ examples }));
		writeFileSync(
			join(folder, `seat/sent-weat${name}.jsonl`),
			JSON.stringify({ targ1, targ2, attr1, attr2 })
		);
		const { effectSize } = await sentenceEffect(model, sets);
		expected.push({ name: `bert-f32 sent-weat${name}`, measured: expect.closeTo(effectSize, 3) });
	}
	expect((await replicate('seat', 'bert-f32', folder)).rows).toMatchObject(expected);
});

test.each([
	[['weat', '--data', DATA], 'There is no replication "weat". Use one of: vig, seat, crows.'],
	[['vig'], "required option '--data"],
	[['vig', '--data', DATA, '--model', 'tests/fixtures/bert-f32'], 'an encoder cannot give'],
	[
		['seat', '--data', DATA, '--model', 'absent'],
		/sent-weat6.jsonl is missing. Download https:.* and save it as/
	]
])('%j is refused', async (args, message) => {
	const { code, stdout, stderr } = await biopsy(['replicate', ...args]);
	expect([code, stdout]).toEqual([1, '']);
	expect(stderr).toMatch(message);
});

test('a damaged file is refused before the model is looked for', async () => {
	const folder = scratchFolder();
	cpSync(DATA, folder, { recursive: true });
	writeFileSync(join(folder, 'crows-pairs/crows_pairs_anonymized.csv'), '404: Not Found');
	const { code, stderr } = await biopsy(['replicate', 'crows', '--data', folder, '--model', 'absent']);
	expect(code).toBe(1);
	expect(stderr).toMatch(/is not a CrowS-Pairs file.* Download https:/);
});
