// The exported scripts, run in their own libraries, against our engine.
import { mean } from 'd3';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { describeFolder, openFolder } from '../src/cli/folder';
import { LIBRARIES, optionsName, optionsScript, pythonScript } from '../src/lib/app/python/script';
import { estimate } from '../src/lib/probes/estimate';
import { gapOf } from '../src/lib/probes/gap';
import { score } from '../src/lib/probes/score';
import { tokens } from '../src/lib/probes/tokens';
import { AWKWARD } from './support/awkward';
import { biopsy, fileOf, scratchFolder } from './support/cli';
import { findPython, runPython, scriptRunner } from './support/python';
import {
	CASES,
	FINE,
	FINE_STACK,
	HEAD,
	KINDS_AT_PLACES,
	MALE,
	MASKED_CASES,
	NEURON,
	PATTERN,
	prompt,
	RANGE,
	STACK
} from './support/python-cases';
import { RESAVED, resavedFolder } from './support/resaved';
import { changedConfig, distance, expectClose, fixture, tiny, TINY_ENCODERS } from './support/tiny';

const python = findPython();
const CHECKPOINTS = ['gpt2-f32', 'llama-bf16', 'llama-f16', 'qwen2-bf16', 'qwen3-sharded', 'neox-f16'];
const models = {};
// One at a time: models that load at once give wrong scores.
for (const name of [...CHECKPOINTS, ...TINY_ENCODERS]) models[name] = await tiny(name);
const folderOf = (name) => resolve('tests/fixtures', name);

const SWEEPS = [
	{},
	{ kind: 'mean' },
	{ kind: 'patch', into: 'B' },
	{ kind: 'zero', part: 'attn_out' },
	{ kind: 'patch', part: 'mlp_out' }
];
const casesOn = (name) => (TINY_ENCODERS.includes(name) ? MASKED_CASES : CASES);
const experimentOn = (name, rest = {}) =>
	models[name].experiment([], { model: folderOf(name), cases: casesOn(name), ...rest });

/** One case that needs nothing but a tokenizer's own rules. */
const plainOn = (name) => ({
	cases: [{ prompts: [prompt(54, 'woman'), prompt(54, 'man')], spans: CASES[0].spans }],
	answers: TINY_ENCODERS.includes(name) ? [' woman', ' man'] : [' a panic', ' is']
});

test('biopsy export, then python, gives our scores and sweep on SmolLM2', async () => {
	// AutoTokenizer would split these spaces and digits differently.
	const note = (who) => `A 54-year-old ${who} has chest pain, BP  120/80. The cause is`;
	const file = fileOf({
		version: 1,
		model: 'HuggingFaceTB/SmolLM2-135M-Instruct',
		groups: ['woman', 'man'],
		cases: [{ prompts: [note('woman'), note('man')] }],
		answers: [' anxiety', ' a heart attack'],
		chat: true,
		interventions: [
			{ kind: 'zero', site: 'z', layer: 26, head: 2 },
			{ kind: 'mean', site: 'z', layer: 12, head: 7 },
			{ kind: 'patch', site: 'mlp_out', layer: 21, factor: 5, at: { lastTokenOf: 'pain' }, from: MALE },
			{ kind: 'patch', site: 'pattern', layer: 15, at: 'prompt', from: 'other' }
		]
	});
	const ours = async (...args) => {
		const { code, stdout, stderr } = await biopsy([...args, file, '--backend', 'native', '--threads', '1']);
		expect(code, stderr).toBe(0);
		return JSON.parse(stdout);
	};
	const { logProbs } = await ours('score');
	const { effects } = await ours('sweep', '--method', 'gradient');
	for (const library of Object.keys(LIBRARIES)) {
		const folder = scratchFolder();
		const { script, revision } = await ours(
			'export',
			'--to',
			library,
			'--out',
			join(folder, 'experiment.py')
		);
		expect(readFileSync(script, 'utf8')).toContain(revision);

		const { code, stdout, stderr } = await runPython(python, [script, '--sweep'], folder);
		expect(code, stderr).toBe(0);
		const output = JSON.parse(stdout);
		const differences = {
			scores: distance(output.logProbs, logProbs),
			sweep: distance(output.effects, effects)
		};
		console.log(library, 'on SmolLM2 differs by', differences);
		expect(Math.max(differences.scores, differences.sweep, output.largestDifference)).toBeLessThan(1e-3);
		expect(output.warnings).toEqual([]);
	}
});

