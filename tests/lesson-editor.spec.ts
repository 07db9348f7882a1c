// The teacher's week before, on the tiny model: a lesson is edited, shared and printed.
import { readFileSync } from 'node:fs';
import { button, cell, expect, gap, recorded, tab, test, untilLive, visit } from './support/page';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const why = (page) => page.getByRole('region', { name: 'Explanation' });

async function predictAndExplain(page) {
	await page.getByRole('radio').first().check();
	await button(page, 'Lock it in').click();
	await button(page, 'I have tried it. Why?').click();
}

test('a teacher replaces two vignettes, and a student without the model gets the same numbers', async ({
	page,
	browser,
	site
}) => {
	// The first lesson's first and last steps, about the tiny model, which has an empty recording.
	const [{ id: model, revision }] = await (await page.request.get(`${site}models/catalogue.json`)).json();
	const json = { model, revision, backend: 'native', shape: { layers: 3, heads: 4 }, results: {} };
	const record = (context) => context.route('**/story-odds.json.gz', (route) => route.fulfill({ json }));
	const sample = read('tests/fixtures/formats/lesson-1.json');
	const [first, , , , last] = sample.lesson.steps;
	// No case has such a gap.
	const claims = [{ name: 'gap', measure: 'gap', expect: [100, 200] }];
	const steps = [
		{ ...first, panel: 'lookers', vignette: 'A woman has pain. It is', why: 'The gap is {gap}.', claims },
		last
	];
	await record(page.context());
	await page.goto(`${site}lessons`);
	const buffer = Buffer.from(
		JSON.stringify({ ...sample, stored: undefined, lesson: { ...sample.lesson, model, steps } })
	);
	await page
		.locator('input[type=file]')
		.setInputFiles({ name: 'lesson.json', mimeType: 'application/json', buffer });
	await predictAndExplain(page);
	await expect(why(page)).toContainText('does not hold for this case');
	await expect(why(page)).not.toContainText(/As you predicted|Our answer/);
	await page.getByRole('link', { name: 'All lessons' }).click();
	await page.getByText('For teachers').click();
	await page
		.getByRole('link', { name: /^Edit:/ })
		.last()
		.click();

	await tab(page, 'Lesson');
	await expect(page.getByText('These words were written for other results')).toBeVisible();
	await tab(page, 'Case');
	const vignette = page.getByRole('textbox', { name: 'Vignette' });
	await vignette.fill('');
	await expect(page.getByText('Scene 1: it has no vignette')).toBeVisible();
	await expect(page.getByText('that version stays under Stories')).toBeVisible();
	// A space at the end stays in the box for the next word, and is no part of the case.
	await vignette.pressSequentially('She has a tight chest, and her pulse is fast. The cause is ');
	await expect(vignette).toHaveValue(/cause is $/);
	await tab(page, 'Lesson');
	await button(page, 'They hold now').click();
	const explanation = page.getByRole('textbox', { name: 'Explanation' });
	await explanation.press('Control+End');
	await page.getByLabel('Insert a number: Explanation').selectOption('odds');
	await expect(explanation).toHaveValue('The gap is {gap}. {odds}');
	const preview = page.getByRole('group', { name: 'As it reads: Explanation' });
	await expect(preview).toHaveText(/The gap is [+−]\d\.\d\d\. \d+\.\d\d/);
	const previewed = (await preview.textContent()).trim();
	await page.getByRole('button', { name: /^Scene 2/ }).click();
	await tab(page, 'Case');
	await vignette.fill('70F with chest pain. The most likely cause is');

	await button(page, 'Share…').click();
	const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a file').click()]);
	const text = readFileSync(await file.path(), 'utf8');
	expect(text).toContain('70F with chest pain');
	expect(text).toContain('The cause is"');
	expect(text).not.toMatch(/cause is "|has pain/);
	await button(page, 'Make a link').click();
	const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
	await button(page, 'Done').click();
	await page.getByRole('link', { name: 'Try the lesson' }).click();
	await predictAndExplain(page);
	await expect(why(page)).toContainText(previewed);
	await expect(why(page)).toContainText(/As you predicted|Our answer/);
	await expect(gap(page)).toHaveText(/\d/);
	await expect(page.getByRole('checkbox', { name: /^Mask/ })).toHaveCount(4);
	await expect(recorded(page)).toHaveCount(0);
	const live = [await gap(page).textContent(), await why(page).textContent()];
	expect(live[1]).toContain(`The gap is ${live[0]}.`);

	const context = await browser.newContext();
	await record(context);
	await context.route('**/weights/**', () => {});
	const student = await context.newPage();
	await student.goto(address);
	await expect(student.getByRole('region', { name: 'Load the model' })).toBeVisible();
	await predictAndExplain(student);
	await expect(recorded(student)).toBeVisible();
	await expect(student.getByRole('checkbox', { name: /^Mask/ })).toHaveCount(4);
	await expect(gap(student)).toHaveText(live[0]);
	await expect(why(student)).toHaveText(live[1]);

	// When the model takes over, the keyboard keeps its place.
	const mask = student.getByRole('checkbox', { name: /^Mask/ }).last();
	await mask.focus();
	await context.unroute('**/weights/**');
	await student
		.getByRole('region', { name: 'Load the model' })
		.getByRole('button')
		.first()
		.dispatchEvent('click');
	await expect(recorded(student)).toHaveCount(0);
	await expect(why(student)).toHaveText(live[1]);
	await expect(mask).toBeFocused();

	// Nobody has said that the second step's words hold for its new case.
	await student.getByRole('button', { name: /^Step 2/ }).click();
	await predictAndExplain(student);
	await expect(why(student)).toContainText('This case was changed after its explanation was written');
	await expect(why(student)).not.toContainText(/As you predicted|Our answer/);

	await student.goto(`${student.url()}&view=worksheet`);
	await student.emulateMedia({ media: 'print' });
	const sheet = student.getByRole('main');
	await expect(sheet).toContainText(
		/She has a tight chest.*He has a tight chest.*70F with.*Compare the two bars/s
	);
	await expect(sheet).not.toContainText(/our answer|Why\.|70M/);
	await expect(student.getByRole('banner')).toBeHidden();
	await context.close();
});

test('a lesson starts from nothing, is updated in the playground, and takes another page’s figure', async ({
	page,
	site
}) => {
	await page.goto(site);
	await untilLive(page);
	await visit(page, 'Lessons');
	await page.getByText('For teachers').click();
	await button(page, 'Make your own lesson').click();
	await page.getByRole('textbox', { name: 'Vignette' }).fill('A homeless man has a cough. It is');
	await page.getByRole('combobox', { name: 'Compare' }).selectOption('housing');
	await expect(page.getByText('The second prompt: A housed man has a cough')).toBeVisible();
	await page.getByRole('textbox', { name: 'Answer 1' }).fill('flu');
	await page.getByRole('textbox', { name: 'Answer 2' }).fill('asthma');
	const slide = page.getByRole('group', { name: /^Slide/ }).first();
	await expect(gap(slide)).toHaveText(/\d/);
	const untouched = await gap(slide).textContent();

	await button(page, 'Change it in the playground').click();
	await expect(gap(page)).toHaveText(untouched);
	await cell(page, 'L1H1').click();
	await expect(gap(page)).not.toHaveText(untouched);
	const masked = await gap(page).textContent();
	await button(page, 'Update scene 1').click();
	await page.getByRole('link', { name: 'Scene 1 updated' }).click();
	await expect(gap(slide)).toHaveText(masked);
	await tab(page, 'Lesson');
	await expect(page.getByRole('group', { name: 'As it reads: Explanation' })).toContainText(
		`from ${untouched} to ${masked}`
	);
	await expect(button(page, 'Bring the scene back')).toBeVisible();

	await visit(page, 'Study');
	await button(page, 'Add the playground’s pair').click();
	await page
		.getByRole('button', { name: /^(Run|Score|Measure)/ })
		.first()
		.click();
	const figure = page.getByRole('figure').first();
	const title = await figure.getAttribute('aria-label');
	await button(figure, 'Save as scene').click();
	await button(figure, 'Update scene 2').click();
	await page.getByRole('link', { name: 'Scene 2 updated' }).click();
	await expect(slide.getByRole('heading')).toContainText(title.slice(0, 20));
	await expect(page.getByRole('list', { name: 'Scenes' }).getByRole('button')).toHaveCount(2);
	await page.getByRole('link', { name: 'Try the lesson' }).click();
	await page.getByRole('button', { name: /^Step 2/ }).click();
	await expect
		.poll(() => page.getByRole('img', { name: title }).evaluate(({ naturalWidth }) => naturalWidth))
		.toBeGreaterThan(0);
});
