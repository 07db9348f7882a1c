import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { expectClose, fixture } from './tiny';

export function scratchFolder() {
	const folder = mkdtempSync(join(tmpdir(), 'biopsy-test-'));
	onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
	return folder;
}

export function fileOf(content) {
	const path = join(scratchFolder(), 'experiment.json');
	writeFileSync(
		path,
		typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content)
	);
	return path;
}

/** Runs the built command. */
export function biopsy(args, { input = '', env = {} } = {}) {
	return new Promise((resolve) => {
		const child = execFile(
			process.execPath,
			['dist/biopsy.js', ...args],
			{ env: { ...process.env, ...env } },
			(error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr })
		);
		child.stdin.on('error', () => {}).end(input);
	});
}

/** A file of PyTorch's answers on real weights, and the product's promise of 0.001. */
export async function expectReference(name, backend = 'wasm', env = {}) {
	const { command, experiment, expected, tolerance = 1e-3 } = fixture(`reference/${name}`);
	const { code, stdout, stderr } = await biopsy([...command, fileOf(experiment), '--backend', backend], {
		env
	});
	expect(code, stderr).toBe(0);
	for (const [key, value] of Object.entries(expected)) expectClose(JSON.parse(stdout)[key], value, tolerance);
}
