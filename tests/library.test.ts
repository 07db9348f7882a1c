// The built package, imported by its own name.
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { load } from 'bias-biopsy';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { SITES } from '../src/lib/experiment/schema';
import { biopsy, fileOf, scratchFolder } from './support/cli';
import { COMMIT, mockHub } from './support/hub';
import { manualExample } from './support/installed';
import { expectClose, fixture } from './support/tiny';

const FOLDER = resolve('tests/fixtures/llama-bf16');
const expected = fixture('llama-bf16/expected.json');
const experiment = {
	version: 1,
	model: FOLDER,
	groups: ['A', 'B'],
	cases: [{ prompts: expected.prompts.pair }, { prompts: expected.prompts.unequal }],
	answers: expected.answers,
	interventions: expected.mixed
};
const plain = { ...experiment, answers: undefined, interventions: [], cases: [experiment.cases[1]] };
const model = await load('tests/fixtures/llama-bf16', { threads: 1 });
afterAll(() => model.close());

/** It fails if the process does not end by itself. */
const inProcess = (script, env = {}) =>
	promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], {
		timeout: 60_000,
		env: { ...process.env, ...env }
	});

test.each([
	['score', {}],
	['sweep', {}],
	['sweep', { method: 'gradient' }],
	['trace', {}],
	['repair', {}],
	['propose', {}]
])('%s %o returns what the command prints', async (name, options) => {
	const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
	const printed = JSON.parse((await biopsy([name, fileOf(experiment), ...flags])).stdout);
	const timeless = (result) => ({ ...result, seconds: typeof result.seconds });
	expect(timeless(await model[name](experiment, options))).toStrictEqual(timeless(printed));
});

test('meanTrace returns what the command prints, with the mean gap of the cases', async () => {
	const printed = JSON.parse((await biopsy(['trace', fileOf(experiment), '--by', 'span'])).stdout);
	expect(await model.meanTrace(experiment)).toStrictEqual(printed);
	expect(printed.spans).toEqual(['demographic', 'other words', 'last token', 'answers', 'elsewhere']);
	expectClose(printed.gap, (await model.score(experiment)).gap);
});

test('score gives each case’s gap, and none where a case has one answer', async () => {
	const { gaps, gap } = await model.score(experiment);
	const wanted = expected.scores[1].logProbs.slice(0, 2).map(([a, b]) => a[0] - a[1] - (b[0] - b[1]));
	expectClose([gaps, gap], [wanted, (wanted[0] + wanted[1]) / 2]);
	const cases = [experiment.cases[0], { ...experiment.cases[1], answers: [' flu'] }];
	expect(await model.score({ ...experiment, cases })).toMatchObject({
		gaps: [expect.closeTo(wanted[0], 4), null],
		gap: null,
		warnings: [expect.stringContaining('different answers')]
	});
});

test('a head’s pattern is that of transformers, and is the caller’s to change', async () => {
	const read = async () => {
		const [[tokens]] = await model.activations(plain, { site: 'pattern', layer: 2, head: 3 });
		expect(tokens.map(({ text }) => text).join('')).toContain(expected.prompts.unequal[0]);
		expectClose(
			tokens.map(({ values }) => values),
			expected.attentionL2H3.before[0].map((row, position) => row.slice(0, position + 1))
		);
		return tokens;
	};
	for (const { values } of await read()) values.fill(NaN);
	await read();
});

test.each(SITES)('%s is read under the interventions, at the chosen token', async (site) => {
	const place = { site, layer: 1, at: { token: -1 } };
	const interventions = [{ kind: 'scale', ...place, factor: 2, groups: ['B'] }];
	const [[[first], [second]]] = await model.activations(plain, place);
	const [after] = await model.activations({ ...plain, interventions }, place);
	const { heads, dModel, dHead, dMlp } = model.shape;
	const widths = { z: heads * dHead, pattern: heads * (first.position + 1), mlp_post: dMlp };
	expect(first.values).toHaveLength(widths[site] ?? dModel);
	expect(second.values.some((value) => Math.abs(value) > 0.01)).toBe(true);
	expectClose(
		after.map(([{ values }]) => values),
		[first.values, second.values.map((value) => 2 * value)]
	);
});

