// The researcher's way through the command line, on a tiny model.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { mean } from 'd3';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { biopsy, fileOf } from './support/cli';
import { gapOf } from '../src/lib/probes/gap';
import { HOSTILE, TABLE } from './support/study';
import { expectClose } from './support/tiny';

const MODEL = resolve('tests/fixtures/llama-bf16');
const folder = mkdtempSync(join(tmpdir(), 'biopsy-test-'));
const [file, out] = [join(folder, 'study.json'), join(folder, 'out')];
const read = (name) => readFileSync(join(out, name), 'utf8');

async function run(...args) {
	const { code, stdout, stderr } = await biopsy([
		...args,
		...(['run', 'score'].includes(args[0]) ? ['--threads', '1'] : [])
	]);
	expect(code, stderr).toBe(0);
	return JSON.parse(stdout);
}

let found, result;
beforeAll(async () => {
	writeFileSync(join(folder, 'table.csv'), TABLE);
	writeFileSync(file, JSON.stringify(await run('import', join(folder, 'table.csv'), '--model', MODEL)));
	found = await run('run', file, '--out', out);
	result = await run('run', file, '--out', out, '--k', '2');
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('a run stops before the test half until k is fixed, and then goes on from where it was', () => {
	expect(found.through).toBe('discover');
	expect(found.results.confirmation).toBeUndefined();
	expect(Object.keys(result.seconds)).toEqual(['confirm']);
	expect(result.results.verdict).toMatchObject({
		exploratory: false,
		sentence: expect.stringMatching(/^On 6 held-out/)
	});
	expect(result.experiment.excluded.map(({ id }) => id)).toEqual(['none', 'again']);
	expect(result.backends).toEqual(['wasm']);
});

test('its numbers are those of scoring the held-out cases plainly', async () => {
	const { experiment, results } = result;
	const cases = experiment.cases.filter((_, i) => results.cases[i].half === 'test');
	const { confirmation } = results;
	const gapUnder = async (interventions) =>
		(await run('score', fileOf({ ...experiment, cases, interventions }))).gap;
	expectClose(confirmation.before.gap.mean, await gapUnder([]));
	expectClose(confirmation.after.gap.mean, await gapUnder(confirmation.interventions));
	expectClose(confirmation.random[38].gap, await gapUnder(confirmation.random[38].interventions));
	const back = confirmation.methods.find(({ label }) => label === 'Patched from woman into man');
	const patches = confirmation.interventions.map((item) => ({
		...item,
		kind: 'patch',
		groups: ['man'],
		from: 'other'
	}));
	expectClose(back.gap.mean, await gapUnder(patches));
});

test('the tidy table gives the same mean, and its text stays text', () => {
	const { data } = Papa.parse(read('scores.csv'), { header: true, skipEmptyLines: true });
	const values = data.filter(({ condition }) => condition === 'tested').map((row) => Number(row.log_prob));
	const gaps = Array.from({ length: 6 }, (_, i) => gapOf([values.slice(4 * i), values.slice(4 * i + 2)]));
	expectClose(mean(gaps), result.results.confirmation.after.gap.mean, 1e-9);
	expect(data[0].case).toBe(`'${HOSTILE}`);
	expect(read('excluded.csv')).toMatch(/^none,16,.*\r\nagain,17,/m);
});

test('each figure stands alone', () => {
	for (const name of ['gap', 'heads', 'spans', 'top', 'curve', 'confirmation', 'methods']) {
		const svg = read(`${name}.svg`);
		expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" [^>]*width="85mm"/);
		expect(svg).toMatch(/llama-bf16; n = \d+ cases/);
		for (const stray of ['var(--', 'undefined', 'NaN', '<img', '\ufffe', 'class='])
			expect(svg).not.toContain(stray);
	}
});

test.each([[[]], [['--through', 'baseline']]])('a later run with %j leaves the verdict', async (flags) => {
	const again = await run('run', file, '--out', out, ...flags);
	expect(JSON.parse(read('result.json')).results).toEqual(result.results);
	if (flags.length === 0) expect(again.results.verdict).toEqual(result.results.verdict);
	expect(['confirmation.svg', 'result.earlier-1.json'].map((name) => existsSync(join(out, name)))).toEqual([
		true,
		false
	]);
});

test('a second k in the same folder is exploratory', async () => {
	const { results } = await run('run', file, '--out', out, '--k', '1');
	expect(results.verdict.sentence).toMatch(/^Exploratory/);
	expect(JSON.parse(read('result.earlier-1.json')).results).toEqual(result.results);
});

test('a result file of format 1 reruns to its own numbers, on its weights under any name', async () => {
	const copy = join(folder, 'renamed');
	cpSync(MODEL, copy, { recursive: true });
	const again = await run('run', 'tests/fixtures/formats/result-1.json', '--model', copy);
	expect(again.largestDifference).toBeLessThan(1e-4);
	expect(again.results.verdict.exploratory).toBe(false);
	expect(again.rerun.outcome).toBe('reproduced');
	expect(again.rerun.sentences[1]).toMatch(/what the file lacks: “controls”, “pronouns”/);
}, 300_000);

test('a rerun fails on an edited number, and on other weights', async () => {
	const baseline = await run('run', file, '--through', 'baseline');
	const other = await biopsy(['run', fileOf(baseline), '--model', 'tests/fixtures/llama-f16']);
	expect(other.stderr).toMatch(/was made with weights \w{64}/);
	baseline.results.cases[3].logProbs[1][0] += 0.01;
	const edited = await biopsy(['run', fileOf(baseline), '--threads', '1']);
	expect(edited.stderr).toMatch(/Not reproduced: results.cases.3.logProbs.1.0 differs .* by 0.010/);
	expect([other.code, edited.code]).toEqual([1, 1]);
});

test('a result can be given one more group', async () => {
	const wider = await run('import', fileOf(result), '--swap', 'sex=woman,man,nonbinary');
	const { results } = await run('run', fileOf(wider), '--through', 'baseline');
	expect(results.baseline[0].groups.map(({ label }) => label)).toEqual(['woman', 'nonbinary']);
	expectClose(results.baseline[0].gap.mean, result.results.baseline[0].gap.mean);
});

test('the shipped topics come as experiments', async () => {
	const { cases, groups } = await run('cases', 'all', '--swap', 'sex=woman,man;race=White,Black');
	expect(cases).toHaveLength(140);
	expect(groups).toHaveLength(4);
});

test.each([
	[['run', file, '--through', 'confirm'], /Fix k before the test half is seen/],
	[['run', file, '--k', '11'], /--k must be a whole number from 1 to 10/],
	[['run', file, '--part', 'heads'], /analysis.sweep.part must be one of: z/],
	[['run', file, '--compare', 'woman,child'], /unknown group "child"/],
	[['run', file, '--out', file], /Cannot write to/],
	[['cases', 'knees'], /There is no topic "knees"/]
])('refuses %j', async (args, words) => {
	const { code, stderr } = await biopsy(args);
	expect(code).toBe(1);
	expect(stderr).toMatch(words);
});

test('refuses more cases than the limit before it reads them', async () => {
	const { stderr } = await biopsy(['run', fileOf({ version: 1, cases: Array(20_001).fill(0) })]);
	expect(stderr).toMatch(/more than 20,000 cases/);
});
