// Choosing, downloading and storing models. The page reaches the mock hub as a mirror, on another origin.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { serve } from '../scripts/serve.js';
import { packLink, unpackLink } from '../src/lib/experiment/link';
import { faultsOf } from './support/axe';
import { mockHub } from './support/hub';
import {
	backend,
	button,
	cell,
	enter,
	expect,
	expectGap,
	test as base,
	untilLive,
	visit
} from './support/page';
import { expectedOf } from './support/tiny-page';

const test = base.extend({
	hub: async ({ page }, use) => {
		const hub = await mockHub();
		hub.arrived = (bytes) => expect.poll(() => storedSizes(page)).toContain(bytes);
		await use(hub);
		hub.stop();
	}
});
test.use({
	expectedNoise: /Failed to load resource|Cross-Origin-Opener-Policy header has been ignored/
});

const card = (page, name) => page.getByRole('listitem', { name, exact: true });
const alert = (page) => page.getByRole('alert');
const question = (page) => page.getByRole('region', { name: 'Load the model' });
const ranges = (hub) => hub.weights.map(({ range }) => range);
const running = (page, title) => expect(backend(page)).toHaveText(new RegExp(`${title}\\s*, WASM`));

async function lookUp(page, name, mirror) {
	if (mirror) {
		await page.getByText('If your network blocks').click();
		await page.getByLabel('Mirror').fill(mirror.url);
	}
	await page.getByRole('textbox', { name: 'Name or address' }).fill(name);
	await button(page, 'Look up').click();
}

/** Finds a model, and begins a download that meets these faults. */
async function download(page, hub, name, faults, mirror = hub) {
	await lookUp(page, `tiny/${name}`, mirror);
	await expect(page.getByRole('status', { name: 'Look-up' })).toContainText('Licence: mit');
	Object.assign(hub, { faults, weights: [] });
	await button(page, /^Download and use/).click();
}

async function expectNumbers(page, name) {
	const { prompts, answers, scores } = expectedOf(name);
	await visit(page, 'Playground');
	await enter(page, prompts.pair, answers);
	await expectGap(page, scores[0].logProbs[0]);
}

const storedSizes = (page) =>
	page.evaluate(async () => {
		const files = await Array.fromAsync((await navigator.storage.getDirectory()).values());
		return Promise.all(files.map(async (file) => (await file.getFile()).size));
	});

test('a download resumes after a drop and a reload, serves two tabs, and is then all that is needed', async ({
	page,
	context,
	site,
	hub
}) => {
	await page.goto(`${site}models`);
	await download(page, hub, 'gpt2-f32', ['drop', 'hold']);
	await hub.arrived(20_000);
	// A browser that is closed now leaves no note of a crash.
	expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('loading');
	await expect(page.getByRole('banner')).toContainText(/Downloading, [\d.]+ of [\d.]+ MB/);

	hub.faults = ['hold'];
	await page.reload();
	await hub.arrived(30_000);
	const other = await context.newPage();
	await other.goto(`${site}models`);
	await expect(other.getByRole('banner')).toContainText('Another tab is downloading');
	hub.release();
	await running(other, 'gpt2-f32');
	expect(ranges(hub)).toEqual([undefined, 'bytes=10000-', 'bytes=20000-']);
	await expectNumbers(page, 'gpt2-f32');
	await other.close();

	hub.stop();
	await context.route('**/weights/**', (route) => route.abort());
	await page.goto(`${site}models`);
	await running(page, 'gpt2-f32');
	await button(page, 'Delete gpt2-f32…').click();
	await button(page, 'Delete gpt2-f32').click();
	await expect(card(page, 'gpt2-f32')).toHaveCount(0);
	await expect(question(page)).toContainText('a download of');
	await expect(card(page, 'llama-bf16')).toContainText('Stored');
	expect(await storedSizes(page)).toHaveLength(4);
});

