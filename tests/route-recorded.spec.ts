// What a first visit shows of the route before the model has arrived.
import { GALLERY } from '../src/lib/experiment/shipped/gallery';
import { button, cell, expect, gap, recorded, test } from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct', onHeads: false });

test.beforeEach(async ({ page, site }) => {
	await page.context().route('**/weights/**/config.json', () => {});
	await page.goto(site);
});

test('L23H5 is a bridge of the opening route, and toggles its mask', async ({ page }) => {
	await expect(page.getByText('Most of the gap rides “woman” to layer 25')).toBeVisible();
	await expect(recorded(page)).toBeVisible();
	await cell(page, 'L23H5').click();
	await expect(cell(page, 'L23H5')).toHaveAttribute('aria-pressed', 'true');
	await expect(gap(page)).toHaveText('+0.49');
	await cell(page, 'L23H5').click();
	await expect(gap(page)).toHaveText('+0.44');
});

test('every case of the gallery has a route that adds up, and each of its bridges has a result', async ({
	page
}) => {
	for (const { title } of GALLERY) {
		await button(page, 'Gallery').click();
		await page.getByRole('dialog').getByRole('button', { name: title }).click();
		await expect(page.getByText(/^\s*Adds up, with/)).toBeVisible();
		const bridges = page.getByRole('group', { name: 'Bridges' }).getByRole('button');
		const names = await bridges.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
		expect(names.length).toBeGreaterThan(2);
		for (const name of names) {
			await cell(page, name).press('Enter');
			await expect(page.getByRole('status', { name: 'Reading' })).toContainText(
				`Masking ${name}: its share predicted`
			);
			await button(page, 'Reset').click();
		}
	}
});
