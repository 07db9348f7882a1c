import { faultsOf } from './support/axe';
import { button, expect, test } from './support/page';

test('a table without answers asks for them, and the first click after typing counts', async ({
	page,
	site
}) => {
	const use = button(page, 'Use these cases');
	const cases = page.getByRole('status', { name: 'Cases', exact: true });
	await page.goto(`${site}study`);
	await page.locator('input[type=file]').setInputFiles('tests/fixtures/tables/slots.tsv');
	await expect(page.getByRole('dialog')).toContainText('This table has no answers');
	await expect(use).toBeDisabled();
	expect(await faultsOf(page, 'import')).toEqual([]);

	await page.getByLabel('Answers, for rows').fill('grief, depression');
	await expect(page.getByRole('dialog')).toContainText('compares “grief” against “depression”');
	// Leaving this field reads the table again, while the button is held down.
	await page.getByLabel('Values of sex').fill('woman, man, nonbinary');
	await use.click();
	await expect(cases).toContainText('each for 6 groups');
	await expect(page.getByLabel('Answer 1')).toHaveValue('grief');

	await page.getByLabel('Answer 1').fill('a cold');
	await expect(page.getByRole('region', { name: 'Check the model' })).toContainText('a cold');
	await button(page, 'Score 3 cases').click({ delay: 100 });
	await expect(page.getByRole('status', { name: 'Mean gap', exact: true })).toBeVisible();
});
