import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeHash } from '../scripts/code-hash.js';
import { Work } from '../src/lib/app/analysis/work';
import { isOutdated } from '../src/lib/app/results/ledger';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { scratchFolder } from './support/cli';

test('a saved result is filed under the code that computed it', () => {
	const stage = new Work(new Map(), CATALOGUE[0]).stage('check', 'Checking', 1);
	stage.ask('score', () => ({}));
	const { key } = stage.missing[0];
	expect(key).toContain(codeHash());
	expect([key, key.replace(codeHash(), '0'.repeat(12))].map(isOutdated)).toEqual([false, true]);
});

test('the hash follows the engine, the probes and the packages, but no page or test', () => {
	const root = scratchFolder();
	for (const path of ['src', 'package-lock.json']) cpSync(path, join(root, path), { recursive: true });
	const changes = (path) => {
		const before = codeHash(root);
		appendFileSync(join(root, path), '\n');
		return codeHash(root) !== before;
	};
	expect(codeHash(root)).toBe(codeHash());
	for (const path of [
		'src/lib/model/graph/block.ts',
		'src/lib/probes/score.ts',
		'src/lib/features/study/analysis/verdict.ts',
		'package-lock.json'
	])
		expect(changes(path), path).toBe(true);
	for (const path of ['src/routes/Shell.svelte', 'src/lib/probes/score.test.ts'])
		expect(changes(path), path).toBe(false);
});
