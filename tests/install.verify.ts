import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli';
import { expectImports, expectInstalls, inFolder, installedFrom } from './support/installed';

test('the last commit installs from a git URL, and takes the native backend beside it', async () => {
	const { project, command, file } = await expectInstalls(`git+${pathToFileURL('.')}`);
	await inFolder(project, 'npm', 'install', '--ignore-scripts', 'onnxruntime-node');
	const { stdout } = await inFolder(project, command, 'score', file, '--backend', 'native');
	expect(JSON.parse(stdout).backend).toBe('native');
});

test('the last commit installs from the path of a fresh clone', async () => {
	const clone = scratchFolder();
	await inFolder('.', 'git', 'clone', '--quiet', '.', clone);
	const project = await installedFrom(clone);
	await expectImports(project);
});
