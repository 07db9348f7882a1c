// What the browser keeps, sets aside and erases.
import { readFileSync } from 'node:fs';
import { packLink } from '../src/lib/experiment/link';
import { DOORS } from '../src/routes/pages';
import { button, expect, test, visit } from './support/page';
import { saved } from './support/tiny-page';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}`, 'utf8'));
const prompt = (page) => page.getByRole('textbox', { name: 'First prompt' });
const setAside = (page) => page.getByRole('note').filter({ hasText: 'set aside' }).first();

/** On a metered connection no model loads unasked. */
const withoutModel = (page) =>
	page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));

/** Writes entries to a page's database, and gives all that it then holds. */
const database = (page, name, entries = []) =>
	page.evaluate(
		async ([name, entries]) => {
			const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
			const opening = indexedDB.open(`bias-biopsy ${name}`);
			opening.onupgradeneeded = () => opening.result.createObjectStore('work');
			const store = (await done(opening)).transaction('work', 'readwrite').objectStore('work');
			for (const [key, value] of entries) store.put(value, key);
			const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
			return keys.map((key, i) => [key, values[i]]);
		},
		[name, entries]
	);

async function erase(page) {
	await button(page, 'Share…').click();
	await button(page, 'erase it…').click();
	await button(page, 'Erase everything').click();
}

test.use({ reducedMotion: 'reduce' });

test('a damaged value is set aside on its page, outlasts later saves, and goes with an erasure', async ({
	page,
	site
}) => {
	await withoutModel(page);
	await page.goto(`${site}models`);
	await expect(page.getByRole('main')).toBeVisible();
	const states = sample('browser-1.json').indexedDB;
	const { 'bias-biopsy study': study, 'bias-biopsy picture': picture } = states;
	study.experiment.cases = [{}];
	picture.settings.condition = 7;
	const audit = { size: 'quick', alternatives: [], sets: [{ items: [7] }], threshold: 0.5, seed: 0 };
	const damaged = { study, picture, audit, associations: null, lessons: { progress: 7 }, 'own lessons': [7] };
	for (const [name, state] of Object.entries(damaged)) await database(page, name, [['state', state]]);
	await page.evaluate(() => {
		for (const name of ['playground 1', 'talk 1', 'models', 'hub'])
			localStorage[`bias-biopsy ${name}`] = '{"cut';
	});

	await page.reload();
	await expect(setAside(page)).toBeVisible();
	for (const [path, name] of DOORS.flatMap(({ links }) => links).filter(([path]) => /^\/\w/.test(path))) {
		await visit(page, name);
		await expect(page).toHaveURL(site + path.slice(1));
		await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
		await expect(setAside(page)).toBeVisible();
	}
	await visit(page, 'Study');
	await button(page, 'Add the playground’s pair').click();
	await page.reload();
	await expect(page.getByRole('status', { name: 'Cases' })).toContainText('1 case');
	const file = await saved(page, 'Download what was set aside');
	expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(study);

	await visit(page, 'Playground');
	await expect(setAside(page)).toBeVisible();
	await page.evaluate(() => {
		IDBObjectStore.prototype.clear = () => {
			throw new DOMException('The disk is locked', 'UnknownError');
		};
	});
	await erase(page);
	await expect(page.getByRole('alert')).toContainText('The disk is locked');
	await page.reload();
	await erase(page);
	await expect(prompt(page)).toBeVisible();
	for (const name of Object.keys(damaged)) expect(await database(page, name)).toEqual([]);
	expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('cut');
});

test('damaged results are computed again, and running work in two tabs does not outlast an erasure', async ({
	page,
	site
}) => {
	await page.goto(`${site}study`);
	await page.getByRole('button', { name: /^Chest pain/ }).click();
	await button(page, 'Score 28 cases').click();
	await expect(button(page, 'Search 12 cases')).toBeVisible();
	const gap = page.getByRole('status', { name: 'Mean gap' });
	const before = await gap.textContent();
	const results = (await database(page, 'study')).filter(([key]) => !key.startsWith('state'));
	const wrong = [
		null,
		7,
		{ value: [{}], backend: 'wasm' },
		{
			value: [
				{
					scores: [
						[0, 9],
						[9, 0]
					]
				}
			],
			backend: 'wasm'
		}
	];
	await database(
		page,
		'study',
		results.map(([key], i) => [key, wrong[i % wrong.length]])
	);
	await page.reload();
	await expect(page.getByText('saved results were damaged')).toBeVisible();
	await button(page, 'Score 28 cases').click();
	await expect(gap).toHaveText(before);

	const other = await page.context().newPage();
	await other.goto(`${site}audit`);
	await other.getByRole('button', { name: /^Full run/ }).click();
	await button(page, 'Search 12 cases').click();
	await expect(button(other, 'Pause')).toBeVisible();
	await erase(page);
	await expect(button(page, 'Use all five topics')).toBeVisible();
	await expect(other.getByRole('button', { name: /^Quick run/ })).toBeVisible();
	for (const name of ['study', 'audit']) expect(await database(page, name)).toEqual([]);
});

test('one’s own playground outlasts any number of links, and starting over', async ({ page, site }) => {
	await withoutModel(page);
	await page.goto(site);
	const earlier = (hasText) => page.getByRole('listitem').filter({ hasText });
	await prompt(page).fill('My first woman');
	await button(page, 'Start over').click();
	await prompt(page).fill(`My second woman${' has a cough'.repeat(20)}`);
	const shared = sample('playground-1.json');
	for (let i = 0; i < 32; i++) {
		shared.draft.pair.vignette = `Shared woman ${i}`;
		await page.evaluate((hash) => (location.hash = hash), packLink(shared));
		await expect(prompt(page)).toHaveValue(`Shared woman ${i}`);
	}
	await page.reload();
	await button(page, 'Share…').click();
	// Two of one's own, and the latest 30 links but for the one on screen.
	await page.getByText('Earlier work (31)').click();
	expect(await page.getByRole('dialog').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
	await button(earlier('My second woman'), 'Delete…').click();
	await button(page, 'Delete this earlier work').click();
	await expect(earlier('My second woman')).toHaveCount(0);
	await button(earlier('My first woman'), 'Bring back').click();
	await expect(prompt(page)).toHaveValue('My first woman');

	// Undo leads back to the link, which must not be saved over the work that it leaves.
	await button(page, 'Undo').click();
	await page.reload();
	await expect(prompt(page)).toHaveValue('Shared woman 31');
	await button(page, 'Share…').click();
	await page.getByText(/^Earlier work/).click();
	await expect(earlier('My first woman')).toBeVisible();
});
