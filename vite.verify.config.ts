import { defineConfig } from 'vitest/config';
import { DEFINE_CODE_HASH } from './scripts/code-hash.js';

export default defineConfig({
	define: DEFINE_CODE_HASH,
	test: { include: ['tests/*.verify.ts'], testTimeout: 1_800_000, fileParallelism: false }
});
