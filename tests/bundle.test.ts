import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { biopsy, scratchFolder } from './support/cli';

const MODELS = 'tests/fixtures/gpt2-f32,tests/fixtures/llama-bf16';

test('bundle replaces only an earlier bundle, and says which hosts it is too large for', async () => {
	const out = scratchFolder();
	const bundle = (...args) => biopsy(['bundle', '--out', out, ...args]);
	const first = JSON.parse((await bundle('--models', MODELS)).stdout);
	expect(first.models).toEqual(['local/gpt2-f32', 'local/llama-bf16']);
	expect(first.warnings).toEqual([expect.stringContaining('Cloudflare')]);
	const catalogue = JSON.parse(readFileSync(join(out, 'models/catalogue.json'), 'utf8'));
	expect(catalogue.slice(0, 2).map(({ id }) => id)).toEqual(first.models);

	const inside = join(out, 'weights/local/gpt2-f32/resolve', catalogue[0].revision);
	expect((await bundle('--models', inside)).stderr).toMatch(/lies in the bundle/);
	expect((await bundle('--models', './no-such-folder')).code).toBe(1);
	expect(existsSync(inside)).toBe(true);

	writeFileSync(join(out, 'CNAME'), 'example.org');
	expect(JSON.parse((await bundle('--webgpu', 'no')).stdout)).toMatchObject({ models: [], warnings: [] });
	expect(['CNAME', 'weights'].map((name) => existsSync(join(out, name)))).toEqual([true, false]);
	const listed = JSON.parse(/\[.*\]/.exec(readFileSync(join(out, 'service-worker.js'), 'utf8'))[0]);
	expect(listed.filter(({ path }) => !existsSync(join(out, path)))).toEqual([]);
	expect(listed.flatMap(({ runtime }) => runtime ?? [])).toEqual([]);

	const other = scratchFolder();
	writeFileSync(join(other, 'thesis.txt'), 'mine');
	expect((await biopsy(['bundle', '--out', other])).stderr).toMatch(/holds something else/);
	expect(readdirSync(other)).toEqual(['thesis.txt']);
});
