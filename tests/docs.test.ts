import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesOf = (folder, pattern) =>
	readdirSync(folder, { recursive: true })
		.filter((name) => pattern.test(name))
		.map((name) => join(folder, name));
const PAGES = filesOf('docs', /\.md$/);

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
	[...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
		title
			.toLowerCase()
			.replace(/[^\p{L}\d _-]/gu, '')
			.replaceAll(' ', '-')
	);

const linksOf = (page) =>
	[...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
		file: path ? join(dirname(page), path) : page,
		anchor
	}));

test.each(['README.md', ...PAGES])('the links of %s lead somewhere', (page) => {
	const dead = linksOf(page).filter(
		({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
	);
	expect(dead).toEqual([]);
});

test('the README lists every page', () => {
	expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES));
});

test('the pages that messages and comments name exist', () => {
	const named = ['src', 'tests', 'bench', 'scripts']
		.flatMap((folder) => filesOf(folder, /\.(ts|js|svelte|py)$/))
		.flatMap((file) => readFileSync(file, 'utf8').match(/docs\/[\w-]+\.md/g) ?? []);
	expect(named.length).toBeGreaterThan(0);
	expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
