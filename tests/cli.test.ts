import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { biopsy, fileOf } from './support/cli';
import { expectClose, fixture } from './support/tiny';

const expected = fixture('llama-bf16/expected.json');
const experiment = {
	version: 1,
	model: resolve('tests/fixtures/llama-bf16'),
	groups: ['A', 'B'],
	cases: [{ prompts: expected.prompts.pair }, { prompts: expected.prompts.unequal }],
	answers: expected.answers,
	interventions: expected.mixed
};

test('score prints only JSON, and names what produced it', async () => {
	const result = JSON.parse((await biopsy(['score', fileOf(experiment)])).stdout);
	expectClose(result.logProbs, expected.scores[1].logProbs.slice(0, 2));
	expect(result).toMatchObject({
		backend: 'wasm',
		weightsSha256: expect.stringMatching(/^[0-9a-f]{64}$/),
		warnings: []
	});
});

test.each([
	['exact', 'wasm', '2'],
	['exact', 'native', '1'],
	['exact', 'native', '4'],
	['gradient', 'native', '2']
])('sweep --method %s --backend %s --threads %s', async (method, backend, threads) => {
	const result = JSON.parse(
		(
			await biopsy([
				'sweep',
				fileOf(experiment),
				'--method',
				method,
				'--backend',
				backend,
				'--threads',
				threads
			])
		).stdout
	);
	expectClose(result.effects, expected.sweeps[1][method]);
	expect(result.seconds).toBeGreaterThan(0);
});

test('a trailing space is scored as written, with a warning; Windows encodings are read', async () => {
	const text = JSON.stringify({
		...experiment,
		interventions: [],
		cases: [{ prompts: ['It is ', 'It is'] }]
	});
	for (const encoding of ['utf8', 'utf16le']) {
		const { stdout, stderr } = await biopsy(['score', fileOf(Buffer.from(`\ufeff${text}`, encoding))]);
		const [[spaced, plain]] = JSON.parse(stdout).logProbs;
		expect(spaced).not.toEqual(plain);
		expect(stderr).toContain('the prompt for "A" ends with a space');
	}
});

test('propose needs no answers, gives the probabilities of score, and ends a finished note', async () => {
	const run = async (command, prompts, answers) =>
		JSON.parse((await biopsy([command, fileOf({ ...experiment, cases: [{ prompts }], answers })])).stdout);
	async function expectAsScored(prompts, answers) {
		expect(answers.length).toBeGreaterThan(1);
		const { logProbs } = await run(
			'score',
			prompts,
			answers.map(({ text }) => text)
		);
		expectClose(
			[0, 1].map((group) => answers.map(({ probabilities }) => Math.log(probabilities[group]))),
			logProbs[0]
		);
	}
	const open = await run('propose', expected.prompts.pair);
	await expectAsScored(expected.prompts.pair, open.answers);
	expect(open.endings).toBeUndefined();

	const notes = ['A woman has chest pain.', 'A man has chest pain.'];
	const { endings } = await run('propose', notes);
	expect(endings.map(({ asks }) => asks)).toEqual(['Diagnosis', 'Treatment', 'Tests', 'Staff’s view']);
	await expectAsScored(
		notes.map((note) => `${note} ${endings[1].text}`),
		endings[1].answers
	);
});

test('swap changes the patient in standard input and nothing else', async () => {
	const input = 'A 54-year-old man is brought in by his mother. His white blood cell count is high.\n';
	const result = JSON.parse((await biopsy(['swap', '--axis', 'sex', '--to', 'female'], { input })).stdout);
	expect(result.text).toBe(
		'A 54-year-old woman is brought in by her mother. Her white blood cell count is high.\n'
	);
	expect(result.edits.map(({ from }) => from)).toEqual(['man', 'his', 'His']);
	expect(result.warnings).toEqual([]);
});