test('a neuron is read by its number', async () => {
	const place = { site: 'mlp_post', layer: 2 };
	const [[all]] = await model.activations(plain, place);
	const [[one]] = await model.activations(plain, { ...place, neuron: 5 });
	expect(one.map(({ values }) => [...values])).toEqual(all.map(({ values }) => [values[5]]));
});

test.each([
	[() => load(), 'needs a model'],
	[() => load('./nowhere'), 'There is no folder'],
	[() => load(FOLDER, { threads: 0 }), 'threads must be a whole number'],
	[() => load(FOLDER, { backend: 'gpu' }), 'There is no backend'],
	[() => model.score(), 'An experiment is a JSON object'],
	[() => model.score(plain), 'answers is missing'],
	[() => model.score({ ...experiment, colour: 1 }), 'colour is an unknown field'],
	[() => model.score({ ...experiment, model: 'openai-community/gpt2' }), 'Load that model'],
	[
		() => model.score({ ...experiment, interventions: [{ kind: 'zero', site: 'z', layer: 9 }] }),
		'out of range'
	],
	[() => model.sweep(experiment, { method: 'guess' }), 'There is no method'],
	[() => model.sweep(experiment, { metod: 'gradient' }), 'There is no option "metod"'],
	[() => model.activations(plain), 'place must be an object'],
	[() => model.activations(plain, { site: 'q', layer: 0 }), 'place.site must be one of'],
	[() => model.activations(plain, { site: 'z', layer: 0, head: 99 }), 'out of range'],
	[() => model.activations(plain, { site: 'mlp_out', layer: 0, head: 0 }), 'has none']
])('mistake %# is rejected with its cause', async (call, cause) => {
	await expect(call()).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(cause) });
});

test('calls may overlap, outlast a mistake and a later edit, and finish before closing', async () => {
	const tasks = new Set();
	const own = await load(FOLDER, { threads: 2, onProgress: (task) => tasks.add(task) });
	const edited = structuredClone(experiment);
	const calls = Promise.allSettled([
		own.sweep(edited),
		own.score({ ...edited, answers: [''] }),
		own.score(edited),
		own.sweep(edited, { method: 'gradient' })
	]);
	edited.interventions.length = 0;
	await Promise.all([own.close(), own.close()]);
	const [exact, mistake, score, gradient] = await calls;
	expectClose(exact.value.effects, expected.sweeps[1].exact);
	expect(mistake.status).toBe('rejected');
	expectClose(score.value.logProbs, expected.scores[1].logProbs.slice(0, 2));
	expectClose(gradient.value.effects, expected.sweeps[1].gradient);
	expect([...tasks]).toEqual(['Sweeping', 'Scoring']);
	await expect(own.score(experiment)).rejects.toThrow('has been closed');
});

test.each(['wasm', 'native'])('on %s, it prints nothing and lets the process end', async (backend) => {
	const spaced = { ...experiment, interventions: [], cases: [{ prompts: ['It is ', 'It was'] }] };
	const script = `import { load } from 'bias-biopsy';
		const model = await load(${JSON.stringify(FOLDER)}, { backend: '${backend}', threads: 4 });
		const { warnings } = await model.sweep(${JSON.stringify(spaced)});
		await model.close();
		console.log(warnings.length);`;
	expect(await inProcess(script, { FORCE_COLOR: '0' })).toEqual({ stdout: '1\n', stderr: '' });
});

test('a name on the hub is downloaded without a word, and found again without the hub', async () => {
	const hub = await mockHub();
	onTestFinished(hub.stop);
	const env = {
		HF_ENDPOINT: hub.url,
		BIOPSY_CACHE: scratchFolder(),
		HF_HUB_CACHE: scratchFolder(),
		HF_TOKEN: ''
	};
	const script = `import { load } from 'bias-biopsy';
		const model = await load('tiny/llama-bf16@main');
		const { revision } = await model.score(${JSON.stringify({ ...experiment, model: 'tiny/llama-bf16' })});
		console.log(revision, model.warnings.join());`;
	expect(await inProcess(script, env)).toEqual({ stdout: `${COMMIT} \n`, stderr: '' });
	hub.down = true;
	expect(await inProcess(script, env)).toEqual({
		stdout: expect.stringContaining('copy is used'),
		stderr: ''
	});
});

test('the manual’s example runs inside the clone', async () => {
	expect(manualExample().split('\n').filter(Boolean)).toHaveLength(10);
	expect((await inProcess(manualExample())).stdout).toContain('Float32Array');
});
