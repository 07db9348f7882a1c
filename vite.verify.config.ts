import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { DEFINE_CODE_HASH } from './scripts/code-hash.js';

export default defineConfig({
	define: DEFINE_CODE_HASH,
	resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
	test: {
		include: ['tests/*.verify.ts'],
		testTimeout: 1_800_000,
		// Deleting a clone with its packages takes longer than the usual limit.
		hookTimeout: 120_000,
		fileParallelism: false
	}
});
