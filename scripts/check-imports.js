// Keeps the layout that docs/architecture.md draws. Run it from the project's root.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';

/** Each may import itself and those after it. */
const LAYERS = [
	'routes',
	'cli',
	'features',
	'app',
	'viz',
	'worker',
	'probes',
	'import',
	'model',
	'experiment',
	'swap',
	'format',
	'stats'
];
const layerOf = (path) => /^src\/(?:lib\/)?([^/]+)\//.exec(path)?.[1];
const depthOf = (path) => LAYERS.indexOf(layerOf(path));
const featureOf = (path) => /^src\/lib\/features\/([^/]+)\//.exec(path)?.[1];
const isInterface = (path) => layerOf(path) === 'routes' || path.includes('/ui/');

const files = readdirSync('src', { recursive: true })
	.map((name) => `src/${name.replaceAll('\\', '/')}`)
	.filter((file) => /\.(ts|svelte)$/.test(file) && !file.endsWith('.test.ts'));

/** The source file that an import names. Nothing for a package, a style sheet or data. */
function resolve(file, specifier) {
	const path = specifier.startsWith('.')
		? posix.join(posix.dirname(file), specifier)
		: specifier.replace(/^\$lib\//, 'src/lib/');
	return [path, `${path}.ts`, `${path}/index.ts`].find((each) => files.includes(each));
}

function faultOf(file, { specifier, target }) {
	const own = layerOf(file);
	if (specifier.startsWith('node:') || builtinModules.includes(specifier))
		return own === 'cli' ? undefined : 'only src/cli may use Node';
	if (specifier.startsWith('$app/') && !isInterface(file)) return 'only a ui/ folder may use SvelteKit';
	if (!target) return undefined;
	if (depthOf(target) < depthOf(file)) return `${layerOf(target)} is above ${own}`;
	if (layerOf(target) === 'cli' && own !== 'cli') return 'the site cannot use Node code';
	// This also holds for what the command line imports, so it reaches no ui/ folder by way of another file.
	if (isInterface(target) && !isInterface(file))
		return 'only a route or a ui/ folder may import from a ui/ folder';
	if (own === 'viz' && !['viz', 'format', 'stats'].includes(layerOf(target)))
		return 'charts know nothing about models';
	const feature = featureOf(target);
	if (feature && feature !== featureOf(file) && !/^src\/lib\/features\/[^/]+\/(ui\/)?index\.ts$/.test(target))
		return `${feature} is reached through its index.ts or ui/index.ts`;
}

/** A path for each way in which `links`, a map from a name to those that it imports, leads back to where it began. */
function circlesIn(links) {
	const [circles, finished] = [[], new Set()];
	const visit = (name, path) => {
		if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name]);
		if (path.includes(name) || finished.has(name)) return;
		for (const next of links.get(name) ?? []) visit(next, [...path, name]);
		finished.add(name);
	};
	for (const name of links.keys()) visit(name, []);
	return circles;
}

const faults = [];
const [betweenFiles, betweenFeatures] = [new Map(), new Map()];
const link = (links, from, to) => links.set(from, (links.get(from) ?? new Set()).add(to));
for (const file of files) {
	if (depthOf(file) < 0) faults.push(`${file} is in no layer. Move it, or add its folder to this script.`);
	for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
		const target = resolve(file, specifier);
		const fault = faultOf(file, { specifier, target });
		if (fault) faults.push(`${file} imports ${specifier}: ${fault}.`);
		if (!target) continue;
		link(betweenFiles, file, target);
		const [from, to] = [featureOf(file), featureOf(target)];
		if (from && to && from !== to) link(betweenFeatures, from, to);
	}
}
for (const circle of [...circlesIn(betweenFiles), ...circlesIn(betweenFeatures)])
	faults.push(`A circle of imports: ${circle.join(' > ')}.`);

console.log(faults.length > 0 ? faults.join('\n') : `Imports point down in all ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
