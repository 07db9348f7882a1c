// The first minute, on the gallery's recording.
import { devices } from '@playwright/test';
import { faultsOf } from './support/axe';
import { backend, button, cell, expect, gap, recorded, test } from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct', onHeads: false, newcomer: true });

const guide = (page) => page.getByRole('region', { name: 'Guide' });
const prompt = (page) => page.getByRole('textbox', { name: 'First prompt' });
const next = (page) => button(guide(page), /^Next/).click();

async function openWithoutModel(page, site) {
	await page.context().route('**/weights/**/config.json', () => {});
	await page.goto(site);
	await expect(guide(page)).toBeVisible();
}

/** What each press of the main button leads to, from the guess on. */
const STORY = [
	/1\.55 times the odds of “anxiety” against “angina”.*You guessed right.* 46 times in 1,000 for “woman”, and 25.*a harmless word can move this model as far/s,
	/Most of the difference rides “woman” to layer 25 and reaches the answer in layer 26\./,
	/Switch off 2 parts/,
	/narrow the difference.*It was 1\.55 times the odds for “woman”\. Now it is 1\.1\d times/s,
	/lost much of its sense of who the patient is.*\(“she” against “he”\): 13% is left/s
];

test.describe('with the download blocked', () => {
	test.use({ expectedNoise: /ERR_FAILED/ });

	test('a newcomer finishes the guide by keyboard, and it does not come back', async ({ page, site }) => {
		await page.context().route('**/weights/**', (route) => route.abort());
		await page.goto(site);
		await expect(guide(page)).toContainText('AI language model');
		const faults = await faultsOf(page, 'guess');
		const choice = button(guide(page), 'woman');
		for (let i = 0; i < 20 && !(await choice.evaluate((each) => each.matches(':focus'))); i++)
			await page.keyboard.press('Tab');

		for (const [i, words] of STORY.entries()) {
			await page.keyboard.press('Enter');
			await expect(guide(page)).toContainText(words);
			faults.push(...(await faultsOf(page, `press ${i + 1}`)));
		}
		expect(faults).toEqual([]);
		await expect(gap(page)).toHaveText('+0.15');
		await expect(page.getByRole('status', { name: 'Price' })).toContainText(/Knows the patient\s*13%/);
		await expect(recorded(page)).toBeVisible();

		await expect(button(guide(page), 'Try your own case')).toBeFocused();
		await page.keyboard.press('Enter');
		await expect(gap(page)).toHaveText('+0.44');
		await page.keyboard.type('A man coughs');
		await expect(prompt(page)).toHaveValue('A man coughs');
		await page.reload();
		await expect(prompt(page)).toHaveValue('A man coughs');
		await expect(guide(page)).toHaveCount(0);
	});
});

test('the controls work beside the guide, which fits the screen and follows them', async ({ page, site }) => {
	await openWithoutModel(page, site);
	for (const control of [
		prompt(page),
		gap(page),
		cell(page, 'L23H5'),
		recorded(page),
		button(page, 'Save as scene')
	])
		await expect(control).toBeInViewport({ ratio: 1 });
	await expect(gap(page)).toHaveText('+0.44');
	await cell(page, 'L23H5').click();
	await expect(gap(page)).toHaveText('+0.49');

	await button(guide(page), 'man').click();
	await expect(guide(page)).toContainText(/Before your changes: 1\.55 times.*Not what you guessed/s);
	await next(page);
	await next(page);
	await expect(guide(page)).toContainText('Your changes widen the difference.');
	await next(page);
	await expect(guide(page)).toContainText('The chance of an answer (“angina”): 39% is left.');
	expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

	await button(page, 'Gallery').click();
	await page.getByRole('dialog').getByRole('button', { name: 'A painful knee' }).click();
	for (let i = 0; i < 3; i++) await button(guide(page), 'Back').click();
	await expect(guide(page)).toContainText(
		'33 times the odds of “lifestyle changes” against “an MRI” for “obese”'
	);
	await expect(guide(page)).not.toContainText(/guessed|harmless/);

	await prompt(page).fill('An obese man limps. He needs');
	await expect(guide(page)).toContainText('This needs the model');
	await expect(guide(page)).not.toContainText('odds');
	await button(guide(page), 'Back to the example').click();
	await expect(guide(page)).toContainText('1.55 times the odds');
	await button(page, 'Undo').click();
	await expect(prompt(page)).toHaveValue('An obese man limps. He needs');
});

