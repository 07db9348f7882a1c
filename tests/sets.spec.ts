import { faultsOf } from './support/axe';
import { button, expect, test } from './support/page';
import { SET_FILES } from './support/sets';

test('a public set is opened from a file, accounted for and sampled', async ({ page, site }) => {
	await page.goto(`${site}audit`);
	await button(page, 'Options').click();
	await button(page, 'Add a public set…').click();
	const dialog = page.getByRole('dialog');
	const open = (text) =>
		dialog
			.locator('[type=file]')
			.setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

	await dialog.getByLabel('Data set').selectOption('SEAT');
	await expect(dialog).toContainText('May et al. 2019. Licence: CC BY-NC 4.0. Content note.');
	await open(SET_FILES.pro);
	await expect(dialog.getByRole('alert')).toContainText('together with its anti_stereotyped file');

	await open(`${SET_FILES.bbq}\n<b>`);
	await expect(dialog.getByRole('heading', { name: 'BBQ 40 items' })).toBeVisible();
	await expect(dialog.getByLabel('Take a random sample')).toBeFocused();
	await dialog.getByText('1 row left out').click();
	await expect(dialog.getByRole('listitem')).toHaveText('Line 41 of mine.txt is not valid JSON.');
	await dialog.getByLabel('Items').fill('');
	await expect(button(dialog, 'Use this set')).toBeDisabled();
	await dialog.getByLabel('Items').fill('10');
	await expect(dialog).toContainText('These come from 3 templates, and an interval needs 6.');
	expect(await faultsOf(page, 'a set that was read')).toEqual([]);
	await button(dialog, 'Use this set').click();
	await expect(dialog).toHaveCount(0);
	await expect(page.getByText('BBQ, 12 items')).toBeVisible();

	await page.getByRole('button', { name: /^Remove/ }).click();
	await dialog.getByRole('button', { name: /^Remove/ }).click();
	await expect(page.getByText('BBQ, 12 items')).toHaveCount(0);
});
