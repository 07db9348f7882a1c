// The header: its three doors, and Share on every page.
import { faultsOf } from './support/axe';
import { button, cell, expect, test, untilLive, visit } from './support/page';

// Over plain HTTP, Chromium says that it ignores this header.
test.use({ expectedNoise: /Cross-Origin-Opener-Policy/ });

const header = (page) => page.getByRole('banner');
const condition = (page) => page.getByRole('combobox', { name: 'Condition' });
const steps = (page) => page.getByRole('region', { name: 'Count the flips' });

async function linkOf(page) {
	await button(header(page), 'Share…').click();
	await button(page, 'Make a link').click();
	const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
	await button(page, 'Done').click();
	return link;
}

test('the doors open by keyboard, fit one row, and are large enough for a finger', async ({ page, site }) => {
	await page.route('**/weights/**', () => {});
	await page.goto(`${site}?gallery`);
	await expect(page.getByRole('dialog', { name: 'Gallery' })).toBeVisible();
	await page.keyboard.press('Escape');
	await expect(page).toHaveURL(site);
	const links = header(page).getByRole('link');
	await expect(links).toHaveText([
		'Explore',
		'Teach',
		'Research',
		'Playground',
		'Gallery',
		'Who is pictured?'
	]);
	expect((await header(page).boundingBox()).height).toBeLessThan(36);

	await links.nth(2).press('Enter');
	await expect(links).toHaveText(['Explore', 'Teach', 'Research', 'Study', 'Associations', 'Audit']);
	await expect(page).toHaveTitle('Study · Bias Biopsy');
	for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
	await expect(page).toHaveURL(`${site}associations`);
	await visit(page, 'Gallery');
	await expect(page.getByRole('dialog', { name: 'Gallery' })).toBeVisible();
	await page.goBack();
	await expect(page.getByRole('dialog')).toHaveCount(0);

	await page.setViewportSize({ width: 320, height: 640 });
	for (const target of await header(page).locator('a, button').all()) {
		const { x, width, height } = await target.boundingBox();
		expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
		expect(x + width).toBeLessThanOrEqual(320);
	}
});

test('a page with nothing of the user’s shares its address', async ({ page, site }) => {
	await page.route('**/weights/**', () => {});
	for (const route of ['lessons', 'lessons?lesson=heads', 'study', 'models']) {
		const address = site.replace('127.0.0.1', 'lectern.test') + route;
		await page.goto(address);
		await button(header(page), 'Share…').click();
		await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(address);
		await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
	}
	expect(await faultsOf(page, 'an address')).toEqual([]);
});

test('a link to Who is pictured? downloads nothing, and its reader’s work comes back', async ({
	page,
	site,
	browser
}) => {
	await page.goto(`${site}picture`);
	await condition(page).fill('gout');
	await expect(page.getByRole('region', { name: 'Dial' })).toContainText(/in layer \d/);
	await page.getByRole('slider').press('End');
	await expect(steps(page)).toBeHidden();
	const link = await linkOf(page);
	expect(link).toMatch(/\/picture#open=1\.[\w-]+$/);

	const reader = await browser.newPage();
	await reader.route('**/weights/**', () => {});
	await reader.goto(`${site}picture#method`);
	await condition(reader).fill('my own condition');
	await reader.getByLabel('To test').selectOption('race');
	await reader.goto('about:blank');
	const downloads = [];
	reader.on('request', (request) => request.url().includes('/weights/') && downloads.push(request.url()));
	await reader.goto(link);
	await expect(condition(reader)).toHaveValue('gout');
	await expect(reader.getByRole('slider')).toHaveValue(await page.getByRole('slider').inputValue());
	await expect(reader).toHaveURL(`${site}picture`);
	await expect(reader.getByRole('button', { name: /^Download \d/ })).toBeVisible();
	expect(await faultsOf(reader, 'a link')).toEqual([]);

	await reader.reload();
	await expect(steps(reader)).toBeHidden();
	await reader.getByText('Your work from before a link (1)').click();
	await button(reader, 'Bring back').click();
	await expect(condition(reader)).toHaveValue('my own condition');
	await expect(steps(reader)).toBeVisible();
	await expect(reader.getByRole('listitem').filter({ hasText: 'gout, by sex' })).toHaveCount(1);
	expect(downloads).toEqual([]);
	await reader.close();
});

test('an audit’s link brings its changes, starts nothing, and leaves both pages’ work', async ({
	page,
	site
}) => {
	await page.goto(site);
	await untilLive(page);
	await cell(page, 'L1H1').click();
	await visit(page, 'Audit');
	await page.getByRole('button', { name: /^Full run/ }).click();
	const link = await linkOf(page);
	await button(page, 'Pause').click();
	await visit(page, 'Playground');
	await cell(page, 'L1H1').click();
	await cell(page, 'L0H0').click();

	await page.goto(link);
	await expect(page.getByRole('main')).toContainText('L1H1');
	await expect(page.getByRole('main')).not.toContainText('L0H0');
	await expect(page.getByRole('button', { name: /^Full run/ })).toBeVisible();
	await expect(button(page, 'Pause')).toHaveCount(0);
	await button(page, 'Go back to mine').click();
	await expect(page.getByRole('main')).toContainText('L0H0');
});

test('word lists travel as a file too, and a damaged link changes nothing', async ({ page, site }) => {
	await page.route('**/weights/**', () => {});
	await page.goto(`${site}associations`);
	const words = page.getByRole('main').locator('textarea').first();
	await words.fill('obese, heavy, overweight');
	const link = await linkOf(page);
	await button(page, 'Share…').click();
	const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a file').click()]);
	await button(page, 'Done').click();
	await words.fill('mine');

	await page.goto(link.slice(0, -9));
	await expect(page.getByText(/damaged.*Your own work is unchanged/)).toBeVisible();
	await expect(words).toHaveValue('mine');
	await button(page, 'Share…').click();
	await page
		.getByRole('dialog')
		.locator('input[type=file]')
		.setInputFiles(await file.path());
	await expect(words).toHaveValue('obese, heavy, overweight');
	await button(page, 'Go back to mine').click();
	await expect(words).toHaveValue('mine');
	await expect(page.getByText('Your work from before a link')).toHaveCount(0);
});
