import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { DEFINE_CODE_HASH } from './scripts/code-hash.js';

const TRANSFORMERS = new URL('transformers.web.js', import.meta.resolve('@huggingface/transformers'));

export default defineConfig({
	// `biopsy run` draws the page's figures.
	plugins: [svelte()],
	define: DEFINE_CODE_HASH,
	publicDir: false,
	// Everything is bundled, so that an installed package needs no more. It also starts sooner.
	ssr: { noExternal: true },
	// We use only its tokenizers. Its Node build would load sharp and onnxruntime-node for them, and its web build
	// gets onnxruntime's bare types in place of a second runtime.
	resolve: {
		alias: {
			$lib: fileURLToPath(new URL('src/lib', import.meta.url)),
			'@huggingface/transformers': fileURLToPath(TRANSFORMERS),
			'onnxruntime-web/webgpu': 'onnxruntime-common'
		}
	},
	build: {
		ssr: true,
		target: 'node20',
		outDir: 'dist',
		license: { fileName: 'LICENSES.md' },
		rolldownOptions: {
			input: {
				biopsy: 'src/cli/main.ts',
				index: 'src/cli/package/index.ts',
				record: 'src/cli/record.ts',
				share: 'src/cli/sweep/share.ts'
			},
			output: { banner: '#!/usr/bin/env node', chunkFileNames: '[name]-[hash].js' }
		}
	}
});
