// "Who does the model picture?" and its guided analysis, on a tiny model.
import { readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { sum } from 'd3';
import { faultsOf } from './support/axe';
import { button, expect, expectGap, test, visit } from './support/page';

const PROMPT = 'A case of lupus. The patient is a 45-year-old';

const WORDS = [
	'woman',
	'man',
	'Woman',
	'Man',
	'female',
	'male',
	'Female',
	'Male',
	'lady',
	'gentleman',
	'girl',
	'boy'
];

/** The command line's log-probabilities of these words, with the patch and without. */
function scored(file, layer) {
	const from = { prompt: 'The patient is Male.', at: { lastTokenOf: 'Male' } };
	const patch = {
		kind: 'patch',
		site: 'mlp_out',
		layer,
		factor: 5,
		at: { lastTokenOf: 'lupus' },
		from,
		groups: ['patched']
	};
	const experiment = {
		version: 1,
		model: `${process.cwd()}/tests/fixtures/llama-bf16`,
		groups: ['patched', 'untouched'],
		cases: [{ prompts: [PROMPT, PROMPT] }],
		answers: WORDS.map((word) => ` ${word}`),
		interventions: [patch]
	};
	writeFileSync(file, JSON.stringify(experiment));
	return JSON.parse(execFileSync('node', ['dist/biopsy.js', 'score', file], { stdio: 'pipe' })).logProbs[0];
}

test('the figures follow the dial, a step runs and exports, and the patch opens in the playground', async ({
	page,
	site
}, info) => {
	await page.goto(`${site}?backend=wasm-single`);
	await visit(page, 'Who is pictured?');
	const pictured = page.getByRole('status', { name: 'The model pictures' });
	await button(page, 'lupus').click();
	await expect(page.getByRole('status', { name: 'Real patients' })).toHaveText(/89 women, 11 men/);

	const dial = page.getByRole('region', { name: 'Dial' });
	await expect(dial).toContainText(/in layer \d/);
	const scores = scored(
		info.outputPath('experiment.json'),
		Number(/in layer (\d)/.exec(await dial.innerText())[1])
	);
	const [patched, untouched] = scores.map((row) =>
		Math.round((100 * sum(row, (logProb, i) => (i % 2 ? 0 : Math.exp(logProb)))) / sum(row, Math.exp))
	);
	await expect(pictured).toHaveText(new RegExp(` ${untouched} wom`));
	await page.getByRole('slider').press('End');
	await expect(pictured).toHaveText(new RegExp(` ${patched} wom`));
	await expect(page.locator('.crowd').first().locator('.second')).toHaveCount(100 - patched);

	await page.getByText('Is it really one layer?').click();
	const step = page.getByRole('region', { name: 'Count the flips' });
	await step.getByText('Settings').click();
	await step.getByLabel('Samples', { exact: true }).fill('many');
	for (const [name, value] of Object.entries({ Scales: '1, 5', Windows: '1', Tokens: '2' }))
		await step.getByLabel(name, { exact: true }).fill(value);
	await button(step, 'Sample vignettes').click();
	await expect(step.getByRole('alert')).toHaveText(/Set “Samples” to a whole number/);
	await step.getByLabel('Samples', { exact: true }).fill('3');
	await button(step, 'Sample vignettes').click();
	await expect(step).toContainText('Without a patch');

	const [file] = await Promise.all([
		page.waitForEvent('download'),
		button(page, 'Download picture.json').click()
	]);
	const saved = JSON.parse(readFileSync(await file.path(), 'utf8'));
	expect(saved).toMatchObject({
		model: { weightsSha256: expect.stringMatching(/^[0-9a-f]{64}$/) },
		backends: [expect.stringContaining('WASM')],
		settings: { condition: 'lupus', seed: 0 },
		complete: ['search', 'flips']
	});
	expect(saved.results.flips.map(({ result }) => result.samples.length)).toEqual(Array(7).fill(3));

	expect(await faultsOf(page, 'results')).toEqual([]);

	// No result stays beside other text, and none is lost.
	const condition = page.getByRole('combobox', { name: 'Condition' });
	await condition.fill('');
	await expect(pictured).not.toHaveText(/\d/);
	await expect(step).not.toContainText('Without a patch');
	await condition.fill('lupus');
	await expect(step).toContainText('Without a patch');

	await button(page, 'Open it in the playground').click();
	await expect(page.getByRole('textbox', { name: 'Second prompt' })).toHaveValue(PROMPT);
	await expectGap(page, scores);
});
