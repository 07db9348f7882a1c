import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli';

/** Runs the check on a made-up `src`, given as each file's imports. */
function check(tree) {
	const root = scratchFolder();
	for (const [file, imports] of Object.entries(tree)) {
		const path = join(root, 'src', file);
		const code = imports.map((specifier) => `import { thing } from '${specifier}';`).join('\n');
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, file.endsWith('.svelte') ? `<script lang="ts">\n${code}\n</script>` : code);
	}
	const script = resolve('scripts/check-imports.js');
	const { status, stdout } = spawnSync(process.execPath, [script], { cwd: root, encoding: 'utf8' });
	return { status, lines: stdout.trim().split('\n') };
}

test('a tree that keeps the layout passes', () => {
	const tree = {
		'routes/+page.svelte': ['$app/state', '$lib/features/audit/ui'],
		'cli/main.ts': ['node:fs', '$lib/features/audit'],
		'lib/features/audit/index.ts': ['./cards'],
		'lib/features/audit/cards.ts': ['$lib/features/study', '$lib/stats/mean', 'd3'],
		'lib/features/audit/ui/index.ts': ['../cards'],
		'lib/features/study/index.ts': ['$lib/stats/mean'],
		'lib/stats/mean.ts': []
	};
	expect(check(tree)).toEqual({ status: 0, lines: ['Imports point down in all 7 files.'] });
});

test.each([
	[
		'a circle of files',
		{ 'lib/stats/a.ts': ['./b'], 'lib/stats/b.ts': ['./c'], 'lib/stats/c.ts': ['./a'] },
		/^A circle of imports: \S+a\.ts > \S+b\.ts > \S+c\.ts > \S+a\.ts\.$/
	],
	[
		'a circle of features, though no file is in one',
		{
			'lib/features/audit/index.ts': [],
			'lib/features/audit/cards.ts': ['$lib/features/study'],
			'lib/features/study/index.ts': [],
			'lib/features/study/steps.ts': ['$lib/features/audit']
		},
		/^A circle of imports: audit > study > audit\.$/
	],
	[
		'the command line importing from a ui/ folder',
		{ 'cli/main.ts': ['$lib/app/ui/download'], 'lib/app/ui/download.ts': [] },
		/^src\/cli\/main\.ts imports .*: only a route or a ui\/ folder may/
	],
	[
		'a deep import of a feature',
		{ 'routes/+page.svelte': ['$lib/features/audit/cards'], 'lib/features/audit/cards.ts': [] },
		/^src\/routes\/\+page\.svelte imports .*: audit is reached through its index/
	],
	[
		'an upward import',
		{ 'lib/stats/mean.ts': ['../model/model'], 'lib/model/model.ts': [] },
		/^src\/lib\/stats\/mean\.ts imports .*: model is above stats\.$/
	]
])('%s fails, and is named', (_, tree, message) => {
	expect(check(tree)).toEqual({ status: 1, lines: [expect.stringMatching(message)] });
});
