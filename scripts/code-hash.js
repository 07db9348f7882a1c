// Names the code that computes saved results, so that a result never outlives a fix to it (src/lib/probes/work.ts).
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The probes, every layer that they may import, the result file and the runtimes. A change to a page or a chart keeps saved results. */
const SOURCES = [
	...['probes', 'content', 'model', 'experiment', 'swap', 'stats'].map((layer) => `src/lib/${layer}`),
	'src/lib/export/study-result.ts',
	'src/lib/worker/backend.ts',
	'src/cli/backend.ts',
	'package-lock.json'
];

export function codeHash(root = fileURLToPath(new URL('..', import.meta.url))) {
	const hash = createHash('sha256');
	const add = (path) => {
		const full = join(root, path);
		if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
		else if (!path.endsWith('.test.ts')) hash.update(path).update(readFileSync(full));
	};
	SOURCES.forEach(add);
	return hash.digest('hex').slice(0, 12);
}

/** Vite's `define`, for the site, the command and the tests. */
export const DEFINE_CODE_HASH = { __CODE_HASH__: JSON.stringify(codeHash()) };
