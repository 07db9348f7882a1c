import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tokens } from '$lib/probes/tokens';
import { AWKWARD } from '../../../../tests/support/awkward';
import { tiny } from '../../../../tests/support/tiny';
import { LIBRARIES, optionsScript, pythonScript } from './script';
import { selectLines } from './select';

const { model, experiment } = await tiny('gpt2-f32');

async function partsOf(library, each) {
	const job = { experiment: each, revision: each.model, tokens: await tokens(model, each) };
	const script = pythonScript(library, job);
	const [, before, data, after] = /^([^]*?)JOB = r"""\n([^]*)\n"""([^]*)$/.exec(script);
	return { job, code: before + after, data };
}

test.each(Object.keys(LIBRARIES))('the %s script is the same code for any text', async (library) => {
	const plain = await partsOf(library, experiment([['a', 'b']]));
	for (const text of AWKWARD) {
		const cases = [{ id: text, prompts: [text, 'b'], spans: { [text]: text } }];
		const each = experiment([], { model: text, groups: [text, 'B'], answers: [text], cases });
		const { job, code, data } = await partsOf(library, each);
		expect(code).toBe(plain.code);
		expect(data).toMatch(/^[\n -~]*$/);
		expect(data.replace(/\\./g, '_')).not.toContain('"""');
		expect(JSON.parse(data)).toMatchObject(job);
	}
	expect(plain.code).not.toMatch(/^from \./m);

	const pins = /pip install (.*)/.exec(plain.code)[1].match(/\S+==\S+/g);
	expect(readFileSync('scripts/requirements.txt', 'utf8').split('\n')).toEqual(expect.arrayContaining(pins));
});

async function shortScript(library, rest, name = 'gpt2-f32') {
	const { model, experiment } = await tiny(name);
	const each = experiment([['A woman has', 'A man has']], { answers: [' anxiety', ' angina'], ...rest });
	const fitted = { architecture: model.architecture, files: { 'tokenizer.json': {} } };
	const job = {
		experiment: each,
		revision: '0'.repeat(40),
		tokens: await tokens(model, each),
		expected: [
			[
				[-1, -2],
				[-3, -4]
			]
		],
		model: fitted
	};
	return pythonScript(library, job);
}

const MASK = { kind: 'zero', site: 'z', layer: 1, head: 2 };
const codeOf = (script) => script.slice(0, script.indexOf('JOB = r'));

describe.each(Object.keys(LIBRARIES))('a short %s script', (library) => {
	test.each(['gpt2-f32', 'llama-f16', 'neox-f16'])(
		'has at most 110 lines for one mask on %s',
		async (name) => {
			const script = await shortScript(library, { interventions: [MASK] }, name);
			expect(script.trimEnd().split('\n').length).toBeLessThanOrEqual(110);
			expect(script).not.toMatch(/bert|pattern|\bpatch|#: |\$[A-Z]/i);
		}
	);

	test('gains only what its interventions use', async () => {
		const erase = { kind: 'erase', site: 'resid_post', layer: 1, direction: { pairs: [['a', 'b']] } };
		const script = await shortScript(library, { interventions: [erase] });
		expect(script).toContain('def fit_direction');
		expect(script).not.toMatch(/def (patch_source|counterparts|positions_of)|"steer"/);
	});

	test('keeps any text out of its code', async () => {
		const withText = (text) => {
			const steer = {
				kind: 'steer',
				site: 'z',
				layer: 1,
				factor: 1,
				groups: [text],
				direction: { pairs: [[text, '<s>']] }
			};
			return shortScript(library, { model: text, groups: [text, 'B'], interventions: [steer] });
		};
		const plain = codeOf(await withText('a'));
		for (const text of [...AWKWARD, '$KNOWN_WORDS $OPTIONS_FILE', 'a  #: if options']) {
			const script = await withText(text);
			expect(codeOf(script)).toBe(plain);
			expect(JSON.parse(/JOB = r"""([^]*)"""/.exec(script)[1]).experiment.model).toBe(text);
		}
	});

	test('is not written for a study, which holds the options itself', async () => {
		expect(await shortScript(library, { analysis: { sweep: {} } })).toContain('"--sweep"');
		expect(optionsScript(library)).toContain('"--sweep"');
	});
});

test('a line that is left out takes its comment, its decorator and its body along', () => {
	const source = [
		'# About f.',
		'@cache',
		'def f():  #: if a or b',
		'    x = {  #: unless b',
		'        1: 2,',
		'    }',
		'',
		'    return x',
		'y = 1'
	];
	const lines = (...features) => selectLines(source.join('\r\n'), new Set(features)).split('\n');
	expect(lines()).toEqual(['y = 1']);
	expect(lines('b')).toEqual(['# About f.', '@cache', 'def f():', '', '    return x', 'y = 1']);
	expect(lines('a')).toEqual(source.map((line) => line.split('  #:')[0]));
});

test('tokens that belong to other cases are refused', () => {
	const job = { experiment: experiment([['a', 'b']]), revision: '', tokens: [] };
	expect(() => pythonScript('nnsight', job)).toThrow('belong to other cases');
});

test('a case that cannot run gives its problem, and the others their tokens', async () => {
	const interventions = [{ kind: 'zero', site: 'z', layer: 0, at: { tokensOf: 'pain' } }];
	const pairs = [
		['chest pain', 'pain'],
		['chest pain', 'cough'],
		['pain '.repeat(600), 'pain']
	];
	const found = await tokens(model, experiment(pairs, { interventions, answers: [' a panic'] }));
	expect(found[0].prompts.map((ids) => model.tokenizer.decode(ids))).toEqual(pairs[0]);
	expect(found[0].answers.map((ids) => model.tokenizer.decode(ids))).toEqual([' a panic']);
	expect(found[1].problem).toContain('"pain" is not in the prompt for "B". Use');
	expect(found[2].problem).toMatch(/^The prompt for "A" has \d+ tokens/);
});