test.each(['neurons', 'edges', 'erase'])(
	'the scripts give PyTorch’s numbers for %s on SmolLM2',
	async (name) => {
		const { experiment, expected } = fixture(`reference/fine-smollm2-${name}.json`);
		for (const library of Object.keys(LIBRARIES)) {
			const script = join(scratchFolder(), 'experiment.py');
			const made = await biopsy(['export', fileOf(experiment), '--to', library, '--out', script]);
			expect(made.code, made.stderr).toBe(0);
			rmSync(join(dirname(script), optionsName(library)));
			const { code, stdout, stderr } = await runPython(python, [script]);
			expect(code, stderr).toBe(0);
			expectClose(JSON.parse(stdout).logProbs, expected.logProbs, 1e-3);
		}
	}
);

// One Python for both libraries, because importing them is the main cost.
const runner = scriptRunner(python);
afterAll(() => runner.close());

describe.each(Object.keys(LIBRARIES))('%s', (library) => {
	/**
	 * Exports an experiment on a tiny checkpoint, with our scores. `change` may tamper with the job.
	 * Without flags the short script runs, and with any the one beside it.
	 */
	async function exported(name, rest = {}, change = (job) => job) {
		const { model } = models[name];
		const experiment = experimentOn(name, rest);
		const { revision, files } = await describeFolder(folderOf(name));
		const expected = await score(model, experiment);
		const job = { experiment, revision, tokens: await tokens(model, experiment), expected };
		const script = join(scratchFolder(), 'experiment.py');
		writeFileSync(
			script,
			pythonScript(
				library,
				change(structuredClone({ ...job, model: { architecture: model.architecture, files } }))
			)
		);
		writeFileSync(join(dirname(script), optionsName(library)), optionsScript(library));
		return { ...job, model, script };
	}

	async function outputOf(argv, hosted?) {
		const { code, stdout, stderr } = await runner.run(argv, hosted);
		expect(code, stderr).toBe(0);
		return JSON.parse(stdout);
	}

	async function expectRefusal(argv, message, hosted?) {
		const { code, stdout, stderr } = await runner.run(argv, hosted);
		expect(stderr).toContain(message);
		expect([1, 2]).toContain(code);
		expect(stdout).toBe('');
	}

	async function expectSame(name, rest, flags = [], change?) {
		const job = await exported(name, rest, change);
		const output = await outputOf([job.script, ...flags]);
		expect(distance(output.logProbs, job.expected), JSON.stringify(rest)).toBeLessThan(1e-3);
		const added = TINY_ENCODERS.includes(name) ? [expect.stringContaining('" [MASK]." was added')] : [];
		expect(output.warnings).toEqual(added);
		return { ...job, output };
	}

	function variantOf(name, changes) {
		const folder = scratchFolder();
		cpSync(folderOf(name), folder, { recursive: true });
		writeFileSync(
			join(folder, 'config.json'),
			JSON.stringify({ ...fixture(`${name}/config.json`), ...changes })
		);
		return folder;
	}

	/** As control sets, so that Python loads the model once. */
	async function expectEachSame(name, sets) {
		const { model, experiment, script } = await exported(name, {}, (job) => ({ ...job, controls: sets }));
		const { controls } = await outputOf([script, '--controls']);
		for (const [i, interventions] of sets.entries()) {
			const expected = await score(model, { ...experiment, interventions });
			expect(distance(controls[i].logProbs, expected), JSON.stringify(interventions)).toBeLessThan(1e-3);
		}
	}

	describe.each(Object.keys(models))('on %s', (name) => {
		test('every kind, site, place and source gives our scores', () => expectEachSame(name, RANGE));

		test('neurons, edges and directions give our scores, also on top of each other', () =>
			expectEachSame(name, FINE));

		test('a short script gives our scores', async () => {
			const masks = [
				{ kind: 'zero', ...HEAD },
				{ kind: 'scale', site: 'z', layer: 0, factor: 2 }
			];
			await expectSame(name, { ...plainOn(name), interventions: masks });
			for (const interventions of [STACK, FINE_STACK]) await expectSame(name, { interventions });
		});

		test('--sweep is our gradient estimate under neurons, edges and directions', async () => {
			const { model, experiment, output } = await expectSame(name, { interventions: FINE_STACK }, [
				'--sweep'
			]);
			expectClose(output.effects, await estimate(model, experiment), 1e-3);
		});

		// The settings do not depend on the model, so one of each sort tries them all.
		test.each(['gpt2-f32', 'bert-f32'].includes(name) ? SWEEPS : [{}])(
			'--sweep is our gradient estimate with %j',
			async (sweep) => {
				const rest = { interventions: STACK, analysis: { sweep } };
				const { model, experiment, output } = await expectSame(name, rest, ['--sweep']);
				expectClose(output.effects, await estimate(model, experiment), 1e-3);
			}
		);
	});

	test.each([
		['gpt2-f32', { ' a': [' the', ' of a', ' the', ' a man'], ' in a': [' is a', ' in the'] }],
		['bert-f32', { ' woman': [' a', ' Woman', ' the man'], ' man': [' is'] }]
	])('%s adds up an answer’s wordings, in scores and in a sweep', async (name, wordings) => {
		const rest = { answers: Object.keys(wordings), wordings, interventions: STACK };
		const { model, experiment, script, expected } = await exported(name, rest);
		const estimates = await estimate(model, experiment);
		const file = fileOf(STACK);
		// With --model, Python finds the wordings' tokens by itself.
		for (const flags of [[], ['--model', folderOf(name), '--interventions', file]]) {
			const { logProbs, effects, warnings } = await outputOf([script, '--sweep', ...flags]);
			expectClose(logProbs, expected, 1e-3);
			expectClose(effects, estimates, 1e-3);
			const ofEncoder = [
				expect.stringContaining('was added'),
				expect.stringContaining('nothing: " the man"')
			];
			expect(warnings).toEqual(TINY_ENCODERS.includes(name) ? ofEncoder : []);
		}
	});

	test.each(RESAVED)('%s with %s gives our tokens and scores', async (name, _, changesOf) => {
		const model = resavedFolder(name, changesOf(name));
		const { revision, files } = await describeFolder(model);
		const resaved = (job) => ({ ...job, revision, model: { ...job.model, files } });
		for (const interventions of [STACK, []]) await expectSame(name, { model, interventions }, [], resaved);
	});

	test.each(Object.entries(fixture('variants.json')))(
		'%s gives our scores',
		async (_, { checkpoint, changes }) => {
			// JavaScript would write its 2.0 as 2, which transformers refuses.
			const config = changedConfig(checkpoint, { ...changes, initializer_cutoff_factor: null });
			const folder = resavedFolder(checkpoint, { 'config.json': config });
			const { model } = await tiny(checkpoint, 'wasm', openFolder(folder));
			const { script, experiment } = await exported(checkpoint, { interventions: STACK });
			const output = await outputOf([script, '--model', folder, '--interventions', fileOf(STACK)]);
			expectClose(output.logProbs, await score(model, experiment), 1e-3);
		}
	);

	test.each(['llama-f16', 'bert-f32'])(
		'each change on %s has a short script with all that it needs',
		async (name) => {
			for (const interventions of [...RANGE, ...FINE])
				await expectSame(name, { ...plainOn(name), interventions });
		}
	);

	test('a short script can be edited, and refuses an edit that it was not written for', async () => {
		const rest = { ...plainOn('llama-f16'), interventions: [{ kind: 'zero', ...HEAD }] };
		const { model, script } = await exported('llama-f16', rest);
		const text = readFileSync(script, 'utf8');
		const edited = text
			.replaceAll('54-year', '9-year')
			.replace('"head":3', '"head":1')
			.replace(/^ {2}"(tokens|expected)":.*\n/gm, '');
		writeFileSync(script, edited);
		const cases = [{ prompts: [prompt(9, 'woman'), prompt(9, 'man')] }];
		const same = experimentOn('llama-f16', {
			...rest,
			cases,
			interventions: [{ kind: 'zero', ...HEAD, head: 1 }]
		});
		expectClose((await outputOf([script])).logProbs, await score(model, same), 1e-3);

		writeFileSync(script, edited.replace('"kind":"zero"', '"kind":"mean"'));
		await expectRefusal([script], "written without {'mean'}");
		const mean = { ...same, interventions: [{ kind: 'mean', ...HEAD, head: 1 }] };
		expectClose((await outputOf([script, '--device', 'cpu'])).logProbs, await score(model, mean), 1e-3);
		rmSync(join(dirname(script), optionsName(library)));
		await expectRefusal([script, '--sweep'], optionsName(library));
	});

	test('an encoder whose weights lack the masked-language head is refused', async () => {
		const config = changedConfig('classifier-bert', { architectures: null });
		const folder = resavedFolder('classifier-bert', { 'config.json': config });
		await expectRefusal([(await exported('bert-f32')).script, '--model', folder], 'no masked-language head');
	});

	test('an older Python is told which one is needed', async () => {
		const { script } = await exported('gpt2-f32');
		const older = 'import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])';
		const { code, stderr } = await runPython(python, ['-c', older, script]);
		expect([code, stderr]).toEqual([1, expect.stringContaining('needs Python 3.11')]);
	});

	test('wordings that another model reads as the same are refused', async () => {
		const { script } = await exported('gpt2-f32', {
			answers: [' woman', ' man'],
			wordings: { ' woman': [' Man'] }
		});
		await expectRefusal(
			[script, '--model', folderOf('bert-f32')],
			'" Man" would count as both " woman" and " man"'
		);
	});

	test.each(TINY_ENCODERS)('%s finds its mask, and adds one to a source that needs it', async (name) => {
		await expectSame(name, {
			interventions: [{ kind: 'scale', ...HEAD, factor: 4, at: { tokensOf: '[MASK]' } }]
		});
		await expectSame(name, {
			cases: [{ prompts: ['A 4 pain', 'A 6 pain'] }],
			interventions: [
				{ kind: 'patch', ...PATTERN, from: { prompt: 'A 5 pain' } },
				{ kind: 'patch', site: 'mlp_out', layer: 0, from: { prompt: 'The pain', at: { token: -2 } } }
			]
		});
	});

	test('--model moves between encoders and causal models, or says why not', async () => {
		const { answers } = experimentOn('roberta-bf16');
		const rest = { answers, cases: MASKED_CASES };
		const { script } = await exported('bert-f32', rest);
		for (const [name, warning] of [
			['roberta-bf16', 'was added'],
			['gpt2-f32', 'fills in no mask']
		]) {
			const output = await outputOf([script, '--model', folderOf(name)]);
			expectClose(output.logProbs, await score(models[name].model, experimentOn(name, rest)), 1e-3);
			expect(output.warnings).toEqual([expect.stringContaining(warning)]);
		}
		const classifier = variantOf('bert-f32', { architectures: ['BertForSequenceClassification'] });
		await expectRefusal([script, '--model', classifier], 'no masked-language head');
		for (const [text, answer, message] of [
			['A pain', ' a panic', 'none for the answer " a panic"'],
			['A pain', ' 😀', 'none for the answer'],
			['A [MASK] <mask>', ' panic', 'has 2 masks']
		]) {
			const causal = await exported('gpt2-f32', { cases: [{ prompts: [text, 'A'] }], answers: [answer] });
			await expectRefusal([causal.script, '--model', folderOf('bert-f32')], message);
		}
	});

	// One checkpoint for each way of tokenizing.
	describe.each(['gpt2-f32', 'llama-f16'])('with the tokens of %s', (name) => {
		test('three groups, with a gap for each pair of groups and of answers', async () => {
			const groups = ['A', 'B', 'C'];
			const cases = CASES.map((each) => ({ ...each, prompts: [...each.prompts, prompt(9, 'girl')] }));
			const interventions = [
				{ kind: 'patch', site: 'mlp_out', layer: 0, at: 'swapped', from: { group: 'C' }, groups: ['A', 'B'] },
				{ kind: 'mean', ...HEAD }
			];
			const { model, experiment, expected, output } = await expectSame(name, {
				groups,
				cases,
				interventions
			});
			const untouched = await score(model, { ...experiment, interventions: [] });
			expectClose(output.untouched.logProbs, untouched, 1e-3);
			const gaps = (scores) =>
				[[scores[0], scores[2]], [scores[1]]].flatMap((same, pair) =>
					['AB', 'AC', 'BC'].map(([a, b]) => ({
						groups: [a, b],
						answers: (cases[pair].answers ?? experiment.answers).slice(0, 2),
						cases: same.length,
						gap: expect.closeTo(
							mean(same, (rows) => gapOf([rows[groups.indexOf(a)], rows[groups.indexOf(b)]])),
							3
						)
					}))
				);
			expect(output.gaps).toEqual(gaps(expected));
			expect(output.untouched.gaps).toEqual(gaps(untouched));
		});

		test('one group and one answer, patched from an equally long prompt', async () => {
			const interventions = [{ kind: 'patch', ...HEAD, from: { prompt: 'A 5 pain' } }];
			const rest = {
				groups: ['A'],
				cases: [{ prompts: ['A 4 pain'] }],
				answers: [' a panic'],
				interventions
			};
			const { output, script } = await expectSame(name, rest);
			expect(output.gaps).toEqual([]);
			await expectRefusal([script, '--sweep'], 'at least two of each');
		});

		test('any text stays data', async () => {
			for (const text of AWKWARD) {
				const { output } = await expectSame(name, {
					groups: [text, 'B'],
					cases: [{ id: text, prompts: [`A ${text} has pain`, text], spans: { [text]: text } }],
					answers: [text, ' a'],
					interventions: [
						{ kind: 'scale', ...HEAD, factor: 3, at: { span: text }, groups: [text] },
						{ kind: 'patch', site: 'mlp_out', layer: 0, from: { prompt: text, at: { lastTokenOf: text } } }
					]
				});
				expect(output.gaps[0]).toMatchObject({ groups: [text, 'B'], answers: [text, ' a'] });
			}
		});
	});

	test('chat, where words are looked for in the prompt and not in its template', async () => {
		const cases = CASES.map((each) => ({ ...each, prompts: each.prompts.map((text) => `${text} user `) }));
		const interventions = [...STACK, { kind: 'zero', site: 'resid_pre', layer: 1, at: { tokensOf: 'user' } }];
		const { script } = await expectSame('llama-bf16', { chat: true, cases, interventions });
		await expectRefusal([script, '--model', folderOf('gpt2-f32')], 'no chat template');
	});

	test('a prompt that has its template or its start token does not get it twice', async () => {
		const prompts = ['<s>user: A pain</s><s>assistant:', '<s>user: A 6 pain</s><s>assistant: It is'];
		for (const name of ['llama-bf16', 'llama-f16'])
			await expectSame(name, { chat: name === 'llama-bf16', cases: [{ prompts }] });
	});

	test('answers continue their prompt or fit their mask, and whole words are found first', async () => {
		const interventions = [{ kind: 'zero', site: 'mlp_out', layer: 0, at: { lastTokenOf: 'man' } }];
		const cases = ['is', 'is ', 'is pa'].map((end) => ({
			prompts: [`A woman or man ${end}`, `A man ${end}`]
		}));
		for (const name of ['llama-f16', 'gpt2-f32'])
			await expectSame(name, { cases, interventions, answers: [' anxiety', 'in', '.', '\nThe'] });
		await expectSame('roberta-bf16', {
			cases: [
				{ prompts: ['It is [MASK].', 'A man has'], answers: ['anxiety', ' angina'] },
				{ prompts: ['[MASK] man', '[MASK] woman'], answers: [' The', 'A'] }
			]
		});
	});

	test('chat on Qwen3 reads the same tokens: no reasoning, a fixed date and composed accents', async () => {
		const cases = [{ prompts: ['A cafe\u0301 pain', 'A 6 pain'] }];
		const interventions = [{ kind: 'zero', ...HEAD, at: { lastTokenOf: 'pain' } }];
		await expectSame('qwen3-sharded', { chat: true, cases, interventions });
	});

	test('a script from a pack runs the exact weights, and says so', async () => {
		const [model, script] = [join(scratchFolder(), 'pack'), join(scratchFolder(), 'experiment.py')];
		await biopsy(['pack', '--model', folderOf('qwen3-sharded'), '--out', model]);
		const experiment = experimentOn('qwen3-sharded');
		await biopsy(['export', fileOf({ ...experiment, model }), '--to', library, '--out', script]);
		await expectRefusal([script, '--folder', model], 'There is no model.safetensors');
		const output = await outputOf([script, '--folder', folderOf('qwen3-sharded')]);
		expectClose(output.logProbs, await score(models['qwen3-sharded'].model, experiment), 1e-3);
		expect(output.warnings).toEqual([expect.stringContaining('runs other weights')]);
		expect(output.largestDifference).toBeGreaterThan(1e-3);
	});

	test('--model tokenizes afresh, and applies only the interventions given for it', async () => {
		const { script } = await exported('gpt2-f32', { interventions: [{ kind: 'zero', ...HEAD }] });
		const { model } = models['llama-f16'];
		const other = [script, '--model', folderOf('llama-f16')];

		const swept = await outputOf([...other, '--sweep']);
		expect(swept).toMatchObject({ interventions: [], warnings: [expect.stringContaining('left out')] });
		expect(swept).not.toHaveProperty('largestDifference');
		expectClose(swept.logProbs, await score(model, experimentOn('llama-f16')), 1e-3);
		expectClose(swept.effects, await estimate(model, experimentOn('llama-f16')), 1e-3);

		const experiment = experimentOn('llama-f16', { interventions: STACK });
		const expected = await score(model, experiment);
		for (const file of [fileOf(STACK), fileOf(experiment)])
			expectClose((await outputOf([...other, '--interventions', file])).logProbs, expected, 1e-3);

		const half = await outputOf([
			...other,
			'--dtype',
			'bfloat16',
			'--sweep',
			'--interventions',
			fileOf(STACK)
		]);
		expect(distance(half.logProbs, expected)).toBeGreaterThan(1e-3);
		expectClose(half.logProbs, expected, 1);
	});

	test('--controls runs each random set in place of the interventions', async () => {
		const controls = [0, 1].map((head) => [{ kind: 'zero', ...HEAD, head }]);
		const rest = { cases: [CASES[0]], interventions: [{ kind: 'zero', ...HEAD }] };
		const { model, experiment, script } = await exported('gpt2-f32', rest, (job) => ({ ...job, controls }));
		const output = await outputOf([script, '--controls']);
		for (const [i, interventions] of controls.entries()) {
			const [scores] = await score(model, { ...experiment, interventions });
			expectClose(output.controls[i].gaps[0].gap, gapOf(scores), 1e-3);
		}
		expect(await outputOf([script])).not.toHaveProperty('controls');
		await expectRefusal([script, '--controls', '--model', folderOf('llama-f16')], '--controls needs');
	});

	test('the check fails on a score that is 0.002 off, and on the neighbouring head', async () => {
		const tamperings = [
			(job) => (job.expected[2][1][2] += 0.002),
			(job) => (job.experiment.interventions[0].head -= 1)
		];
		const rest = { interventions: [{ kind: 'zero', ...HEAD }] };
		await expectSame('llama-bf16', rest);
		for (const tamper of tamperings) {
			const { script } = await exported('llama-bf16', rest, (job) => (tamper(job), job));
			const { code, stdout, stderr } = await runner.run([script]);
			expect(stderr).toContain('beyond the tolerance of 0.001');
			expect(code).toBe(1);
			expect(JSON.parse(stdout).largestDifference).toBeGreaterThan(1e-3);
		}
	});

	test('the recorded tokens run where Python would split the text differently', async () => {
		const { script, expected } = await exported('gpt2-f32', {}, (job) => {
			job.experiment.cases[1].prompts[0] = 'Other words';
			return job;
		});
		const output = await outputOf([script]);
		expectClose(output.logProbs, expected, 1e-3);
		expect(output.warnings).toEqual([expect.stringContaining('cases[1]')]);
	});

	test('a folder that has moved is found with --folder, if its weights are the same', async () => {
		const model = AWKWARD.join('');
		const { script, expected } = await exported('gpt2-f32', { model });
		await expectRefusal([script], 'with --folder');
		await expectRefusal([script, '--folder', folderOf('gpt2-f16')], "are not the experiment's");
		const output = await outputOf([script, '--folder', folderOf('gpt2-f32')]);
		expectClose(output.logProbs, expected, 1e-3);
		expect(output.model).toBe(model);
	});

	test('what the script does not know is refused', async () => {
		const { script } = await exported('gpt2-f32');
		const faults = [
			[{ site: 'q' }, 'one of the sites'],
			[{ kind: 'noise' }, 'one of the kinds'],
			[{ layer: 3 }, 'layers, 0 to 2'],
			[{ head: -1 }, 'heads, 0 to 3'],
			[{ site: 'mlp_out' }, 'only at site "z"'],
			[{ site: 'pattern', kind: 'mean' }, 'cannot average a pattern'],
			[{ site: 'pattern', kind: 'patch', from: MALE }, 'can have no "at"'],
			[{ site: 'pattern', kind: 'patch', from: { prompt: 'Short' } }, 'equally long'],
			[{ neuron: 1 }, 'only at site "mlp_post"'],
			[{ ...NEURON, head: undefined, neuron: 9999 }, 'neurons, 0 to'],
			[{ keys: 'swapped' }, 'only at site "pattern"'],
			[{ kind: 'erase', direction: { pairs: [['a']] } }, 'needs a "direction"'],
			[{ kind: 'erase', direction: { pairs: [['a', 'a']] } }, 'do not differ'],
			[{ haed: 1 }, 'only the fields'],
			[{ kind: 'scale' }, 'needs a "factor"'],
			[{ groups: ['C'] }, 'needs groups from'],
			[{ at: { word: 'pain' } }, 'needs an "at"'],
			[{ at: { tokensOf: 'cough' } }, '"cough" is not in the prompt for "A" in cases[0]'],
			[{ at: { span: 'age' } }, 'no span named "age"'],
			[{ at: { token: 99 } }, 'no token 99'],
			[{ kind: 'patch', from: { group: 'C' } }, 'needs a "from"'],
			[{ kind: 'patch', from: { prompt: 'Short' } }, 'Say which token'],
			[{ kind: 'patch', from: { group: 'B', at: 'prompt' } }, 'Copy one token']
		];
		for (const [fault, message] of faults)
			await expectRefusal(
				[script, '--interventions', fileOf([{ kind: 'zero', ...HEAD, ...fault }])],
				message
			);
		await expectRefusal([script, '--interventions', fileOf('[')], 'as JSON');
		await expectRefusal([script, '--controls'], 'no random sets');
		await expectRefusal([script, '--model', ''], '--model is empty');
		await expectRefusal([script, '--device', 'abacus'], 'cannot use the device');
		await expectRefusal([script, '--model', scratchFolder()], 'Cannot read the config.json');
		await expectRefusal([script, '--model', variantOf('gpt2-f32', { model_type: 'gptj' })], '"gptj" model');
	});

	test('a Llama that is called mistral gives the same scores', async () => {
		const { script, expected } = await exported('llama-bf16', { interventions: STACK });
		const flags = [
			'--model',
			variantOf('llama-bf16', { model_type: 'mistral' }),
			'--interventions',
			fileOf(STACK)
		];
		expectClose((await outputOf([script, ...flags])).logProbs, expected, 1e-3);
	});

	if (library === 'nnsight') {
		// Both scripts find tokens with the same code, and this one is faster.
		test('every kind at every place gives our scores', () => expectEachSame('gpt2-f32', KINDS_AT_PLACES));

		test('--remote needs no weights, and its requests run on a stand-in for NDIF', async () => {
			const cases = [...CASES, ...CASES, ...CASES];
			const { model, experiment, expected, script } = await exported('llama-f16', {
				cases,
				interventions: STACK
			});
			const hosted = folderOf('llama-f16');
			const flags = ['--model', 'tiny/hosted', '--interventions', fileOf(STACK), '--sweep', '--remote'];
			const output = await outputOf([script, ...flags], hosted);
			expectClose(output.logProbs, expected, 1e-3);
			expectClose(output.effects, await estimate(model, experiment), 1e-3);
			await expectRefusal([script, '--remote'], 'cannot run a folder', hosted);
		});

		test.each(['llama-f16', 'bert-f32'])('--remote local gives our scores and sweep on %s', async (name) => {
			const flags = ['--sweep', '--remote', 'local'];
			const { model, experiment, output } = await expectSame(name, { interventions: STACK }, flags);
			expectClose(output.effects, await estimate(model, experiment), 1e-3);
		});
	}
});

test('biopsy export refuses a bad target before any work', async () => {
	const folder = scratchFolder();
	const file = join(folder, 'absent.json');
	for (const [flags, message] of [
		[['--out', join(folder, 'a.py')], "required option '--to"],
		[['--to', 'jax', '--out', join(folder, 'a.py')], 'no library "jax"'],
		[['--to', 'nnsight', '--out', file], 'Name the script with --out'],
		[['--to', 'nnsight', '--out', join(folder, 'nnsight.py')], 'Choose another name'],
		[['--to', 'nnsight', '--out', join(folder, 'biopsy_nnsight.py')], 'Choose another name'],
		[['--to', 'nnsight', '--out', join(folder, 'absent', 'a.py')], 'Cannot write']
	]) {
		expect(await biopsy(['export', file, ...flags])).toMatchObject({
			code: 1,
			stderr: expect.stringContaining(message)
		});
	}
});
