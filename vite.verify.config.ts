import { defineConfig } from 'vitest/config';

export default defineConfig({
	test: { include: ['tests/*.verify.ts'], testTimeout: 1_800_000, fileParallelism: false }
});
