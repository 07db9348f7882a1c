import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { DEFINE_CODE_HASH } from './scripts/code-hash.js';

/** Names onnxruntime's glue code `.js`. Some hosts do not know `.mjs`, and a browser refuses to run what they send. */
const PLAIN_JS: Plugin = {
	name: 'plain-js',
	outputOptions: (options) => ({
		...options,
		assetFileNames: ({ names }) =>
			String(options.assetFileNames).replace('[extname]', names[0].endsWith('.mjs') ? '.js' : '$&')
	})
};

/** Lets a page load only what it uses of a feature's index, and not every page of that feature. */
const PURE_FEATURES: Plugin = {
	name: 'pure-features',
	transform: {
		filter: { id: /\/src\/lib\/features\/.*\.(ts|svelte)$/ },
		handler: () => ({ moduleSideEffects: false })
	}
};

/** Tests that mock a module, stub a global or keep state in a module belong in these folders. Each gets a process. */
const ISOLATED_TESTS = ['src/{cli,lib/worker}/**/*.test.ts', 'src/**/ui/**/*.test.ts'];

export default defineConfig({
	plugins: [sveltekit(), PURE_FEATURES],
	define: DEFINE_CODE_HASH,
	// onnxruntime starts its threads from its own script's address. Folded into our worker's chunk, each
	// thread would run our worker again, so its glue code stays a file of its own.
	resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
	worker: { format: 'es', plugins: () => [PLAIN_JS] },
	optimizeDeps: { exclude: ['onnxruntime-web'] },
	test: {
		projects: [
			{ extends: true, test: { name: 'isolated', include: ISOLATED_TESTS } },
			// These share a process, as loading the modules and onnxruntime for each file would double their time.
			{
				extends: true,
				test: {
					name: 'shared',
					include: ['{src,tests}/**/*.test.ts'],
					exclude: ISOLATED_TESTS,
					isolate: false
				}
			}
		],
		// Figures read their colours from it, and Vitest empties other style sheets.
		css: { include: /app\.css/ },
		testTimeout: 120_000,
		hookTimeout: 120_000
	}
});