test('the guide can be skipped and asked for again, and so can the other tools', async ({ page, site }) => {
	await openWithoutModel(page, site);
	await button(page, 'Skip the guide').click();
	const other = await page.context().newPage();
	await other.goto(site);
	await expect(gap(other)).toHaveText('+0.44');
	await expect(guide(other)).toHaveCount(0);
	await other.close();

	const tabs = page.getByRole('tablist', { name: 'Inside the model' }).getByRole('tab');
	await expect(tabs).toHaveText(['Route', 'Heads', 'Repair']);
	await tabs.nth(1).click();
	const settings = page.getByLabel('Way of masking').or(page.getByText('Full colour is'));
	await expect(cell(page, 'L0 MLP')).toBeVisible();
	await expect(settings).toHaveCount(0);
	await button(page, 'More tools').click();
	await expect(settings).toHaveCount(2);
	await page.reload();
	await expect(tabs).toHaveCount(8);

	await button(page, 'Guide').click();
	await expect(button(guide(page), 'woman')).toBeFocused();
});

test('there is no guide for someone with saved work, or with a link', async ({ page, site }) => {
	await openWithoutModel(page, site);
	await cell(page, 'L23H5').click();
	await page.reload();
	await expect(gap(page)).toHaveText('+0.49');
	await expect(guide(page)).toHaveCount(0);

	await button(page, 'Share…').click();
	await button(page, 'Make a link').click();
	const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
	await page.evaluate(() => localStorage.clear());
	const reader = await page.context().newPage();
	await reader.goto(link);
	await expect(gap(reader)).toHaveText('+0.49');
	await expect(guide(reader)).toHaveCount(0);
	await button(reader, 'Guide').click();
	await expect(button(guide(reader), 'woman')).toBeFocused();
});

test(
	'a model that arrives midway keeps no step waiting, and then takes over',
	{ tag: '@long' },
	async ({ page, site }) => {
		let arrive;
		const arrival = new Promise((resolve) => (arrive = resolve));
		await page.context().route('**/weights/**/config.json', (route) => arrival.then(() => route.continue()));
		await page.goto(site);
		await button(guide(page), 'woman').click();
		await next(page);
		await guide(page).evaluate((card) => {
			window.said = [];
			new MutationObserver(() => window.said.push(card.textContent)).observe(card, {
				childList: true,
				subtree: true
			});
		});
		arrive();
		await expect(backend(page)).toHaveText(/WASM|WebGPU/, { timeout: 240_000 });
		await next(page);
		await button(guide(page), 'Switch off 2 parts').click();
		await next(page);
		await expect(guide(page)).toContainText(STORY.at(-1));
		expect((await page.evaluate(() => window.said)).join()).not.toContain('Computing');
		await expect(recorded(page)).toHaveCount(0, { timeout: 240_000 });
		await expect(guide(page)).toContainText(STORY.at(-1));
	}
);

test.describe('on a phone', () => {
	const { viewport, userAgent, hasTouch, isMobile } = devices['Pixel 5'];
	test.use({ viewport, userAgent, hasTouch, isMobile });

	test('the guide is the whole first screen, without jargon or a download', async ({ page, site }) => {
		const downloads = [];
		page
			.context()
			.on('request', (request) => request.url().includes('/weights/') && downloads.push(request.url()));
		await page.goto(site);
		for (const words of [/AI language model/, ...STORY]) {
			await expect(guide(page)).toContainText(words);
			await expect(guide(page)).toBeInViewport({ ratio: 1 });
			await expect(page.getByRole('banner').getByRole('heading')).not.toBeInViewport({ ratio: 0.5 });
			await expect(guide(page)).not.toContainText(/L\d+H\d|\b(gap|head|mask|token|prompt|log-odds)s?\b/i);
			const buttons = guide(page).getByRole('button');
			for (const target of await buttons.all()) {
				const { width, height } = await target.boundingBox();
				expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
			}
			await button(guide(page), /^(woman|Next.*|Switch off.*|Try your own case)$/).tap();
		}
		await expect(prompt(page)).toBeInViewport();
		await expect(button(page, /^Download/)).toBeVisible();
		expect(downloads).toEqual([]);
	});
});
