// The teacher's week before, on the tiny model: a lesson is edited, checked, shared and printed.
import { readFileSync } from 'node:fs';
import { button, expect, gap, recorded, test } from './support/page';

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
	const { shape } = read('static/models/recorded/talk.json');
	const json = { model, revision, backend: 'native', shape, results: {} };
	const record = (context) => context.route('**/lesson-odds.json.gz', (route) => route.fulfill({ json }));
	const sample = read('tests/fixtures/formats/lesson-1.json');
	const [first, , , , last] = sample.lesson.steps;
	const claims = [{ name: 'gap', measure: 'gap', expect: [-100, 100] }];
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
	await page.getByRole('link', { name: 'All lessons' }).click();
	await page.getByText('For teachers').click();
	await page
		.getByRole('link', { name: /^Edit:/ })
		.last()
		.click();

	// A claim that is just true of this case, and so false of the next.
	await page.getByText('Claims that the explanation rests on').click();
	const claim = page.getByRole('row', { name: /^gap/ });
	await expect(claim).toContainText('holds');
	const value = Number(/[+−]\d+\.\d\d/.exec(await claim.textContent())[0].replace('−', '-'));
	await page.getByLabel('Least gap').fill(String(value - 0.006));
	await page.getByLabel('Most gap').fill(String(value + 0.006));
	await page.keyboard.press('Tab');
	await expect(claim).toContainText('holds');
	const vignette = page.getByRole('textbox', { name: 'Vignette' });
	await vignette.fill('');
	await expect(page.getByRole('alert')).toHaveText(/Step 1: vignette must not be empty/);
	await vignette.fill('She has a tight chest, and her pulse is fast. The cause is');
	await expect(claim).toContainText('fails');
	await button(page, 'Step 2').click();
	await vignette.fill('70F with chest pain. The most likely cause is');

	await button(page, 'Check and save').click();
	await expect(page.getByRole('region', { name: 'Saved lesson' })).toContainText(
		/students need not wait.*no longer holds in step 1\./s
	);
	await button(page, 'Share it…').click();
	const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a file').click()]);
	expect(readFileSync(await file.path(), 'utf8')).toContain('70F with chest pain');
	await button(page, 'Make a link').click();
	const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
	await button(page, 'Done').click();
	await page.getByRole('link', { name: 'Try it' }).click();
	await predictAndExplain(page);
	await expect(why(page)).toContainText('does not hold for this case');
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
