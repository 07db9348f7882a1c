import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { ISOLATION } from '$lib/app/isolation';
import { InputError, quote } from '$lib/experiment/errors';
import { CATALOGUE, filePath, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { Command } from '../command';
import { findModel, MODEL_NAMES } from '../find-model';
import { withLinkPicture } from '../link-picture';
import { builtSite } from '../site';
import { writeWhole } from '../write-whole';

type Included = { entry: CatalogueEntry; folder: string };

const MIB = 2 ** 20;
/** Tells a bundle from any other folder. Without it GitHub Pages would also leave `_app` out. */
const MARKER = '.nojekyll';

export const bundleCommand: Command = {
	summary: 'Write the site as one folder for any static host.',
	operands: {},
	flags: {
		out: { value: 'FOLDER', about: 'A new or empty folder, or an earlier bundle to replace. Default: site.' },
		models: {
			value: 'MODEL,...',
			bare: CATALOGUE[0].id,
			about: `Include these models, or the default one. The first opens first. ${MODEL_NAMES}`
		},
		address: {
			value: 'URL',
			about: 'Where the site will be. Links to it then get a picture in chat programs.'
		},
		webgpu: {
			value: 'yes|no',
			about: '"no" leaves out the largest file, and every visitor then runs on WASM.'
		}
	},
	example: 'biopsy bundle --out site --models',
	async run(_, { out = 'site', models = '', address, webgpu = 'yes' }) {
		if (webgpu !== 'yes' && webgpu !== 'no')
			throw new InputError(`--webgpu must be yes or no (got ${quote(webgpu)}).`);
		const home = address ? homeAt(address) : undefined;
		const folder = resolve(out);
		checkFolder(folder);
		const site = builtSite();
		const included = await findModels(models, folder);
		const fill = async (staging: string): Promise<void> => {
			await writeSite(site, staging, webgpu === 'yes', home);
			await writeModels(included, staging);
		};
		// The rest of an earlier bundle stays, as it may hold the owner's `.git` or `CNAME`.
		await writeWhole(folder, fill, { remove: ['_app', 'weights'] });
		const sizes = filesIn(folder).map((path) => statSync(join(folder, path)).size);
		const [bytes, largestFile] = [sizes.reduce((a, b) => a + b), Math.max(...sizes)];
		const warnings = hostLimits(bytes, largestFile);
		for (const warning of warnings) console.error(`Note: ${warning}`);
		return { folder, models: included.map(({ entry }) => entry.id), bytes, largestFile, warnings };
	}
};

function homeAt(address: string): URL {
	if (!/^https?:\/\/[^?#]+$/i.test(address) || !URL.canParse(address))
		throw new InputError(
			`--address must be the site's own, such as https://example.org/biopsy (got ${quote(address)}).`
		);
	return new URL(address.replace(/\/?$/, '/'));
}

function checkFolder(folder: string): void {
	const stats = statSync(folder, { throwIfNoEntry: false });
	if (!stats) return;
	const isBundle = [MARKER, 'models/catalogue.json'].every((name) => existsSync(join(folder, name)));
	if (isBundle || (stats.isDirectory() && readdirSync(folder).every((name) => name.startsWith('.')))) return;
	throw new InputError(`${folder} holds something else. Give --out a new folder, or an earlier bundle.`);
}

/** Before anything is written, so that a mistake leaves an earlier bundle whole. */
async function findModels(names: string, out: string): Promise<Included[]> {
	const included: Included[] = [];
	for (const name of new Set(names.split(',').map((each) => each.trim()))) {
		if (!name) continue;
		const found = await findModel(name, '.');
		if (resolve(found.folder).startsWith(join(out, 'weights') + sep))
			throw new InputError(`${name} lies in the bundle that would be replaced. Choose another --out.`);
		if (included.some(({ entry }) => entry.id === found.entry.id))
			throw new InputError(
				`Two of the models are called ${found.entry.id}. Rename a folder, or leave one out.`
			);
		included.push(found);
	}
	return included;
}

async function writeSite(site: string, out: string, webgpu: boolean, home?: URL): Promise<void> {
	await write(join(out, MARKER), '');
	const wanted = (name: string): boolean => name !== '.stamp' && (webgpu || !/asyncify.*\.wasm$/.test(name));
	await cp(site, out, { recursive: true, filter: (path) => wanted(basename(path)) });
	if (!webgpu) {
		// Or a visitor who had used WebGPU here would wait for that file at every update, and never get one.
		const worker = await readFile(join(site, 'service-worker.js'), 'utf8');
		await write(join(out, 'service-worker.js'), worker.replace(/,\{[^{}]*"runtime":"webgpu"\}/, ''));
	}
	for (const page of filesIn(site).filter((path) => path.endsWith('.html'))) {
		const built = await readFile(join(site, page), 'utf8');
		const pictured = home ? withLinkPicture(built, home) : built;
		const html = webgpu ? pictured : pictured.replace('<html', '<html data-backend="wasm"');
		await write(join(out, page), html);
		// Some hosts answer `/study` with `study.html`. The others look for `study/index.html`, one folder deeper.
		if (page !== 'index.html')
			await write(join(out, page.slice(0, -5), 'index.html'), html.replace(/"(?=\.\.?[/"])/g, '"../'));
	}
	// Cloudflare Pages and Netlify read this, which spares their visitors the reload.
	const headers = Object.entries(ISOLATION).map(([name, value]) => `  ${name}: ${value}\n`);
	await write(join(out, '_headers'), `/*\n${headers.join('')}`);
}

async function writeModels(included: Included[], out: string): Promise<void> {
	for (const { entry, folder } of included) {
		for (const name of Object.keys(entry.files)) {
			const path = join(out, 'weights', decodeURIComponent(filePath(entry, name)));
			await mkdir(dirname(path), { recursive: true });
			// Streamed, since a copy would be as read-only as its source.
			await writeFile(path, createReadStream(join(folder, name)));
		}
	}
	const entries = included.map(({ entry }) => entry);
	const others = CATALOGUE.filter(({ id }) => !entries.some((entry) => entry.id === id));
	await write(join(out, 'models/catalogue.json'), JSON.stringify([...entries, ...others]));
}

function hostLimits(bytes: number, largestFile: number): string[] {
	return [
		largestFile > 25 * MIB &&
			'Cloudflare Pages takes no file over 25 MiB. For that host, add --webgpu no and leave the models out.',
		largestFile > 100 * MIB &&
			'GitHub takes no file over 100 MiB in a repository. Publish with a workflow, and do not commit this folder.',
		bytes > 1e9 && 'GitHub Pages takes no site over 1 GB. For that host, include fewer models, or packs.'
	].filter((warning) => warning !== false);
}

function filesIn(folder: string): string[] {
	const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
	return paths.filter((path) => !path.startsWith('.') && statSync(join(folder, path)).isFile());
}

async function write(path: string, text: string): Promise<void> {
	await mkdir(dirname(path), { recursive: true });
	await writeFile(path, text);
}