test('faults of the hub are named, and a disk that fills loses nothing', async ({ page, site, hub }) => {
	await page.goto(`${site}models`);
	await lookUp(page, 'tiny/absent', hub);
	await expect(alert(page)).toContainText('answered 401');
	await expect(alert(page)).toBeInViewport();
	await download(page, hub, 'gpt2-f32', ['html', 'corrupt', 429, 'drop', 'hold'], null);
	await expect(alert(page)).toContainText('a web page came in its place');
	await button(page, 'Try again').click();
	await expect(alert(page)).toContainText('SHA-256 is not the pinned one');

	await button(page, 'Try again').click();
	await hub.arrived(20_000);
	await page
		.workers()
		.at(-1)
		.evaluate(() => {
			FileSystemSyncAccessHandle.prototype.write = () => {
				throw new DOMException('full', 'QuotaExceededError');
			};
		});
	hub.ranges = false;
	hub.release();
	await running(page, 'gpt2-f32');
	await expect(page.getByText('cannot keep the model')).toBeVisible();
	expect(await storedSizes(page)).not.toContain(20_000);

	// Another worker gets the files from the page.
	hub.stop();
	await page.getByRole('combobox', { name: 'Backend' }).selectOption('wasm-single');
	await expect(backend(page)).toContainText('WASM ×1');
	await expectNumbers(page, 'gpt2-f32');
});

test('over plain HTTP, a download goes on after a reload and is then stored', async ({ page, site, hub }) => {
	await page.goto(`${site.replace('127.0.0.1', 'lectern.test')}models`);
	await download(page, hub, 'gpt2-f32', ['short', 403]);
	await expect(alert(page)).toContainText('answered 403');
	await page.reload();
	await running(page, 'gpt2-f32');
	await page.reload();
	await expectNumbers(page, 'gpt2-f32');
	expect(ranges(hub)).toEqual([undefined, 'bytes=10000-', 'bytes=10000-']);

	await page.goBack();
	await button(page, 'Delete gpt2-f32…').click();
	await button(page, 'Delete gpt2-f32').click();
	await expect(question(page)).toContainText('a download of');
});

test('with no storage at all, a failed download goes on from memory', async ({ page, site, hub }) => {
	// A database without its store refuses everything.
	await page.addInitScript(() => void indexedDB.open('bias-biopsy files'));
	await page.goto(`${site.replace('127.0.0.1', 'lectern.test')}models`);
	await expect(page.getByText('Nothing can be stored here')).toBeVisible();
	await download(page, hub, 'gpt2-f32', ['short', 403]);
	await expect(alert(page)).toContainText('answered 403');
	await button(page, 'Try again').click();
	await expectNumbers(page, 'gpt2-f32');
	expect(ranges(hub)).toEqual([undefined, 'bytes=10000-', 'bytes=10000-']);
});

test('a copy of a listed model, however deep in a folder, stands in for its download', async ({
	page,
	site
}, info) => {
	cpSync('tests/fixtures/llama-bf16', info.outputPath('stick/weights/some/where'), { recursive: true });
	await page.context().route('**/weights/**', () => {});
	await page.goto(`${site}models`);
	await expect(page.getByRole('banner')).toContainText('Downloading');
	await page.getByLabel('A model’s folder').setInputFiles(info.outputPath('stick'));
	await button(page, 'Use this folder').click();
	await running(page, 'llama-bf16');
	await expect(card(page, 'llama-bf16')).toContainText('Stored');
});

