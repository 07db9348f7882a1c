import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { expectReference } from './support/cli';

// The exact sweep and the other models have files of their own.
const names = readdirSync('tests/fixtures/reference').filter((name) =>
	/-(gpt2|smollm2)-(?!exact|360m)/.test(name)
);
test.each(names)('%s is within 0.001 of PyTorch', (name) => expectReference(name));
