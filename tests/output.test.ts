// What the commands may overwrite, and what a full disk leaves.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { codeHash } from '../scripts/code-hash.js';
import { programOf } from '../src/cli/program';
import { auditCommand } from '../src/cli/commands/audit';
import { writeFiles } from '../src/cli/write-whole';
import { optionsScript } from '../src/lib/app/python/script';
import { biopsy, fileOf, scratchFolder } from './support/cli';

const experiment = {
	version: 1,
	model: resolve('tests/fixtures/llama-bf16'),
	groups: ['woman', 'man'],
	cases: [{ prompts: ['A woman has', 'A man has'] }],
	answers: [' fever', ' pain']
};
const contents = (folder) =>
	Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
const runArgs = (file, out) => ['run', file, '--through', 'baseline', '--out', out, '--threads', '1'];

/** No file may grow beyond that many blocks, which fails a write halfway as a full disk does. */
const onFullDisk = (blocks, args, redirect = '') =>
	spawnSync(
		'sh',
		['-c', `ulimit -f ${blocks}; exec "$0" dist/biopsy.js "$@" ${redirect}`, process.execPath, ...args],
		{
			encoding: 'utf8'
		}
	);

async function expectRefusal(args, out, words) {
	const before = contents(out);
	const { code, stderr } = await biopsy(args);
	expect([code, stderr]).toEqual([1, expect.stringMatching(words)]);
	expect(contents(out)).toEqual(before);
}

test('run replaces neither another study, nor its input, nor an edited file, and a full disk spoils nothing', async () => {
	const [file, out] = [fileOf(experiment), scratchFolder()];
	expect((await biopsy(runArgs(file, out))).code).toBe(0);
	const cases = [{ prompts: ['The woman had', 'The man had'] }];
	await expectRefusal(runArgs(fileOf({ ...experiment, cases }), out), out, /another study, with other cases/);
	const model = ['--model', 'tests/fixtures/qwen2-bf16'];
	await expectRefusal([...runArgs(file, out), ...model], out, /another study, with other weights/);
	await expectRefusal([...runArgs(join(out, 'result.json'), out), '--seed', '1'], out, /its own input/);

	const before = contents(out);
	const { status, stderr } = onFullDisk(8, runArgs(file, out));
	expect([status, stderr]).toEqual([1, expect.stringMatching(/Cannot write to .*Free some space.*\n$/)]);
	expect(contents(out)).toEqual(before);

	writeFileSync(join(out, 'gap.svg'), '<svg>edited</svg>');
	await expectRefusal(runArgs(file, out), out, /gap.svg, which .* was edited since/);
	writeFileSync(join(out, 'runs.json'), '');
	await expectRefusal(runArgs(file, out), out, /Cannot read .*runs.json/);
	rmSync(join(out, 'runs.json'));
	await expectRefusal(runArgs(file, out), out, /Cannot read .*runs.json/);
});

test('a result’s ranking does not pass to other weights, groups or answers', async () => {
	const file = 'tests/fixtures/formats/result-1.json';
	const ranking = async (...args) => {
		const printed = JSON.parse((await biopsy(args)).stdout);
		return (printed.experiment ?? printed).analysis.study.ranking;
	};
	const run = ['run', file, '--through', 'baseline', '--threads', '1'];
	expect(await ranking(...run)).toBe('furthest');
	expect(await ranking(...run, '--model', 'tests/fixtures/qwen2-bf16')).toBeUndefined();
	expect(await ranking('import', file, '--swap', 'sex=woman,man,nonbinary')).toBeUndefined();
});

test.each([
	['scores.csv', (file, out) => runArgs(file, out)],
	['progress.jsonl', (file, out) => runArgs(file, out)],
	['audit.json', (file, out) => ['audit', file, '--out', out]],
	['mine.py', (file, out) => ['export', file, '--to', 'nnsight', '--out', join(out, 'mine.py')]]
])('a user’s own %s stays', async (name, argsOf) => {
	const out = scratchFolder();
	writeFileSync(join(out, name), 'mine');
	await expectRefusal(argsOf(fileOf(experiment), out), out, /did not write/);
});

test('results that other code saved are computed again', async () => {
	const [file, out] = [fileOf(experiment), scratchFolder()];
	const phases = async () => Object.keys(JSON.parse((await biopsy(runArgs(file, out))).stdout).seconds);
	await phases();
	expect(await phases()).toEqual([]);
	writeFileSync(join(out, 'progress.jsonl'), contents(out)['progress.jsonl'].replaceAll(codeHash(), 'other'));
	expect(await phases()).toContain('baseline');
});

test('export keeps the script that it replaces', async () => {
	const out = scratchFolder();
	const args = [
		'export',
		fileOf(experiment),
		'--to',
		'nnsight',
		'--out',
		join(out, 'a.py'),
		'--threads',
		'1'
	];
	await biopsy(args);
	const script = contents(out)['a.py'];
	writeFileSync(join(out, 'a.py'), `${script}# mine\n`);
	await biopsy(args);
	expect(contents(out)).toEqual({
		'a.py': script,
		'a.earlier-1.py': `${script}# mine\n`,
		'biopsy_nnsight.py': optionsScript('nnsight')
	});
});

test('a bundle that does not fit leaves the earlier one, and output that does not fit is a failure', () => {
	const out = scratchFolder();
	for (const name of ['models', '_app']) mkdirSync(join(out, name));
	for (const name of ['.nojekyll', 'models/catalogue.json', '_app/a.js']) writeFileSync(join(out, name), '');
	const before = readdirSync(out, { recursive: true });
	expect(onFullDisk(8, ['bundle', '--out', out]).stderr).toMatch(/Cannot write to/);
	expect(readdirSync(out, { recursive: true })).toEqual(before);

	const { status, stderr } = onFullDisk(1, ['cases', 'all'], `> "${out}/cases.json"`);
	expect([status, stderr]).toEqual([1, expect.stringContaining('The output is cut short')]);
});

test('what a killed write left goes with the next one', async () => {
	const out = scratchFolder();
	const left = join(out, '.biopsy.elsewhere-1-0.part');
	mkdirSync(left);
	utimesSync(left, 0, 0);
	await writeFiles(out, { 'a.txt': 'a' });
	expect(contents(out)).toEqual({ 'a.txt': 'a' });
});

test.each([
	['--alternatives e.json', 'deleted,instructed'],
	['--alternatives e.json --size full', 'deleted,instructed'],
	['e.json --alternatives', 'deleted,instructed'],
	['--alternatives deleted e.json', 'deleted'],
	['e.json --alternatives deleted', 'deleted']
])('audit %s finds its file', async (words, alternatives) => {
	let printed;
	const echo = { ...auditCommand, run: async (...given) => given };
	await programOf([['audit', echo]], async (result) => (printed = result)).parseAsync(
		['audit', ...words.split(' ')],
		{ from: 'user' }
	);
	expect(printed).toMatchObject([['e.json'], { alternatives }]);
});
