import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
	// `biopsy run` draws the page's figures.
	plugins: [svelte()],
	publicDir: false,
	// Bundled, because Node takes half a second to load d3's hundreds of files.
	ssr: { noExternal: [/^d3/, 'internmap', 'delaunator', 'robust-predicates'] },
	build: {
		ssr: true,
		target: 'node20',
		outDir: 'dist',
		rolldownOptions: {
			input: { biopsy: 'src/cli/main.ts', record: 'src/cli/record.ts', share: 'src/cli/sweep/share.ts' },
			output: { banner: '#!/usr/bin/env node', chunkFileNames: '[name]-[hash].js' }
		}
	}
});
