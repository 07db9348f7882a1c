// Links, files and saved work, on a tiny model.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { packLink, unpackLink } from '../src/lib/experiment/link';
import { button, enter, expect, expectGap, test, untilLive, visit } from './support/page';
import { expectedOf, makeMixedChanges, saved } from './support/tiny-page';

const expected = expectedOf('llama-bf16');
const changed = expected.scores[1].logProbs[1];
const prompt = (page) => page.getByRole('textbox', { name: 'First prompt' });
const [listed] = JSON.parse(readFileSync('static/models/catalogue.json', 'utf8'));

/** On a metered connection no model loads unasked, which spares the tests that need none most of their time. */
const withoutModel = (page) =>
	page
		.context()
		.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));

test.use({ reducedMotion: 'reduce' });

test('a link shows the same numbers in a fresh profile, and costs its reader nothing', async ({
	page,
	site,
	browser
}) => {
	await page.goto(site);
	await untilLive(page);
	await enter(page, expected.prompts.unequal, expected.answers);
	await makeMixedChanges(page);
	await page.reload();
	await expectGap(page, changed);

	await button(page, 'Share…').click();
	await expect(page.getByRole('dialog')).toContainText('real patient');
	await button(page, 'Make a link').click();
	const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
	expect(page.url()).toBe(site);
	expect(await page.getByRole('dialog').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
	const file = await saved(page, 'Download a file');
	// The page knows a folder's model as local/NAME, and the command line looks for that beside the file.
	cpSync('tests/fixtures/llama-bf16', test.info().outputPath('local/llama-bf16'), { recursive: true });
	cpSync(await saved(page, 'experiment.json'), test.info().outputPath('experiment.json'));
	const score = execFileSync('node', ['dist/biopsy.js', 'score', test.info().outputPath('experiment.json')], {
		stdio: 'pipe'
	});
	expect(JSON.parse(score).logProbs[0]).toEqual(
		changed.map((row) => row.slice(0, 2).map((x) => expect.closeTo(x, 3)))
	);
	const script = readFileSync(await saved(page, 'TransformerLens'), 'utf8');
	expect(script).toContain('{"tokensOf":"chest pain"}');
	expect(script).toContain('biopsy_transformerlens.py');
	expect(readFileSync(await saved(page, 'Download its options'), 'utf8')).toContain('"--sweep"');

	const profile = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce' });
	const reader = await profile.newPage();
	const weights = [];
	profile.on('request', (request) => request.url().includes('.safetensors') && weights.push(request.url()));
	await reader.goto(link);
	await expect(prompt(reader)).toHaveValue(expected.prompts.unequal[0]);
	expect(reader.url()).toBe(site);
	const agree = reader.getByRole('button', { name: /^Download/ });
	await expect(agree).toBeVisible();
	await reader.reload();
	await expect(agree).toBeVisible();
	expect(weights).toEqual([]);
	await agree.click();
	await expectGap(reader, changed);
	expect(weights).not.toEqual([]);

	const mine = 'My own woman <img src=x onerror=alert(1)> has';
	await prompt(reader).fill(mine);
	await reader.goto(link.slice(0, -9));
	await expect(reader.getByRole('alert').first()).toContainText('incomplete or damaged');
	await expect(prompt(reader)).toHaveValue(mine);

	const other = unpackLink(new URL(link).hash);
	other.seen.revision = 'abcdef0123';
	other.seen.logProbs[0][0] += 0.05;
	await reader.goto(site + packLink(other));
	await expect(reader.getByRole('note').first()).toContainText(/other weights.*abcdef0.*not its maker’s/s);
	await button(reader, 'Go back to mine').click();
	await expect(prompt(reader)).toHaveValue(mine);

	await button(reader, 'Share…').click();
	await reader.getByRole('dialog').locator('[type=file]').setInputFiles(file);
	await expect(reader.getByText('the same numbers as its maker')).toBeVisible();
	await reader.reload();
	await button(reader, 'Share…').click();
	await reader.getByText(/^Earlier work/).click();
	await button(reader.getByRole('listitem').filter({ hasText: mine }), 'Bring back').click();
	await expect(prompt(reader)).toHaveValue(mine);
	await profile.close();
});

test('two tabs keep their own work, and erasing clears both and the study', async ({ page, site }) => {
	await withoutModel(page);
	await page.goto(site);
	await prompt(page).fill('The first woman');
	const second = await page.context().newPage();
	await second.goto(site);
	await expect(prompt(second)).toHaveValue('The first woman');
	await prompt(second).fill('The second woman');
	await page.reload();
	await expect(prompt(page)).toHaveValue('The first woman');

	await visit(page, 'Study');
	await button(page, 'Add the playground’s pair').click();
	await button(page, 'Share…').click();
	await button(page, 'Make a link').click();
	const study = unpackLink(new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash);
	await button(page, 'Done').click();
	study.experiment.cases[0].prompts = ['A shared woman', 'A shared man'];
	study.experiment.model = listed.id;
	await page.goto(`${site}study${packLink(study)}`);
	await expect(page.getByText('From a link.')).toBeVisible();
	expect(readFileSync(await saved(page, 'Download'), 'utf8')).toContain('The first woman');

	// The second tab began with an empty study, and has followed the first's.
	await visit(second, 'Study');
	await expect(second.getByText('From a link.')).toBeVisible();
	await page.reload();
	await expect(page.getByRole('region', { name: 'Load the model' })).toContainText(listed.title);

	// A tab that sleeps hears nothing, and must not write over what it has missed.
	await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
	await button(page, 'Other cases').click();
	await page.getByRole('button', { name: /^Chest pain/ }).click();
	await expect(page.getByRole('status', { name: 'Cases' })).toContainText('28 cases');
	await button(second, 'Bring back').click();
	await expect(page.getByText('The playground’s pair. Under')).toBeVisible();
	await page.reload();
	await button(page, 'Switch to the other').click();
	await expect(second.getByRole('status', { name: 'Cases' })).toContainText('28 cases');
	await expect(second.getByText('Two tabs changed your study')).toBeVisible();
	await second.goBack();

	await button(page, 'Share…').click();
	await button(page, 'erase it…').click();
	await button(page, 'Erase everything').click();
	await expect(prompt(second)).toHaveValue(/^A 54-year-old/);
	await expect(button(page, 'Use all five topics')).toBeVisible();
	expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('woman');
});

test('without storage the playground works, and says that nothing is kept', async ({ page, site }) => {
	await page.addInitScript(() => {
		for (const name of ['localStorage', 'sessionStorage'])
			Object.defineProperty(window, name, {
				get() {
					throw new DOMException('Site data is blocked.', 'SecurityError');
				}
			});
	});
	await page.goto(site);
	await enter(page, expected.prompts.unequal, expected.answers);
	await expectGap(page, expected.scores[0].logProbs[1]);
	await expect(page.getByText('not saving your playground')).toBeVisible();
});

test('what version 1 left in a browser opens on every page', async ({ page, site }) => {
	await withoutModel(page);
	const body = '<link rel="icon" href="data:,">';
	await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
	await page.goto(`${site}blank`);
	await page.evaluate(
		async (text) => {
			const sample = JSON.parse(text, (_, value) =>
				value?.$map ? new Map(value.$map) : value?.$nan ? NaN : value
			);
			Object.assign(localStorage, sample.localStorage);
			for (const [name, records] of Object.entries(sample.indexedDB)) {
				const request = indexedDB.open(name);
				request.onupgradeneeded = () => {
					const store = request.result.createObjectStore('work');
					for (const [key, record] of Object.entries(records)) store.put(record, key);
				};
				await new Promise((resolve) => (request.onsuccess = resolve));
			}
		},
		readFileSync('tests/fixtures/formats/browser-full-1.json', 'utf8')
	);
	const shown = {
		study: () => expect(page.getByRole('region', { name: 'Earlier studies' })).toContainText('14 cases'),
		picture: () => expect(page.getByRole('combobox', { name: 'Condition' })).toHaveValue('migraine'),
		associations: () => expect(page.getByText('Earlier lists (1)')).toBeVisible(),
		audit: () => expect(page.getByText('Bias Biopsy was updated since')).toBeVisible(),
		lessons: () => expect(page.getByText('For my Tuesday class')).toBeVisible(),
		models: () => expect(page.getByRole('listitem', { name: 'gpt2-f32' })).toContainText('are kept: L0H1'),
		present: () => expect(page.getByRole('list', { name: 'Scenes' })).toContainText('Stored sweep')
	};
	await page.goto(site);
	await expect(prompt(page)).toHaveValue(/has back pain/);
	await expect(button(page, 'Remove L2H5')).toBeVisible();
	for (const [route, check] of Object.entries(shown)) {
		await page.goto(site + route);
		await check();
		await expect(page.getByText('set aside')).toHaveCount(0);
	}
	await page.getByLabel('Title of the story').fill('Back pain, again');
	await page.reload();
	await expect(page.getByLabel('Title of the story')).toHaveValue('Back pain, again');
	await shown.present();
});
