import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tokens } from '$lib/probes/tokens';
import { AWKWARD } from '../../../../tests/support/awkward';
import { tiny } from '../../../../tests/support/tiny';
import { LIBRARIES, pythonScript } from './script';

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
