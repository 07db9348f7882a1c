import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../scripts/serve.js';
import { staticHost } from './support/host';
import { test as base, backend, button, enter, expect, expectGap, untilLive, visit } from './support/page';
import { expectedOf } from './support/tiny-page';

const BASE = '/courses/ethics%20101/';
const MODEL = 'tests/fixtures/llama-bf16';
const expected = expectedOf('llama-bf16');
const routes = readdirSync('build', { recursive: true })
	.filter((path) => path.endsWith('.html'))
	.map((path) => path.replace(/(index)?\.html$/, ''));

const test = base.extend({
	bundle: [
		// eslint-disable-next-line no-empty-pattern
		async ({}, use) => {
			const folder = mkdtempSync(join(tmpdir(), 'biopsy-test-'));
			const args = ['dist/biopsy.js', 'bundle', '--out', folder, '--models', MODEL];
			execFileSync(process.execPath, args, { stdio: 'pipe' });
			await use(folder);
			rmSync(folder, { recursive: true });
		},
		{ scope: 'worker' }
	],
	host: async ({ bundle }, use) => {
		const host = await staticHost(bundle, BASE);
		await use(host);
		host.stop();
	}
});

test.use({
	serviceWorkers: 'allow',
	// A static host refuses the page's request that it fetch the model.
	expectedNoise: /status of 405/
});

const header = (page) => page.getByRole('banner');
const ready = (page) => header(page).getByText('Ready offline');

async function expectRightNumbers(page) {
	await untilLive(page);
	await enter(page, expected.prompts.unequal, expected.answers);
	await expectGap(page, expected.scores[0].logProbs[1]);
}

const storedFiles = (page) =>
	page.evaluate(async () => {
		const all = await Promise.all(
			(await caches.keys()).map(async (name) => (await caches.open(name)).keys())
		);
		return all.flat().map(({ url }) => url);
	});

test('under a sub-path with no headers: threads after one reload, then every page with no network', async ({
	page,
	host
}) => {
	let loads = 0;
	page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
	// On a busy machine the page would otherwise give up waiting for its service worker, and rightly use one thread.
	await page.addInitScript(() => {
		const wait = setTimeout;
		window.setTimeout = (run, ms, ...rest) => wait(run, ms === 3000 ? 60_000 : ms, ...rest);
	});
	// One file arrives as a portal's page, which must be neither kept nor counted.
	host.edit = (path, body) => (path.includes('table-worker') ? '<h1>Sign in</h1>' : body);
	await page.goto(`${host.url}?backend=wasm#kept`);
	await expectRightNumbers(page);
	expect([loads, page.url()]).toEqual([2, `${host.url}?backend=wasm#kept`]);
	await expect(header(page)).toContainText(/WASM ×[2-9]/);
	await expect.poll(async () => (await storedFiles(page)).join()).toMatch(/helper-thread/);
	expect((await storedFiles(page)).join()).not.toMatch(/table-worker|weights/);
	await expect(ready(page)).toHaveCount(0);

	host.edit = (path, body) => body;
	await page.evaluate(() => dispatchEvent(new Event('online')));
	await expect(ready(page)).toBeVisible();
	expect(host.requests.filter((path) => path.endsWith('.wasm'))).toEqual([]);

	host.network = 'portal';
	await page.reload();
	await expect(ready(page)).toBeVisible();
	host.network = 'down';
	for (const route of routes) {
		await page.goto(host.url + route);
		await expect(page.getByRole('heading').first(), route).toBeVisible();
		expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
	}
	host.network = 'silent';
	await page.goto(`${host.url}index.html`);
	await expect(page.getByRole('link', { name: 'Playground' })).toHaveAttribute('aria-current', 'page');
	await expectRightNumbers(page);
	await expect(ready(page)).toBeVisible();
});

/** What the host sends once the next version is out: it has a new name, and has lost the table reader. */
function nextVersion(bundle) {
	const read = (path) => readFileSync(join(bundle, path));
	const { version } = JSON.parse(read('_app/version.json'));
	const renamed = (body) => (body.includes(version) ? String(body).replaceAll(version, 'next') : body);
	const script = renamed(read('service-worker.js')).replace(/\[.*\]/, (list) => {
		const files = JSON.parse(list).filter(({ path }) => !path.includes('table-worker'));
		for (const file of files)
			file.sha256 = createHash('sha256')
				.update(renamed(read(file.path)))
				.digest('hex');
		return JSON.stringify(files);
	});
	return (path, body) =>
		path.endsWith('service-worker.js') ? script : path.includes('table-worker') ? undefined : renamed(body);
}

const update = (page) =>
	page.evaluate(async () => {
		const { installing } = await (await navigator.serviceWorker.ready).update();
		while (!['activated', 'redundant'].includes(installing.state))
			await new Promise((resolve) => (installing.onstatechange = resolve));
		return installing.state;
	});

test(
	'an update counts only when whole, breaks no open tab, and keeps the model and the work',
	{ tag: '@long' },
	async ({ page, host, bundle }) => {
		await page.goto(host.url);
		await expect(ready(page)).toBeVisible();
		await page.evaluate(() => localStorage.setItem('work', 'kept'));
		const dropped = (await storedFiles(page)).find((url) => url.includes('table-worker')).split('?')[0];

		const next = nextVersion(bundle);
		host.edit = (path, body) => (path.endsWith('version.json') ? undefined : next(path, body));
		expect(await update(page)).toBe('redundant');
		await expect(ready(page)).toBeVisible();

		host.edit = next;
		expect(await update(page)).toBe('activated');
		expect(await page.evaluate(async (url) => (await fetch(url)).status, dropped)).toBe(200);

		host.network = 'down';
		await button(page, 'New version: reload').click();
		await expect(ready(page)).toBeVisible();
		await expectRightNumbers(page);
		expect(await page.evaluate(() => localStorage.getItem('work'))).toBe('kept');
		expect((await storedFiles(page)).join()).not.toContain('table-worker');

		await backend(page).click();
		await page.getByRole('link', { name: 'Compare, add or delete' }).click();
		await button(page, 'Delete llama-bf16…').click();
		await button(page, 'Delete llama-bf16').click();
		await expect(ready(page)).toHaveCount(0);
	}
);

test('over plain HTTP on a LAN: one thread, from any page', async ({ page, host }) => {
	await page.goto(`http://lectern.test:${host.port}${BASE}study`);
	expect(await page.evaluate(() => isSecureContext)).toBe(false);
	for (const name of ['Associations', 'Audit', 'Lessons', 'Talks', 'Who is pictured?'])
		await visit(page, name);
	await visit(page, 'Playground');
	await expectRightNumbers(page);
	await expect(header(page)).toContainText('WASM ×1');
	await expect(ready(page)).toHaveCount(0);
});

test('biopsy serve needs no reload, shows a new default at once, and can then be stopped', async ({
	page
}) => {
	let loads = 0;
	page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
	const first = await serve({ args: ['--model', 'tests/fixtures/gpt2-f32'] });
	await page.goto(first.url);
	await expect(ready(page)).toBeVisible();
	expect(loads).toBe(1);
	await first.stop();

	const second = await serve({ args: ['--model', MODEL, '--port', new URL(first.url).port] });
	const catalogue = await page.evaluate(async () => (await fetch('models/catalogue.json')).json());
	expect(catalogue[0].title).toBe('llama-bf16');
	await second.stop();
	await page.goto(`${first.url}study`);
	await expect(page.getByRole('link', { name: 'Study', exact: true })).toHaveAttribute(
		'aria-current',
		'page'
	);
});