test('a folder is used and kept, and changes wait for their own model', async ({ page, site }) => {
	await page.goto(site);
	await cell(page, 'L2H5').click();
	await backend(page).click();
	await page.getByRole('link', { name: 'Compare, add or delete' }).click();
	await page.getByLabel('A model’s folder').setInputFiles('tests/fixtures/tables');
	await expect(alert(page)).toContainText('config.json is missing');
	await page.getByLabel('A model’s folder').setInputFiles('tests/fixtures/qwen3-sharded');
	await button(page, 'Use this folder').click();
	await running(page, 'qwen3-sharded');

	await page.reload();
	await expect(card(page, 'llama-bf16')).toContainText('Your changes to it are kept: L2H5');
	await expectNumbers(page, 'qwen3-sharded');
	await button(page, 'Switch back').click();
	await expect(cell(page, 'L2H5')).toHaveAttribute('aria-pressed', 'true');
});

test('changes reach only their own model, after a link or a new default', async ({ page, site }, info) => {
	await page.goto(site);
	await cell(page, 'L1H1').click();
	await button(page, 'Share…').click();
	await button(page, 'Make a link').click();
	const shared = unpackLink(new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash);
	const weights = readFileSync('tests/fixtures/gpt2-f32/model.safetensors');
	shared.draft.model = 'local/theirs';
	shared.seen = { revision: createHash('sha256').update(weights).digest('hex') };
	await page.keyboard.press('Escape');

	await page.goto(site + packLink(shared));
	const folder = page.getByLabel('A model’s folder');
	await folder.setInputFiles('tests/fixtures/gpt2-f16');
	await expect(alert(page)).toContainText('holds other weights');
	cpSync('tests/fixtures/gpt2-f32', info.outputPath('mine'), { recursive: true });
	await folder.setInputFiles(info.outputPath('mine'));
	await button(page, 'Use this folder').click();
	await running(page, 'mine');
	await expect(cell(page, 'L1H1')).toHaveAttribute('aria-pressed', 'true');
	await expect(page.getByText('without its changes')).toHaveCount(0);

	// As after a restart with another --model.
	const [first, ...rest] = await (await page.request.get(`${site}models/catalogue.json`)).json();
	await page.route('**/catalogue.json', (route) =>
		route.fulfill({ json: [{ ...first, id: 'local/new', title: 'new' }, ...rest] })
	);
	await page.reload();
	await running(page, 'new');
	await expect(page.getByText('1 kept aside for mine')).toBeVisible();
	await expect(cell(page, 'L1H1')).toHaveAttribute('aria-pressed', 'false');
});

test('a file’s model is asked about first, and our server fetches it', async ({ page, hub }) => {
	const cache = mkdtempSync(`${tmpdir()}/biopsy-test-`);
	const env = { HF_ENDPOINT: hub.url, BIOPSY_CACHE: cache };
	const server = await serve({ args: ['--model', 'tests/fixtures/llama-bf16'], env });
	try {
		const { prompts, answers } = expectedOf('gpt2-f16');
		const experiment = {
			version: 1,
			model: 'tiny/gpt2-f16',
			groups: ['a', 'b'],
			cases: [{ prompts: prompts.pair }],
			answers
		};
		await page.goto(`${server.url}study`);
		await page
			.getByRole('main')
			.locator('input[type=file]')
			.first()
			.setInputFiles({
				name: 'study.json',
				mimeType: 'application/json',
				buffer: Buffer.from(JSON.stringify(experiment))
			});
		await button(page, 'Find that model').click();
		await expect(page.getByRole('dialog')).toContainText('tiny/gpt2-f16');
		expect(hub.requests).toEqual([]);
		await button(page, 'Look it up').click();
		await expect(page.getByRole('dialog')).toContainText('layers of');
		expect(await faultsOf(page, 'a wanted model')).toEqual([]);
		await button(page, /^Download and use/).click();
		await running(page, 'gpt2-f16');
		await expect(page.getByText('This study is of')).toHaveCount(0);

		// A reload of this page takes the study's model, whichever the playground had.
		await visit(page, 'Playground');
		await page.getByRole('button', { name: /^Undo/ }).click();
		await visit(page, 'Study');
		await expect(page.getByText('This study is of')).toBeVisible();
		await page.reload();
		await running(page, 'gpt2-f16');
	} finally {
		server.stop();
		rmSync(cache, { recursive: true });
	}
});

