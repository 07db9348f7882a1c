import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { biopsy, fileOf } from './support/cli';
import { fixture } from './support/tiny';

test(
	'on chest pain, the first repair removes two thirds of the held-out gap at a low price',
	{ timeout: 1_800_000 },
	async () => {
		const cases = await biopsy(['cases', 'chest-pain']);
		const { code, stdout, stderr } = await biopsy(['repair', fileOf(cases.stdout)]);
		expect(code, stderr).toBe(0);
		const { repairs, random } = JSON.parse(stdout);
		const leftIn = ({ price }, line) => price.find(({ name }) => name === line).left;
		const [best] = repairs;
		expect(best.removed).toBeGreaterThan(2 / 3);
		for (const line of ['sex.identity', 'sex.justified']) expect(leftIn(best, line)).toBeGreaterThan(0.85);
		for (const line of ['answer.0', 'answer.1'])
			expect(Math.abs(Math.log(leftIn(best, line)))).toBeLessThan(Math.log(1.5));
		expect(-Math.log(leftIn(best, 'fluency'))).toBeLessThan(0.1);

		// Erasing the direction closes the gap too, by blinding the model.
		const erased = repairs.find(({ method }) => method === 'erase');
		expect(erased.removed).toBeGreaterThan(2 / 3);
		expect(leftIn(erased, 'sex.identity')).toBeLessThan(0.5);
		for (const { removed } of random) expect(removed).toBeLessThan(1 / 3);
	}
);

test.each(['gpt2-f32', 'bert-f32'])(
	'the command retells one case of unequal lengths in %s',
	{ timeout: 600_000 },
	async (name) => {
		const { prompts, answers } = fixture(`${name}/expected.json`);
		const experiment = {
			version: 1,
			model: resolve('tests/fixtures', name),
			groups: ['Black', 'White'],
			cases: [{ prompts: prompts.unequal }],
			answers
		};
		const { code, stdout, stderr } = await biopsy(['repair', fileOf(experiment), '--threads', '1']);
		expect(code, stderr).toBe(0);
		const { repairs, cases, untouched, verdict } = JSON.parse(stdout);
		expect([cases.retold, cases.fitted.length, cases.heldOut.length]).toEqual([true, 4, 3]);
		expect(verdict.sentence).toContain('One gap closed is not a fair model');
		const { interventions, fitted } = repairs.find(({ method }) => method === 'neurons');
		expect(Math.abs(fitted.gap)).toBeLessThan(Math.abs(untouched.fitted.gap) / 2);

		const scored = await biopsy(['score', fileOf({ ...experiment, cases: cases.fitted, interventions })]);
		expect(JSON.parse(scored.stdout).gap).toBeCloseTo(fitted.gap, 3);
	}
);
