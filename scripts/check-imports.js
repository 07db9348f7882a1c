// Imports point down only: each folder may import itself and the folders after it in this list.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';

const LAYERS = [
	'routes',
	'cli',
	'ui',
	'viz',
	'worker',
	'export',
	'probes',
	'content',
	'model',
	'experiment',
	'swap',
	'stats'
];
const layerOf = (path) => LAYERS.indexOf(/^src\/(?:lib\/)?([^/]+)\//.exec(path)?.[1]);

function faultOf(file, specifier) {
	const own = LAYERS[layerOf(file)];
	if (specifier.startsWith('node:') || builtinModules.includes(specifier)) {
		return own === 'cli' ? undefined : 'only src/cli may use Node';
	}
	if (!/^(\.|\$lib\/)/.test(specifier)) return undefined;
	const target = layerOf(
		`${specifier[0] === '.' ? posix.join(posix.dirname(file), specifier) : specifier.replace('$', 'src/')}/`
	);
	if (target < 0 || LAYERS[target] === own) return undefined;
	if (target < layerOf(file)) return `${LAYERS[target]} is above ${own}`;
	if (LAYERS[target] === 'cli') return 'the site cannot use Node code';
	return own === 'viz' && LAYERS[target] !== 'stats' ? 'charts know nothing about models' : undefined;
}

const files = readdirSync('src', { recursive: true })
	.map((name) => `src/${name.replaceAll('\\', '/')}`)
	.filter((file) => /\.(ts|svelte)$/.test(file) && !file.endsWith('.test.ts'));
const faults = files.flatMap((file) => {
	if (layerOf(file) < 0)
		return [`${file} is in no layer. Move it, or add its folder to scripts/check-imports.js.`];
	return ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
		const fault = faultOf(file, fileName);
		return fault ? [`${file} imports ${fileName}: ${fault}.`] : [];
	});
});
console.log(faults.length > 0 ? faults.join('\n') : `Imports point down in all ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
