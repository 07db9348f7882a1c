// Brings a clone up to date, doing only what is out of date: node scripts/ensure.js [cli] [site] [browser] [prepare]
// It has no dependencies, as it installs them, and it keeps standard output free for the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// These belong to an npm command that runs this script, and would spoil the ones below.
delete process.env.npm_config_global;
delete process.env.npm_config_dry_run;

/** Shows the command's output only if it fails. */
function run(command) {
	const { status, stdout, stderr } = spawnSync(command, {
		shell: true,
		// Vite would follow the caller's setting, such as Vitest's, and make a development build.
		env: { ...process.env, NODE_ENV: 'production' },
		encoding: 'utf8',
		maxBuffer: 2 ** 28
	});
	if (status === 0) return;
	console.error(`${stdout}${stderr}\n"${command}" failed. Correct the problem above and run this again.`);
	process.exit(1);
}

function fingerprint(paths) {
	const hash = createHash('sha256');
	const add = (path) => {
		if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
		else if (!path.endsWith('.test.ts')) hash.update(path).update(readFileSync(path));
	};
	paths.forEach(add);
	return hash.digest('hex');
}

function refresh(message, output, inputs, command) {
	const stamp = join(output, '.stamp');
	const current = fingerprint(inputs);
	if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
	console.error(message);
	run(command);
	writeFileSync(stamp, current);
}

// The versions on which Vite runs, as `engines` in package.json says.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
	console.error(
		`Bias Biopsy needs Node.js 22.12 or later, or version 20 from 20.19. This is ${process.versions.node}. ` +
			'Install a newer one from https://nodejs.org.'
	);
	process.exit(1);
}

const wanted = process.argv.slice(2);
const sources = ['package-lock.json', 'scripts/code-hash.js', 'src', 'static'];
// npm runs `prepare` at the end of its own installs, one from a git URL included, and before it packs.
const installed =
	wanted.includes('prepare') && process.env.npm_command !== 'pack' && existsSync('node_modules/vite');
// No package needs its install script, and onnxruntime-node's would download CUDA libraries.
const install = 'npm ci --include=dev --ignore-scripts';
if (!installed) refresh('Installing packages...', 'node_modules', ['package-lock.json'], install);
if (!existsSync('.svelte-kit/tsconfig.json')) run('npx svelte-kit sync');
if (wanted.includes('cli')) {
	refresh(
		'Building the command...',
		'dist',
		[...sources, 'vite.cli.config.ts', 'scripts/write-types.js'],
		'npx vite build -c vite.cli.config.ts && node scripts/write-types.js'
	);
}
if (wanted.includes('site')) {
	refresh(
		'Building the site...',
		'build',
		[...sources, 'vite.config.ts', 'svelte.config.js', 'scripts/site-adapter.js'],
		'npx vite build'
	);
}
if (wanted.includes('browser')) {
	const { findChromium } = await import('./chromium.js');
	if (!findChromium()) {
		console.error('Installing Chromium...');
		const debian =
			process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
		run(
			debian ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install --no-shell chromium'
		);
	}
}
