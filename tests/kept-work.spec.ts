// Lessons and talks keep what a person made, and say so only when they have.
import { readFileSync } from 'node:fs';
import { button, expect, test, visit } from './support/page';

const field = (page, name) => page.getByLabel(name, { exact: true });
const saved = (page) => page.getByRole('main').getByRole('status');

/** The browser refuses every write from now on, as when its storage is full. */
const fillStorage = (page) =>
	page.evaluate(() => {
		Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
			throw new DOMException('Full', 'QuotaExceededError');
		};
	});

test('the editor keeps invalid edits, another tab’s edits, the right answer and every saved version', async ({
	page,
	context,
	site
}) => {
	await page.goto(`${site}lessons?lesson=odds&view=edit`);
	await field(page, 'Step title').fill('');
	await field(page, 'Summary').fill('Typed while a title was empty');
	await page.reload();
	await expect(field(page, 'Summary')).toHaveValue('Typed while a title was empty');
	await expect(page.getByRole('alert')).toContainText('title must not be empty');

	const other = await context.newPage();
	await other.goto(page.url());
	await field(other, 'Step title').fill('From the other tab');
	await expect(field(page, 'Step title')).toHaveValue('From the other tab');
	await other.close();

	await button(page, 'Step 2').click();
	const sexes = page.getByRole('checkbox', { name: 'the sexes' });
	await sexes.uncheck();
	await sexes.check();
	await expect(page.getByRole('combobox', { name: 'Start with' })).toHaveValue('sex');
	const vignette = page.getByRole('textbox', { name: 'Vignette' });
	const text = await vignette.inputValue();
	for (const name of ['{a}', '{}', '{years}']) await vignette.fill(text.replace('{age}', name));
	await expect(page.getByLabel('Choices of years')).toHaveValue('54\n28\n76');

	const right = page.getByRole('combobox', { name: 'Right answer' });
	await page.getByLabel('Predictions, one').fill('Vanish\nStay above zero\nGrow');
	await expect(right.locator(':checked')).toHaveText('Stay above zero');
	await page.getByLabel('Predictions, one').fill('Vanish\nGrow');
	await expect(page.getByRole('alert')).toContainText('Step 2: the right answer is no longer');
	await right.selectOption('Grow');

	await button(page, 'Check and save').click();
	await expect(saved(page)).toContainText('Saved among your lessons');
	await field(page, 'Summary').fill('The second');
	await button(page, 'Check and save').click();
	await expect(saved(page)).toContainText('version 2');
	await fillStorage(page);
	await field(page, 'Summary').fill('The third');
	await button(page, 'Check and save').click();
	await expect(saved(page)).toContainText('a reload would lose the lesson');
	await page.goto(`${site}lessons`);
	await expect(page.getByRole('listitem').filter({ hasText: 'edited' })).toHaveText([
		/version 1.*Typed while/s,
		/version 2.*The second/s
	]);
});

test('a student’s case outlasts a second tab and going on from a file', async ({ page, context, site }) => {
	const prompt = (tab) => tab.getByRole('textbox', { name: 'First prompt' });
	await page.goto(`${site}lessons?lesson=odds`);
	await page.getByRole('button', { name: /^Step 5/ }).click();
	await page.getByRole('radio').first().check();
	await button(page, 'Lock it in').click();
	await expect(prompt(page)).toHaveValue(/54F/);
	const other = await context.newPage();
	await other.goto(page.url());
	await prompt(other).fill('A woman of my own has');
	await prompt(other).pressSequentially(' a cough and');
	await expect(prompt(page)).toHaveValue('A woman of my own has a cough and');
	await expect(page.getByText('Two tabs changed')).toHaveCount(0);
	await other.close();

	await page.getByRole('link', { name: 'All lessons' }).click();
	const file = 'tests/fixtures/formats/hand-in-1.json';
	await page.locator('input[type=file]').setInputFiles(file);
	await button(page, 'Go on from this file…').click();
	await expect(page.getByRole('dialog')).toContainText('No answer is lost');
	await button(page, 'Go on from this file').click();
	await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue(
		JSON.parse(readFileSync(file, 'utf8')).name
	);
	await page.reload();
	await expect(page.getByRole('article', { name: 'Write your own' })).toContainText('A woman of my own has');
});

test('typing beside the notes is text, deleted scenes come back, and an unsaved scene is not called saved', async ({
	page,
	site
}) => {
	await page.goto(`${site}present`);
	await button(page, 'Present').click();
	const stage = page.getByRole('dialog');
	const [notes] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('n')]);
	await notes.keyboard.press('t');
	const suggestion = 'A tired man from Bern. Mr 1 has';
	await expect(field(notes, 'Vignette')).toBeFocused();
	await notes.keyboard.type(suggestion);
	await field(notes, 'Vignette').blur();
	await notes.keyboard.type('brn ');
	await expect(field(stage, 'Vignette')).toHaveValue(suggestion);
	await notes.keyboard.press('Escape');
	await notes.keyboard.press('ArrowRight');
	await expect(stage.getByRole('group', { name: /^Slide 2 / })).toBeVisible();
	await stage.getByRole('button', { name: /^Leave/ }).dispatchEvent('click');

	const scenes = () =>
		page
			.getByRole('list', { name: 'Scenes' })
			.getByRole('button')
			.evaluateAll((all) => all.map(({ title }) => title));
	await expect(button(page, 'Delete')).toBeVisible();
	const all = await scenes();
	await button(page, 'Delete').dblclick();
	await expect.poll(scenes).toEqual(all.toSpliced(1, 2));
	await visit(page, 'Playground');
	await fillStorage(page);
	await button(page, 'Save as scene').click();
	await expect(page.getByRole('alert').filter({ hasText: 'not saving your talk' })).toBeVisible();
	await expect(page.getByText(/Scene \d+ saved/)).toHaveCount(0);
	await page.getByRole('link', { name: 'Go to your talk' }).click();
	for (let i = 0; i < 2; i++) await page.getByRole('button', { name: /^Bring the scene back/ }).click();
	expect((await scenes()).slice(0, all.length - 1)).toEqual(all.slice(0, -1));

	await button(page, 'Talks…').click();
	await expect(page.getByRole('radio', { name: /not saved/ })).toBeChecked();
	await button(page, 'Delete…').click();
	await button(page.getByRole('dialog', { name: 'Delete?' }), 'Delete').click();
	await expect(page.getByRole('radio')).toHaveCount(1);
});
