import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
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

/** Installs the package in a new project outside the checkout, then scores and serves with it. */
export async function expectInstalls(source) {
	const project = scratchFolder();
	writeFileSync(join(project, 'package.json'), '{}');
	await inFolder(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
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
