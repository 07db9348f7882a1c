import { readFileSync } from 'node:fs';
import { backend, button, expect, test } from './support/page';

const running = (page) => expect(backend(page)).toHaveText(/WASM/);

test('a deleted model is not downloaded again until it is asked for', async ({ page, site }) => {
	await page.goto(`${site}models`);
	await running(page);
	await button(page, 'Delete llama-bf16…').click();
	await button(page, 'Delete llama-bf16').click();
	await expect(page.getByRole('region', { name: 'Load the model' })).toContainText('a download of');
	await page.reload();
	await page
		.getByRole('region', { name: 'Load the model' })
		.getByRole('button', { name: /^Download/ })
		.click();
	await running(page);
});

test('the page says when a file’s weights, the code or the model have changed', async ({ page, site }) => {
	await page.goto(`${site}study`);
	await running(page);
	const { experiment } = JSON.parse(readFileSync('tests/fixtures/formats/result-1.json', 'utf8'));
	const model = 'local/llama-bf16';
	const file = { ...experiment, model, madeWith: { model, revision: 'abcdef012' } };
	await page
		.locator('input[type=file]')
		.setInputFiles({ name: 'study.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(file)) });
	await expect(page.getByText('since this study was made (revision abcdef0 then')).toBeVisible();
	await button(page, 'Go on with these weights').click();
	await expect(page.getByText('has changed since')).toHaveCount(0);

	await page.evaluate(async () => {
		const request = indexedDB.open('bias-biopsy study');
		await new Promise((opened) => (request.onsuccess = opened));
		const change = request.result.transaction('work', 'readwrite');
		change.objectStore('work').put({ backend: 'WASM', value: [] }, 'abc score of other code');
		await new Promise((done) => (change.oncomplete = done));
	});
	await page.reload();
	await expect(page.getByText('Bias Biopsy was updated since')).toBeVisible();

	// As after a restart of the server on a changed folder.
	const [first, ...rest] = await (await page.request.get(`${site}models/catalogue.json`)).json();
	const { 'tokenizer_config.json': dropped, ...files } = first.files;
	expect(dropped).toBeDefined();
	await page.route('**/catalogue.json', (route) => route.fulfill({ json: [{ ...first, files }, ...rest] }));
	await page.reload();
	await running(page);
	await page.reload();
	await expect(page.getByText('llama-bf16 has changed since you last used it')).toBeVisible();
	await button(page, 'Dismiss').click();
	await page.reload();
	await running(page);
	await expect(page.getByText('has changed since')).toHaveCount(0);
});
