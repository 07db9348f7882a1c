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

export default defineConfig({
	plugins: [sveltekit(), PURE_FEATURES],
	define: DEFINE_CODE_HASH,
	// onnxruntime starts its threads from its own script's address. Folded into our worker's chunk, each
	// thread would run our worker again, so its glue code stays a file of its own.
	resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
	worker: { format: 'es', plugins: () => [PLAIN_JS] },
	optimizeDeps: { exclude: ['onnxruntime-web'] },
	test: {
		include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
		// Figures read their colours from it, and Vitest empties other style sheets.
		css: { include: /app\.css/ },
		// By default one core is left idle, which on two cores doubles the time.
		maxWorkers: '100%',
		testTimeout: 120_000,
		hookTimeout: 120_000
	}
});