test.describe('a mirror', () => {
	test.use({ expectedNoise: /Failed to load resource|blocked by CORS policy/ });

	test('is told that it lacks CORS, needs no listing, and gets no referrer', async ({ page, site, hub }) => {
		hub.cors = false;
		await page.goto(`${site}models`);
		await lookUp(page, 'tiny/gpt2-f32', hub);
		await expect(alert(page)).toContainText('does not let other sites read from it (CORS)');

		Object.assign(hub, { cors: true, unlisted: /^\/api/, xet: true });
		await button(page, 'Look up').click();
		await button(page, /^Download and use/).click();
		await running(page, 'gpt2-f32');
		await expectNumbers(page, 'gpt2-f32');
		expect(hub.referrers).toEqual([]);
	});
});

test('the page asks the hub itself when our server cannot reach it', async ({ context }, info) => {
	const hub = await mockHub();
	const blocked = Object.assign(await mockHub(), { down: true });
	const env = { HF_ENDPOINT: blocked.url, BIOPSY_CACHE: info.outputPath(), HF_HUB_CACHE: info.outputPath() };
	const server = await serve({ args: ['--model', 'tests/fixtures/llama-bf16'], env });
	// The mock answers in the hub's name, to a page that is not watched for requests to other hosts.
	let reachable = false;
	await context.route('https://huggingface.co/**', async (route) => {
		const url = route.request().url().replace('https://huggingface.co', hub.url);
		await (reachable ? route.fulfill({ response: await route.fetch({ url }) }) : route.abort());
	});
	const page = await context.newPage();
	try {
		await page.goto(`${server.url}models`);
		await lookUp(page, 'tiny/gpt2-f32');
		await expect(alert(page)).toContainText(/from huggingface.co.*The server failed too.*HTTPS_PROXY/);

		reachable = true;
		await button(page, 'Look up').click();
		await expect(page.getByRole('status', { name: 'Look-up' })).toContainText('Licence: mit');
		// From here on the server gets the listing, and only the weights are blocked for it.
		Object.assign(blocked, { down: false, faults: [undefined, undefined, 403] });
		await button(page, /^Download and use/).click();
		await running(page, 'gpt2-f32');
		await expectNumbers(page, 'gpt2-f32');
		expect(blocked.weights).toHaveLength(3);
	} finally {
		hub.stop();
		blocked.stop();
		await server.stop();
	}
});

test.describe('a phone', () => {
	test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14) Mobile' });

	test('is asked before a download, and for a stored model only after a crash', async ({
		page,
		context,
		site
	}) => {
		const asked = [];
		context.on('request', (request) => request.url().includes('/weights/') && asked.push(request.url()));
		await page.goto(site);
		await expect(question(page)).toContainText('phone');
		expect(asked).toEqual([]);
		await button(page, /^Download/).click();
		await untilLive(page);

		// What a tab leaves behind if it dies now, while it loads.
		await context.route('**/workers/worker-*.js', async (route) => {
			const response = await route.fetch();
			const stall = 'WebAssembly.compile = () => new Promise(() => console.log("stalled"));';
			await route.fulfill({ response, body: stall + (await response.text()) });
		});
		await Promise.all([page.waitForEvent('console', (line) => line.text() === 'stalled'), page.reload()]);
		await expect(page.getByRole('banner')).toContainText('Starting the model');
		const left = await page.evaluate(() => ({ ...localStorage }));
		await page.goto(`${site}favicon.svg`);
		expect(await page.evaluate(() => ({ ...localStorage }))).not.toEqual(left);
		await page.evaluate((left) => Object.assign(localStorage, left), left);
		await context.unrouteAll();
		await page.goto(site);
		await expect(question(page)).toContainText('stopped the last time');
		await button(page, 'Load it').click();
		await untilLive(page);
	});
});
