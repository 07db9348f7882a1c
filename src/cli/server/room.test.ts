import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filePath } from '$lib/model/checkpoint/catalogue';
import { serve } from '../../../scripts/serve.js';
import { describeFolder } from '../folder';
import { ServedModels } from './library';
import { isOwnPage } from './own-page';
import { startServer } from './server';

const FOLDER = 'tests/fixtures/llama-bf16';
const entry = await describeFolder(FOLDER);
const missing = { ...entry, id: 'nobody/missing' };
const library = new ServedModels([entry, missing], new Map([[entry, FOLDER]]));
const fetchModel = vi.spyOn(library, 'fetch').mockResolvedValue(undefined);
const site = await startServer(library, 0, '127.0.0.1', 'build', ['lectern.test']);
const weights = readFileSync(`${FOLDER}/model.safetensors`);
const pathOf = (model) => `/weights/${filePath(model, 'model.safetensors')}`;

/** `fetch` would tidy the path, and refuses to set Host. */
const ask = (path, headers = {}, method = 'GET') =>
	new Promise((resolve, reject) => {
		request(site, { path, headers, method }, async (response) =>
			resolve({ status: response.statusCode, headers: response.headers, body: await buffer(response) })
		)
			.on('error', reject)
			.end();
	});

test.each([
	['bytes=1000-', 206, 1000, weights.length],
	['bytes=0-0', 206, 0, 1],
	['bytes=-8', 206, weights.length - 8, weights.length],
	[`bytes=5-${'9'.repeat(30)}`, 206, 5, weights.length],
	[`bytes=${weights.length}-`, 416, 0, 0],
	['bytes=9-2', 200, 0, weights.length],
	['bytes=0-1,4-5', 200, 0, weights.length]
])('Range: %s gives %i', async (range, expected, start, end) => {
	const { status, headers, body } = await ask(pathOf(entry), { range });
	expect(status).toBe(expected);
	expect(body.equals(weights.subarray(start, end))).toBe(true);
	if (status === 206) expect(headers['content-range']).toBe(`bytes ${start}-${end - 1}/${weights.length}`);
	expect((await ask('/', { range })).status).toBe(200);
});

test('no other machine or site can start a download, though it can read a cached model', async () => {
	const strangers = [
		{ origin: 'https://other.test' },
		{ origin: 'null' },
		{ 'sec-fetch-site': 'cross-site' },
		{ 'sec-fetch-site': 'same-site' },
		{ host: 'lectern.test', origin: 'http://lectern.test', 'sec-fetch-site': 'same-origin' },
		{ 'x-forwarded-for': '192.0.2.7' }
	];
	for (const headers of strangers) {
		expect((await ask(pathOf(missing), headers, 'POST')).status).toBe(404);
		expect((await ask(pathOf(entry), headers)).status).toBe(200);
	}
	await ask(pathOf(missing));
	expect(fetchModel).not.toHaveBeenCalled();
	await ask(pathOf(missing), { origin: site.slice(0, -1), 'sec-fetch-site': 'same-origin' }, 'POST');
	expect(fetchModel).toHaveBeenCalledOnce();

	const from = (remoteAddress) => isOwnPage({ socket: { remoteAddress }, headers: { host: 'localhost' } });
	expect(['192.0.2.7', '::ffff:192.0.2.7', '::ffff:127.0.0.1'].map(from)).toEqual([false, false, true]);
});

test('on loopback, a request for another host gets nothing', async () => {
	for (const path of [pathOf(entry), `/weights/look-up:${entry.id}`, '/models/catalogue.json', '/']) {
		for (const host of ['rebound.test', '127.0.0.1.rebound.test', 'localhost.rebound.test:4173'])
			expect((await ask(path, { host, 'x-forwarded-for': '127.0.0.1' })).status, host + path).toBe(403);
		for (const host of ['LocalHost:4173', '[::1]:4173', 'lectern.test:80'])
			expect((await ask(path, { host })).status, host + path).toBe(200);
	}
});

test('a visitor gets scripts compressed, and nothing from outside the site', async () => {
	const visitor = { host: 'lectern.test', 'accept-encoding': 'gzip, deflate' };
	const script = `/_app/immutable/entry/${readdirSync('build/_app/immutable/entry')[0]}`;
	expect(gunzipSync((await ask(script, visitor)).body)).toEqual(readFileSync(`build${script}`));
	for (const path of [
		'/../package.json',
		'/_app/../../package.json',
		'/%2e%2e/package.json',
		'/..%2fpackage.json',
		'/index.html/x.js',
		'/%00.js',
		pathOf(entry).replace('model.safetensors', '../gpt2/config.json')
	])
		expect([400, 404], path).toContain((await ask(path, visitor)).status);
});

test('biopsy serve --host says what to hand out', async () => {
	const server = await serve({ args: ['--host', '--model', FOLDER] });
	onTestFinished(server.stop);
	const { port } = new URL(server.url);
	expect(server.log()).toMatch(new RegExp(`can open:\\n  http://[\\d.]+:${port}/|is on no network`));
});
