// Names the code that computes saved results, so that a result never outlives a fix to it (src/lib/app/results/ledger.ts).
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The probes, all that they may import, and the code that chooses a backend. */
const SHARED = [
	...['probes', 'import', 'model', 'experiment', 'swap', 'stats'].map((layer) => `src/lib/${layer}`),
	'src/lib/worker/backend.ts',
	'src/cli/backend.ts',
	'package-lock.json'
];
/** What computes in a feature's folder. A change to a page or a chart keeps saved results. */
const IN_A_FEATURE = ['analysis', 'content', 'files/result.ts'];

export function codeHash(root = fileURLToPath(new URL('..', import.meta.url))) {
	const hash = createHash('sha256');
	const add = (path) => {
		const full = join(root, path);
		if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
		else if (!path.endsWith('.test.ts')) hash.update(path).update(readFileSync(full));
	};
	const features = readdirSync(join(root, 'src/lib/features')).sort();
	const own = features.flatMap((name) => IN_A_FEATURE.map((part) => `src/lib/features/${name}/${part}`));
	[...SHARED, ...own.filter((path) => existsSync(join(root, path)))].forEach(add);
	return hash.digest('hex').slice(0, 12);
}

/** Vite's `define`, for the site, the command and the tests. */
export const DEFINE_CODE_HASH = { __CODE_HASH__: JSON.stringify(codeHash()) };
