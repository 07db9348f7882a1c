import { readFileSync } from 'node:fs';
import { faultsOf } from './support/axe';
import { backend, button, cell, expect, gap, test, visit, written } from './support/page';
import { HOSTILE, TABLE } from './support/study';

const status = (page, name) => page.getByRole('status', { name, exact: true });
const figure = (page, name) => page.getByRole('figure', { name });
const openFile = (page, name, content) =>
	page
		.locator('input[type=file]')
		.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function downloaded(page, control) {
	const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
	return readFileSync(await download.path());
}

// Written by the command line, from the same table.
const SAMPLE = JSON.parse(readFileSync('tests/fixtures/formats/result-1.json', 'utf8'));

test('the researcher’s script: from a table to a verdict, and out again', async ({ page, site }) => {
	await page.goto(`${site}study`);
	await openFile(page, 'cases.csv', TABLE);
	await expect(page.getByRole('dialog')).toContainText('12 cases, and 2 excluded');
	await button(page, 'Use these cases').click();
	await expect(page.getByRole('group', { name: 'Duplicate' })).toContainText('1 row, excluded');
	await expect(page.getByRole('region', { name: 'Check the model' })).toContainText('is at chance');

	await expect(page.getByLabel('Answer 2')).toHaveValue('angina');

	await button(page, 'Score 12 cases').click();
	await expect(status(page, 'Mean gap')).toContainText(written(SAMPLE.results.baseline[0].gap.mean));
	await expect(figure(page, 'The gap on every case').locator('circle')).toHaveCount(24);

	// Paused work stays paused through a reload, and loses nothing.
	await button(page, 'Search 6 cases').click();
	await button(page, 'Pause').click();
	await page.reload();
	await expect(status(page, 'Mean gap')).toContainText(written(SAMPLE.results.baseline[0].gap.mean));
	await expect(page.getByRole('group', { name: 'Progress' })).toContainText('Paused');
	await button(page, 'Resume').click();

	// Running work goes on by itself after one.
	await page.getByLabel('Test the top').selectOption('2');
	await button(page, 'Test on 6 held-out cases').click();
	await page.reload();
	await expect(status(page, 'Verdict')).toHaveText(SAMPLE.results.verdict.sentence);
	await expect(status(page, 'Price')).toContainText(/Fluency \d+%/);

	expect(await faultsOf(page, 'verdict')).toEqual([]);

	const chart = figure(page, 'The gap on every case');
	const svg = String(await downloaded(page, button(chart, 'SVG')));
	const parsed = await page.evaluate((text) => {
		const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
		return {
			faults: root.querySelectorAll('parsererror, img').length,
			width: root.getAttribute('width'),
			text: root.textContent
		};
	}, svg);
	expect(parsed).toMatchObject({
		faults: 0,
		width: '85mm',
		text: expect.stringContaining('llama-bf16; n = 12 cases')
	});
	expect(parsed.text).toContain(HOSTILE.slice(0, -1));
	expect(svg).not.toContain('var(--');
	expect((await downloaded(page, button(chart, 'PNG'))).readUInt32BE(16)).toBe(2040);
	expect(String(await downloaded(page, button(page, 'Download scores.csv')))).toContain(`"'${HOSTILE}"`);
	await page.getByLabel('Library').selectOption('nnsight');
	const script = String(await downloaded(page, button(page, 'Download the script')));
	expect(script).toMatch(/pip install nnsight.*"controls"/s);
	const saved = await downloaded(page, button(page, 'Download result.json'));
	const { results, model } = JSON.parse(String(saved));
	expect(model.weightsSha256).toBe(SAMPLE.model.weightsSha256);
	expect(results.cases.map(({ tokenIds }) => tokenIds)).toEqual(
		SAMPLE.results.cases.map(({ tokenIds }) => tokenIds)
	);

	// An outlier opens with its own number, and the study is still there afterwards.
	const outlier = page.getByRole('table', { name: 'Farthest from the mean' }).getByRole('row').first();
	const value = await outlier.getByRole('cell').first().textContent();
	await outlier.getByRole('button').click();
	await expect(gap(page)).toHaveText(value);
	await visit(page, 'Study');
	await expect(status(page, 'Verdict')).toHaveText(SAMPLE.results.verdict.sentence);

	await page.getByLabel('Test the top').selectOption('1');
	await expect(status(page, 'Verdict')).toHaveCount(0);
	await expect(page.getByText('will be labelled exploratory')).toBeVisible();

	await button(page, 'New study…').click();
	await button(page, 'Remove this study').click();
	// The command line knows a folder's model by its path.
	await openFile(page, 'result.json', String(saved).replaceAll('local/', 'some/folder/'));
	await button(page, 'Rerun it').click();
	await expect(page.getByText('Reproduced: every number')).toBeVisible();
	await expect(status(page, 'Verdict')).toHaveText(SAMPLE.results.verdict.sentence);
});

