import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import adapter from '@sveltejs/adapter-static';

const WORKER = 'service-worker.js';

/** @param {string} path */
function describe(path) {
	const bytes = readFileSync(`build/${path}`);
	const hash = (/** @type {Buffer} */ data) => createHash('sha256').update(data).digest('hex');
	return {
		path,
		sha256: hash(bytes),
		...(path.endsWith('.gz') && { unpacked: hash(gunzipSync(bytes)) }),
		...(path.endsWith('.wasm') && { runtime: 'webgpu' })
	};
}

/**
 * Writes the static site, then gives its service worker the list of what was written. SvelteKit's own list has no
 * hashes, and lacks the files of web workers.
 * @returns {import('@sveltejs/kit').Adapter}
 */
export function siteAdapter() {
	const plain = adapter();
	return {
		...plain,
		async adapt(builder) {
			await plain.adapt(builder);
			const files = readdirSync('build', { recursive: true, encoding: 'utf8' })
				.map((path) => path.replaceAll('\\', '/'))
				.filter((path) => path !== WORKER && !/(^|\/)\./.test(path) && statSync(`build/${path}`).isFile())
				.map(describe);
			const script = readFileSync(`build/${WORKER}`, 'utf8');
			writeFileSync(`build/${WORKER}`, `const SITE_FILES = ${JSON.stringify(files)};\n${script}`);
		}
	};
}
