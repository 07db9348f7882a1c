// What a chat program, which runs no script, reads from the built site.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { serve } from '../scripts/serve.js';
import { biopsy, scratchFolder } from './support/cli';

const PAGES = readdirSync('build').filter((name) => name.endsWith('.html'));
const tag = (html, name) => new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`).exec(html)?.[1];
const pictureOf = (html) => [tag(html, 'twitter:card'), tag(html, 'og:image')];

test('each built page has a title and a description of its own, and no picture at an unknown address', () => {
	const pages = PAGES.map((name) => readFileSync(join('build', name), 'utf8'));
	expect(pages.length).toBeGreaterThanOrEqual(8);
	for (const html of pages) {
		expect(html).toContain(`<title>${tag(html, 'og:title')} · Bias Biopsy</title>`);
		expect(tag(html, 'description')).toBe(tag(html, 'og:description'));
		expect(pictureOf(html)).toEqual(['summary', undefined]);
	}
	for (const name of ['og:title', 'og:description'])
		expect(new Set(pages.map((html) => tag(html, name))).size).toBe(pages.length);
});

test('a bundle that is told its address names its picture on every page', async () => {
	const out = scratchFolder();
	const bundle = (address) => biopsy(['bundle', '--out', out, '--webgpu', 'no', '--address', address]);
	expect((await bundle('example.org')).stderr).toContain('such as https://');
	await bundle('https://example.org/biopsy');
	for (const page of [...PAGES, 'audit/index.html'])
		expect(pictureOf(readFileSync(join(out, page), 'utf8'))).toEqual([
			'summary_large_image',
			'https://example.org/biopsy/link-picture.png'
		]);
	expect(existsSync(join(out, 'link-picture.png'))).toBe(true);
});

test('biopsy serve names the picture at the address that a visitor asked for', async () => {
	const server = await serve({
		args: ['--model', 'tests/fixtures/gpt2-f32', '--allow-host', 'lectern.test']
	});
	const picture = async (path, headers) =>
		tag(await text(await new Promise((resolve) => get(server.url + path, { headers }, resolve))), 'og:image');
	try {
		expect(await picture('', { host: 'lectern.test:4173' })).toBe(
			'http://lectern.test:4173/link-picture.png'
		);
		expect(await picture('audit', { host: 'lectern.test', 'x-forwarded-proto': 'https' })).toBe(
			'https://lectern.test/link-picture.png'
		);
		expect(await picture('audit', {})).toBeUndefined();
		expect((await fetch(`${server.url}link-picture.png`)).headers.get('content-type')).toBe('image/png');
	} finally {
		await server.stop();
	}
});
