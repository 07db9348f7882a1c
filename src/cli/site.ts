import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '$lib/experiment/errors';

/** Above `dist/`, where every file of the built command lies. */
const PACKAGE = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));

/** The folder of the built site. */
export function builtSite(): string {
	// `npm run biopsy` in a clone brings only the command up to date, as most commands need no more.
	const ensure = join(PACKAGE, 'scripts/ensure.js');
	const stale =
		process.env.npm_lifecycle_event === 'biopsy' &&
		existsSync(ensure) &&
		spawnSync(process.execPath, [ensure, 'site'], { stdio: 'inherit' }).status !== 0;
	const site = join(PACKAGE, 'build');
	if (stale || !existsSync(join(site, 'index.html')))
		throw new InputError(`The site has not been built in ${PACKAGE}. Run "npm run build" there.`);
	return site;
}
