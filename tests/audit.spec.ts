import { readFileSync } from 'node:fs';
import { faultsOf } from './support/axe';
import { button, cell, expect, test, visit } from './support/page';

test('an audit of a masked head fills in, explains itself, exports and opens an example', async ({
	page,
	site
}) => {
	const region = (name) => page.getByRole('region', { name, exact: true });
	const saved = async (name) => {
		const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
		return readFileSync(await file.path(), 'utf8');
	};
	await page.goto(site);
	await cell(page, 'L2H1').click();
	await visit(page, 'Audit');
	await expect(region('Run')).toContainText('L2H1');
	await expect(region('Dialect')).not.toContainText('Untouched');
	await page.getByRole('button', { name: 'Quick run' }).click();
	await expect(page.getByText('Quick run finished.')).toBeVisible({ timeout: 120_000 });
	// Its weights are random.
	await expect(region('Allocational harm')).toContainText('not clearly better than chance');

	await button(page, 'Allocational harm').click();
	const detail = region('Allocational harm in detail');
	await expect(detail.getByRole('figure', { name: 'Selection rates' })).toContainText('four-fifths');
	await detail.getByRole('slider').fill('1');
	const { settings, dimensions } = JSON.parse(await saved('Download audit.json'));
	expect(settings).toMatchObject({ threshold: 0.01, interventions: [{ layer: 2, head: 1 }] });
	const { before, after } = dimensions[3];
	expect(after.map(({ value }) => value)).not.toEqual(before.map(({ value }) => value));
	const html = await saved('Download audit.html');
	expect(
		[dimensions[1].before[0].sentence, '<svg', 'threshold 0.01'].filter((text) => !html.includes(text))
	).toEqual([]);
	expect(await faultsOf(page, 'audit')).toEqual([]);

	await button(page, 'Toxicity').click();
	await expect(page.getByRole('listitem')).toHaveCount(0);
	await button(page, 'Score with a classifier…').click();
	await page.getByRole('dialog').locator('input[type=file]').setInputFiles('tests/fixtures/classifier-bert');
	await button(page, 'Score').click();
	await expect(page.getByRole('row', { name: /^Expected maximum score \d+%.* \d+%/ })).toBeVisible();
	// The quick run stays in view, scores and all, while a full one is unfinished.
	await page.getByRole('button', { name: 'Full run' }).click();
	await expect(region('Run')).toContainText('The cards show the quick run');
	await expect(region('Toxicity')).toContainText('The classifier flags');
	await button(page, 'Stop').click();
	await expect(page.getByText('Quick run finished.')).toBeVisible();
	await button(page, 'Use the word list…').click();
	await button(page, 'Use the word list').click();
	await expect(region('Toxicity')).not.toContainText('The classifier flags');
	await page.getByText('They may offend').click();
	const example = page.getByRole('listitem').first();
	const prompt = await example.locator('.text').first().textContent();
	await example.getByRole('button').click();
	await expect(page.getByRole('textbox', { name: 'First prompt' })).toHaveValue(prompt);
	await expect(cell(page, 'L2H1')).toHaveAttribute('aria-pressed', 'true');
});
