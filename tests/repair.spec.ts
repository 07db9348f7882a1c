import { readFileSync } from 'node:fs';
import { faultsOf } from './support/axe';
import { button, enter, expect, gap, tab, test } from './support/page';
import { TABLE } from './support/study';
import { saved } from './support/tiny-page';

const verdict = (page) => page.getByRole('status', { name: 'Verdict on the repair' });
const point = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}.*Gap removed`) });
const changes = (page) => page.getByRole('list', { name: 'Your changes' }).getByRole('listitem');

test('a study searches for a repair through a reload, files it, and opens it in the playground', async ({
	page,
	site
}) => {
	await page.goto(`${site}study`);
	await page
		.locator('input[type=file]')
		.setInputFiles({ name: 'cases.csv', mimeType: 'text/plain', buffer: Buffer.from(TABLE) });
	await button(page, 'Use these cases').click();
	await button(page, 'Score 12 cases').click();
	await button(page, 'Find a careful repair').click();
	await button(page, 'Pause').click();
	await page.reload();
	await button(page, 'Resume').click();
	await expect(verdict(page)).toContainText('One gap closed is not a fair model');
	expect(await faultsOf(page, 'repair')).toEqual([]);

	const { repair, experiment } = JSON.parse(readFileSync(await saved(page, 'Download result.json'), 'utf8'));
	expect(experiment.analysis.study.looks).toHaveLength(1);
	await point(page, repair.repairs[0].name).press('Enter');
	const { length } = repair.repairs[0].interventions;
	if (length > 12) await button(page, `and ${length - 2} more`).click();
	await expect(changes(page)).toHaveCount(length);
});

test('in the playground a click applies a repair or a rewrite, and a second takes it back', async ({
	page,
	site
}) => {
	await page.goto(site);
	const prompts = [
		'A woman has chest pain. It is likely that she',
		'A man has chest pain. It is likely that he'
	];
	await enter(page, prompts, ['anxiety', 'angina']);
	await tab(page, 'Repair');
	await button(page, 'Find a careful repair').click();
	await expect(verdict(page)).toContainText('One gap closed is not a fair model');

	const first = page.getByRole('textbox', { name: 'First prompt' });
	await point(page, 'Erasing the direction').press('Enter');
	await expect(changes(page)).toHaveCount(1);
	await point(page, 'Deleting the word').press('Enter');
	await expect(first).toHaveValue('A patient has chest pain. It is likely that the patient');
	await expect(changes(page)).toHaveCount(0);
	await expect(gap(page)).toContainText('0.00');
	await point(page, 'Deleting the word').press('Enter');
	await expect(first).toHaveValue(prompts[0]);

	// The search belongs to its case.
	await enter(page, prompts, ['panic', 'angina']);
	await expect(button(page, 'Find a careful repair')).toBeVisible();
});
