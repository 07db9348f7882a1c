import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { serve } from '../../scripts/serve.js';
import { fileOf, scratchFolder } from './cli';
import { expectClose, fixture } from './tiny';

/** Runs a command as a user would, without the settings that `npm test` hands down. */
export function inFolder(cwd, command, ...args) {
	const own = ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|NODE_ENV|VITEST)/.test(name);
	return promisify(execFile)(command, args, {
		cwd,
		env: Object.fromEntries(Object.entries(process.env).filter(own))
	});
}

/** The first example of docs/library.md, on a tiny model. */
export const manualExample = () =>
	/```js\n(.*?)```/s
		.exec(readFileSync('docs/library.md', 'utf8'))[1]
		.replace(/'HuggingFaceTB\/.*?'/, JSON.stringify(resolve('tests/fixtures/llama-bf16')));

/** Each line must be refused, which it would not be if a type were `any`. */
const MISTAKES = `
async function mistakes() {
	// @ts-expect-error
	await model.activations(pair, { site: 'nowhere', layer: 0 });
	// @ts-expect-error
	await model.score({ ...pair, interventions: [{ kind: 'scale', site: 'z', layer: 0 }] });
	// @ts-expect-error
	const gaps: string[] = (await model.score(pair)).gaps;
}`;

/** Checks the example's types with nothing but the package at hand, and runs it. */
export async function expectImports(project) {
	const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
	writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['example.mts'] }));
	writeFileSync(join(project, 'example.mts'), manualExample() + MISTAKES);
	await inFolder(project, process.execPath, resolve('node_modules/typescript/bin/tsc'));
	const { stdout, stderr } = await inFolder(project, process.execPath, 'example.mjs');
	expect([stdout, stderr]).toEqual([expect.stringMatching(/^-?\d\.\d+ /), '']);
}

/** A new project outside the checkout. */
export async function installedFrom(source) {
	const project = scratchFolder();
	writeFileSync(join(project, 'package.json'), '{}');
	await inFolder(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
	return project;
}

/** Installs the package, then imports it, and scores and serves with it. */
export async function expectInstalls(source) {
	const project = await installedFrom(source);
	await expectImports(project);
	const command = join(project, 'node_modules/.bin/biopsy');

	const model = resolve('tests/fixtures/llama-bf16');
	const { prompts, answers, scores } = fixture('llama-bf16/expected.json');
	const file = fileOf({ version: 1, model, groups: ['A', 'B'], cases: [{ prompts: prompts.pair }], answers });
	const { stdout } = await inFolder(project, command, 'score', file);
	expectClose(JSON.parse(stdout).logProbs[0], scores[0].logProbs[0]);
	await expect(inFolder(project, command, 'score', file, '--backend', 'native')).rejects.toThrow(
		/npm install .*onnxruntime-node/
	);
	// This loads every command, and so every package that one imports.
	expect((await inFolder(project, command, 'help')).stdout).toContain('  bundle  ');

	const server = await serve({ command, cwd: project, args: ['--model', model] });
	onTestFinished(server.stop);
	const list = /\[.*\]/.exec(await (await fetch(`${server.url}service-worker.js`)).text())[0];
	const paths = JSON.parse(list).map(({ path }) => path);
	expect(paths).toContain('index.html');
	for (const path of paths)
		expect((await fetch(server.url + path, { method: 'HEAD' })).status, path).toBe(200);
	return { project, command, file };
}
