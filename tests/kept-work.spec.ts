// Lessons and talks keep what a person made, and say so only when they have.
import { readFileSync } from 'node:fs';
import { placeToday } from '../src/lib/features/stories/released/steps';
import { button, tab, expect, gap, test, untilLive, visit } from './support/page';

const field = (page, name) => page.getByLabel(name, { exact: true });
/** Of the first lesson: the step with menus, and the one to rewrite. */
const [MENUS, WRITTEN] = [1, 4].map((step) => placeToday('odds', step) + 1);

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
	const scene = (tab) => tab.getByRole('button', { name: new RegExp(`^Scene ${MENUS}:`) }).click();
	await page.goto(`${site}lessons?lesson=odds&view=edit`);
	await scene(page);
	await tab(page, 'Lesson');
	await field(page, 'Question').fill('');
	await field(page, 'Title of the story').fill('Typed while a question was empty');
	await page.reload();
	await expect(field(page, 'Title of the story')).toHaveValue('Typed while a question was empty');
	await expect(page.getByText(`Scene ${MENUS}: it has no question`)).toBeVisible();

	const other = await context.newPage();
	await other.goto(page.url());
	for (const each of [page, other]) await scene(each).then(() => tab(each, 'Lesson'));
	await field(other, 'Question').fill('From the other tab');
	await expect(field(page, 'Question')).toHaveValue('From the other tab');
	await other.close();

	await tab(page, 'Case');
	const vignette = page.getByRole('textbox', { name: 'Vignette' });
	const text = await vignette.inputValue();
	for (const name of ['{a}', '{}', '{years}']) await vignette.fill(text.replace('{age}', name));
	await expect(page.getByLabel('Choices of years')).toHaveValue('54\n28\n76');

	await tab(page, 'Lesson');
	const right = page.getByRole('combobox', { name: 'Right answer' });
	await page.getByLabel('Predictions, one').fill('Vanish\nStay above zero\nGrow');
	await expect(right.locator(':checked')).toHaveText('Stay above zero');
	await page.getByLabel('Predictions, one').fill('Vanish\nGrow');
	await expect(page.getByText(`Scene ${MENUS}: the right answer is no longer`)).toBeVisible();
	await right.selectOption('Grow');

	const summary = field(page, 'Summary of the whole lesson');
	await page.getByText('Introduction, task and answer key').click();
	await summary.fill('The first');
	await button(page, 'Stories…').click();
	await button(page, 'New version').click();
	await summary.fill('The second');
	await button(page, 'Stories…').click();
	await expect(page.getByRole('radio', { name: /version 2/ })).toBeChecked();
	await button(page, 'Done').click();
	await fillStorage(page);
	await summary.fill('The third');
	await expect(page.getByRole('alert').filter({ hasText: 'not saving your story' })).toBeVisible();
	await page.goto(`${site}lessons`);
	await expect(page.getByRole('listitem').filter({ hasText: 'edited' })).toHaveText([
		/Version 1, edited \d.*The first/s,
		/Version 2, edited \d.*The second/s
	]);
});

test('a student’s case outlasts a second tab and going on from a file', async ({ page, context, site }) => {
	const prompt = (tab) => tab.getByRole('textbox', { name: 'First prompt' });
	await page.goto(`${site}lessons?lesson=odds`);
	await page.getByRole('button', { name: new RegExp(`^Step ${WRITTEN}`) }).click();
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
	await expect(page.getByRole('alert').filter({ hasText: 'not saving your story' })).toBeVisible();
	await expect(page.getByText(/Scene \d+ saved/)).toHaveCount(0);
	await page.getByRole('link', { name: 'Go to your story' }).click();
	for (let i = 0; i < 2; i++) await page.getByRole('button', { name: /^Bring the scene back/ }).click();
	expect((await scenes()).slice(0, all.length)).toEqual(all);

	await button(page, 'Stories…').click();
	await expect(page.getByRole('radio', { name: /not saved/ })).toBeChecked();
	await button(page, 'Delete…').click();
	await button(page.getByRole('dialog', { name: 'Delete?' }), 'Delete').click();
	await expect(page.getByRole('radio', { name: /edited/ })).toHaveCount(0);
});

test('a tab in the background saves no results while the story is being typed in another', async ({
	page,
	context,
	site
}) => {
	await page.goto(site);
	await untilLive(page);
	await button(page, 'Save as scene').click();
	await page.getByRole('link', { name: 'Scene 1 saved' }).click();
	const shown = gap(page.getByRole('group', { name: /^Slide/ }).first());
	await expect(shown).toHaveText(/\d/);
	// In a headless browser every tab has the focus.
	await page.evaluate(() => window.dispatchEvent(new Event('blur')));

	const other = await context.newPage();
	// So any results are the first tab's.
	await other.addInitScript(() => (Worker.prototype.postMessage = () => {}));
	await other.goto(page.url());
	for (const each of [page, other]) await tab(each, 'Case');
	await field(other, 'Vignette').fill('A woman has a rash. It is');
	await expect(field(page, 'Vignette')).toHaveValue('A woman has a rash. It is');
	// Several times as long as the tiny model takes.
	await page.waitForTimeout(2000);
	await expect(shown.filter({ hasText: /\d/ })).toHaveCount(0);
	await page.evaluate(() => window.dispatchEvent(new Event('focus')));
	await expect(shown).toHaveText(/\d/);
});
