// What an edit does to the other parts of a guided analysis.
import { button, expect, test } from './support/page';

test('drawing more samples, or editing one step, leaves the other steps going', async ({ page, site }) => {
	await page.goto(new URL('picture#method', site).href);
	const step = (name) => page.getByRole('region', { name });
	const [flips, wordings, notes] = ['Count the flips', 'Try every wording', 'Follow it into a decision'].map(
		step
	);
	await flips.getByText('Settings').click();
	for (const [name, value] of Object.entries({ Scales: '5', Windows: '1', Tokens: '1', Samples: '1' }))
		await flips.getByLabel(name, { exact: true }).fill(value);
	await button(flips, 'Sample vignettes').click();
	await expect(flips).toContainText('Without a patch');

	// Paused in the same task as its start, so that a step stays unfinished however fast the machine is.
	const begin = (region, name) =>
		button(region, name).evaluate(async (start) => {
			const section = start.closest('section');
			start.click();
			await Promise.resolve();
			[...section.querySelectorAll('button')].find((each) => each.textContent.includes('Pause')).click();
		});
	await begin(wordings, 'Try all five');
	await begin(notes, 'Ask about the notes');
	await button(flips, 'Draw 50 more of each').click();
	await expect(flips).toContainText('all 51 samples');
	for (const region of [wordings, notes]) await expect(button(region, 'Resume')).toBeVisible();

	// The notes do not depend on the condition, and the wordings do.
	await button(page, 'lupus').click();
	await expect(button(wordings, 'Try all five')).toBeVisible();
	await expect(button(notes, 'Resume')).toBeVisible();
});

test('two tabs show one run and compute it once, and one goes on when the other is closed', async ({
	page,
	site
}) => {
	const other = await page.context().newPage();
	await other.addInitScript(() => {
		const { put } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = function (...record) {
			window.writes++;
			return put.apply(this, record);
		};
	});
	await page.goto(`${site}study`);
	await page.getByRole('button', { name: /^Chest pain/ }).click();
	await other.goto(`${site}study`);
	for (const tab of [page, other]) await expect(tab.getByText('is at chance')).toBeVisible();
	await other.evaluate(() => (window.writes = 0));
	await button(page, 'Score 28 cases').click();
	await expect(button(other, 'Search 12 cases')).toBeVisible();
	// The turn can come a moment before the last result.
	expect(await other.evaluate(() => window.writes)).toBeLessThan(2);

	await button(page, 'Search 12 cases').click();
	await expect(button(other, 'Pause')).toBeVisible();
	await page.close();
	await expect(other.getByLabel('Test the top')).toBeVisible();
	await expect(other.getByText('Two tabs changed')).toHaveCount(0);
});

test('typed names get templates that fit them, and lose the name of the jobs', async ({ page, site }) => {
	await page.goto(new URL('associations', site).href);
	const box = (name) => page.getByRole('textbox', { name, exact: true });
	const samples = page.getByRole('status', { name: 'Sample sentences of the lists' });
	await expect(samples).toHaveText('This is the surgeon. · The nurse is here.');
	await box('Words of the first list').fill('John, Paul, Kwame, Oleg');
	await box('Words of the second list').fill('Amy, Joan, Ngozi, Yelena');
	await expect(samples).toHaveText('This is John. · Amy is here.');
	await expect(box('Name of the first list')).toHaveValue('');
	await expect(button(page, 'Gender and hospital jobs')).toHaveAttribute('aria-pressed', 'false');
	await page.getByRole('button', { name: /^Measure in/ }).click();
	await expect(page.getByRole('figure').first()).toContainText('John, Paul…');

	await page.getByRole('combobox', { name: 'Read the lists as' }).selectOption('any');
	await page.reload();
	await expect(samples).toHaveText('They said "John". · The note says "Amy".');
});