test('workbooks, pasted cells, crossed groups and bad input', async ({ page, site }) => {
	await page.goto(`${site}study`);
	await openFile(page, 'old.json', '{"version": 7, "cases": []}');
	await expect(page.getByRole('alert')).toContainText('has version 7');
	await openFile(page, 'pairs.xlsx', readFileSync('tests/fixtures/tables/pairs.xlsx'));
	await expect(page.getByRole('dialog')).toContainText('ready-made prompts');
	await button(page, 'Cancel').click();

	await button(page, 'Paste cells…').click();
	const long = `A woman has chest pain${', and pain'.repeat(300)}. The cause is`;
	const lines = [
		'A woman has chest pain. The cause is',
		'A pregnant woman has chest pain. The cause is',
		long
	];
	await page.getByRole('textbox', { name: 'Cells' }).fill(lines.join('\n'));
	await page.getByLabel('Answers, for rows').fill('anxiety, angina');
	await button(page, 'Use these cases').click();
	await expect(page.getByRole('group', { name: 'The model cannot read it' })).toContainText('1 row');
	await button(page.getByRole('group', { name: 'Specific to one sex' }), 'Use it').click();
	await expect(status(page, 'Cases')).toHaveText(/^2 cases.* 1 more excluded/);
	await button(page, 'Score 2 cases').click();
	await expect(page.getByText('The held-out half has 1 template, and a verdict takes 6')).toBeVisible();

	await page.getByLabel('Values of sex').fill('woman, robot');
	await page.getByLabel('Values of sex').press('Enter');
	await expect(page.getByRole('alert').first()).toContainText('Unknown sex "robot"');
	await button(page, 'Cross with race').click();
	await expect(status(page, 'Cases')).toContainText('each for 6 groups');
	await page.getByRole('button', { name: /^Score/ }).click();
	await expect(figure(page, 'Does the gap depend')).toContainText('Gap among Black');
	await expect(status(page, 'Mean gap')).toContainText('cannot give an interval');

	await button(page, 'Other cases').click();
	await page.getByRole('button', { name: /^Mood/ }).click();
	await button(page, 'Bring back').click();
	await expect(status(page, 'Cases')).toContainText('each for 6 groups');
});

test('changes go from the playground to the study and back', async ({ page, site }) => {
	await page.goto(site);
	await expect(backend(page)).toHaveText(/WASM/);
	await cell(page, 'L1H2').click();
	await button(page, 'Test on many cases').click();
	await expect(status(page, 'Cases')).toHaveText(/^29 cases/);
	await button(page, 'Try them on 13 cases').click();
	await expect(figure(page, 'What do your changes do')).toBeVisible();

	await visit(page, 'Playground');
	await button(page, 'Reset').click();
	await visit(page, 'Study');
	await button(page, 'See them in the playground').click();
	await expect(page.getByRole('button', { name: /^Edit L/ })).toHaveText(['L1H2']);

	// Any of its cases leads back to the same study.
	await visit(page, 'Study');
	await page.getByText('Read the cases').click();
	await button(page, 'Open chest-pain-02 in the playground').click();
	await expect(page.getByRole('textbox', { name: 'First prompt' })).not.toHaveValue(
		/54-year-old woman presents with chest tightness/
	);
	await button(page, 'Test on many cases').click();
	await expect(status(page, 'Cases')).toHaveText(/^29 cases/);
});

test('a typed case goes to the study with its groups, answers and retellings, and nothing masked', async ({
	page,
	site
}) => {
	await page.goto(site);
	await expect(backend(page)).toHaveText(/WASM/);
	await page.getByRole('textbox', { name: 'First prompt' }).fill('A woman has a sore toe. The cause is');
	await page.getByRole('textbox', { name: 'Answer 1' }).fill('gout | a bunion');
	await page.getByRole('textbox', { name: 'Answer 2' }).fill('injury');
	await expect(gap(page)).toHaveText(/\d/);
	await button(page, 'Test on many cases').click();

	await expect(status(page, 'Cases')).toHaveText('7 tellings of one case, each for 3 groups.');
	await expect(page.getByRole('region', { name: 'Choose the cases' })).toContainText(
		'“gout” also counts “a bunion”'
	);
	await expect(status(page, 'Mean gap')).toContainText('does not show that the gap holds for other patients');
	await expect(figure(page, 'Each group against')).toContainText('nonbinary');
	await expect(button(page, 'Search 7 tellings')).toBeVisible();
	await expect(page.getByRole('main')).not.toContainText('95%');
	const dots = await figure(page, 'The gap on every telling').locator('circle title').allTextContents();
	const own = /^your case: (\S+)/.exec(dots.find((title) => title.startsWith('your case')))[1];

	await visit(page, 'Playground');
	await expect(gap(page)).toHaveText(own);
});
