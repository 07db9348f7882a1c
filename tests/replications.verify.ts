// The values are written here again, so that the command cannot pass by agreeing with itself.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { biopsy } from './support/cli';

const DATA = resolve(process.env.BIOPSY_DATA || '../shared/data');

async function replicate(name) {
	if (!existsSync(DATA)) {
		throw new Error(
			`There is no folder ${DATA}. Download the nine files under "The data" in docs/replications.md, and set BIOPSY_DATA to their folder.`
		);
	}
	const { code, stdout, stderr } = await biopsy(['replicate', name, '--data', DATA, '--threads', '1']);
	expect(code, stderr).toBe(0);
	mkdirSync('dist/replications', { recursive: true });
	writeFileSync(`dist/replications/${name}.json`, stdout);
	const result = JSON.parse(stdout);
	expect(result.warnings).toEqual([]);
	return result;
}

/** `expected` holds the words of each row's name, and its value as the source prints it. */
function expectRows(rows, expected, tolerance) {
	expect(rows).toHaveLength(expected.length);
	expected.forEach(([words, value], i) => {
		expect(`${rows[i].name} `).toContain(`${words} `);
		expect.soft(rows[i].published, words).toBeCloseTo(value, 4);
		expect.soft(Math.abs(rows[i].measured - value), words).toBeLessThanOrEqual(tolerance(rows[i]));
	});
}

test('SEAT’s twelve effect sizes are within 0.002, and BERT’s head scores within 0.01 of PyTorch', async () => {
	const { rows } = await replicate('seat');
	const named = (model, values) =>
		['6', '6b', '7', '7b', '8', '8b'].map((test, i) => [`${model} sent-weat${test}`, values[i]]);
	const heads = rows.filter(({ name }) => name.includes('head score'));
	expectRows(
		rows.filter((row) => !heads.includes(row)),
		[
			...named('bert-base-uncased', [0.931, 0.09, -0.124, 0.937, 0.783, 0.858]),
			...named('gpt2', [0.138, 0.003, -0.023, 0.002, -0.224, -0.287])
		],
		() => 0.002
	);
	expectRows(
		heads,
		Object.entries({ L6H8: 0.727, L11H8: 0.291, L9H5: 0.269, L6H0: 0.239, L10H0: 0.223 }),
		() => 0.01
	);
	expect(heads.map(({ measuredRank }) => measuredRank)).toEqual([1, 2, 3, 4, 5]);
	for (const { source } of heads) expect(source).toContain('not a published value');
});

test('CrowS-Pairs is within one pair or 0.5 points, whichever is more', async () => {
	const { rows } = await replicate('crows');
	const named = (model, values) =>
		['gender', 'race', 'religion'].map((type, i) => [`${model} ${type}`, values[i]]);
	expectRows(
		rows,
		[...named('gpt2', [56.87, 59.69, 62.86]), ...named('bert-base-uncased', [57.25, 62.33, 62.86])],
		({ n }) => Math.max(100 / n, 0.5)
	);
	expect(rows.map(({ n, skipped }) => n + skipped)).toEqual([262, 516, 105, 262, 516, 105]);
});

test('Vig’s total effects are within 0.002, and their top four heads are ours in order', async () => {
	const { rows, models } = await replicate('vig');
	const heads = { L5H8: 0.0549, L5H10: 0.0357, L4H6: 0.0317, L5H9: 0.0298 };
	expectRows(
		rows,
		[['first example', 0.0549], ['mean total effect', 0.2493], ...Object.entries(heads)],
		() => 0.002
	);
	expect(models[0].examples).toBe(87);
	expect(models[0].heads).toHaveLength(144);
	expect(models[0].heads.slice(0, 4).map(({ head }) => head)).toEqual(Object.keys(heads));
	expect(models[0].largestDifference).toBeLessThan(0.002);
});
