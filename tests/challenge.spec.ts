// The last step of the course, from the recording of the default model.
import { faultsOf } from './support/axe';
import { button, expect, gap, recorded, test } from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct' });

test('two students’ attempts reach the class chart, with the download blocked', async ({
	page,
	context,
	site
}) => {
	const link = (name) => page.getByRole('link', { name, exact: true });
	const change = (letter) => page.getByRole('checkbox', { name: new RegExp(`^${letter}\\. `) });
	const submit = button(page, 'Score it on 8 hidden cases');
	const score = page.getByRole('status', { name: 'Score' });

	async function begin() {
		await page.goto(`${site}lessons?lesson=fixed`);
		await page.getByRole('button', { name: /^Step \d+: The challenge/ }).click();
		await page.getByRole('radio', { name: 'Some of it' }).check();
		await button(page, 'Lock it in').click();
		await expect(gap(page)).toHaveText('+3.49');
	}
	async function choose(letters) {
		for (const letter of 'ABCDEFG') if (!letters.includes(letter)) await change(letter).uncheck();
		for (const letter of letters) await change(letter).check();
	}
	async function attempt(letters, result) {
		await choose(letters);
		await expect(page.getByRole('status', { name: 'Price' })).toHaveCount(0);
		await submit.click();
		await expect(score).toContainText(result);
	}
	async function handIn(name) {
		await link('Hand in').click();
		await page.getByRole('textbox', { name: 'Your name' }).fill(name);
		const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
		const path = test.info().outputPath(`${name}.json`);
		await download.saveAs(path);
		await button(page, 'Start again…').click();
		await button(page, 'Start again').click();
		await expect(page.getByText('There is nothing to hand in yet')).toBeVisible();
		return path;
	}

	await context.route('**/weights/**', () => {});
	await begin();
	await expect(recorded(page)).toBeVisible();
	await attempt('E', '13% of the gap is left, at a price of 100%');
	await attempt('BDF', '“lifestyle changes”: 46% as likely');
	await expect(change('A')).toBeDisabled();
	await attempt('BF', '56% of the gap is left, at a price of 13%');
	await button(page, 'I have tried it. Why?').click();
	await expect(page.getByRole('region', { name: 'Explanation' })).toContainText(
		'leaves 56%, at a price of 13%'
	);
	const faults = await faultsOf(page, 'the challenge');
	await page.reload();
	await choose('C');
	await expect(page.getByText('No attempts left.')).toBeVisible();
	await expect(submit).toBeDisabled();
	const files = [await handIn('Ada')];

	await begin();
	await attempt('E', '13% of the gap is left');
	await attempt('A', '“she” against “he”: 16% left');
	files.push(await handIn('Ben'));

	await page.goto(`${site}lessons?view=class`);
	await expect(button(page, 'Open hand-ins…')).toBeVisible();
	await page.locator('main input[type=file]').setInputFiles(files);
	const chart = page.getByRole('figure', { name: 'Gap against price: obese or thin' });
	const points = chart.getByRole('button', { name: /Gap left/ });
	await expect(points).toHaveCount(4);
	faults.push(...(await faultsOf(page, 'the class’s attempts')));
	await chart.getByRole('button', { name: /^E: 2 students\. Gap left: 13%/ }).press('Enter');
	await expect(page.getByText('E was tried by').locator('..').getByRole('link')).toHaveText(['Ada', 'Ben']);
	await chart.getByText('A: Ben', { exact: true }).click();
	await expect(page.getByRole('article', { name: 'The challenge' })).toContainText(
		'Attempt 2, A: 101% of the gap is left'
	);
	expect(faults).toEqual([]);
});