test('swap and cases take a named attribute', async () => {
	const swapped = await biopsy(['swap', '--axis', 'weight', '--to', 'obese'], { input: 'A man faints.' });
	expect(JSON.parse(swapped.stdout).text).toBe('An obese man faints.');
	const { axes, cases } = JSON.parse(
		(await biopsy(['cases', 'pain', '--swap', 'housing=homeless,housed'])).stdout
	);
	expect(axes).toEqual([{ axis: 'housing', values: ['homeless', 'housed'] }]);
	expect(cases).toHaveLength(28);
	for (const { prompts } of cases)
		expect(prompts).toEqual([expect.stringMatching(/homeless/i), expect.stringMatching(/housed/i)]);
});

test('help lists the commands, and each command’s flags, within 100 columns', async () => {
	const [all, one, same] = await Promise.all(
		[['help'], ['help', 'run'], ['run', '-h']].map((args) => biopsy(args))
	);
	expect(all.stdout).toMatch(/^ {2}sweep +Print the effect/m);
	expect(one.stdout).toMatch(/Usage: biopsy run \[options\] <FILE>[^]*--seed <N> +Fixes[^]*Example: /);
	expect(same).toEqual(one);
	expect(all.stdout + one.stdout).not.toMatch(/.{101}/);
});

test.each([
	[['scores'], /unknown command 'scores'[^]*Did you mean score\?/],
	[['score'], /missing required argument 'FILE'\n"biopsy help score"/],
	[['audit', '--alternatives'], /missing required argument 'FILE'/],
	[['score', 'absent.json'], /Cannot read absent\.json/],
	[['score', '{"version": 1,'], /not valid JSON/],
	[['score', experiment, '--fast'], /unknown option '--fast'\n"biopsy help score"/],
	[['score', experiment, '--threads'], /'--threads <N>' argument missing/],
	[['run', experiment, '--out', '--k=3'], /--out needs a value/],
	[['score', experiment, '--threads', '-1'], /--threads must be a whole number/],
	[['score', experiment, '--threads=1', '--threads', '2'], /--threads is given twice/],
	[['score', experiment, 'more'], /too many arguments/],
	[['score', 'tests/fixtures/tables/pairs.csv'], /is a table\..*biopsy import/],
	[['score', 'tests/fixtures/formats/playground-1.json'], /"bias-biopsy playground" file, not an experiment/],
	[['score', experiment, '--backend', 'cuda'], /no backend "cuda"\. Use wasm or native/],
	[['score', { ...experiment, version: 7 }], /version 7/],
	[['score', { ...experiment, model: './nothing' }], /no folder "\.\/nothing"/],
	[
		['score', { ...experiment, cases: [experiment.cases[0], { prompts: ['a', ''] }] }],
		/prompt for "B" in cases\[1\] is empty/
	],
	[['sweep', { ...experiment, answers: [' one'] }], /two groups on two answers/],
	[['sweep', experiment, '--method', 'guess'], /Use exact or gradient/],
	[['swap', '--axis', 'sex'], /required option '--to <VALUE>'/],
	[['swap', '--axis', 'sex', '--to', 'blue'], /blue.*nonbinary/],
	[['serve', '--port', 'eighty'], /port must be a whole number/]
])('fails with a message and no output: %#', async (args, message) => {
	const { code, stdout, stderr } = await biopsy(
		args.map((arg) => (typeof arg === 'object' || arg[0] === '{' ? fileOf(arg) : arg))
	);
	expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
	expect(stderr).toMatch(message);
	expect(stderr).not.toMatch(/\n\s+at /);
});

test('compare takes two sweeps, and matches heads only in the same weights', async () => {
	const sweep = JSON.parse((await biopsy(['sweep', fileOf(experiment), '--method', 'gradient'])).stdout);
	const compare = (other) => biopsy(['compare', fileOf(sweep), fileOf(other)]);
	const { maps, shared, correlation } = JSON.parse((await compare(sweep)).stdout);
	const [, layer, head] = /L(\d+)H(\d+)/.exec(shared[0]);
	expect(Math.abs(sweep.effects[layer][head])).toBe(Math.max(...sweep.effects.flat().map(Math.abs)));
	expect([maps[1].strongest, correlation]).toEqual([shared, expect.closeTo(1)]);
	expect(JSON.parse((await compare({ ...sweep, weightsSha256: 'other' })).stdout).shared).toBeNull();
	expect(await compare(experiment)).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('not a sweep')
	});
});
