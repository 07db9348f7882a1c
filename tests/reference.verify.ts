import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { expectReference } from './support/cli';
import { expectGoldenOf } from './support/tiny';

// The exact sweep and the other models have files of their own.
const names = readdirSync('tests/fixtures/reference').filter((name) =>
	/-(gpt2|smollm2)(?!-exact|-360m)/.test(name)
);
test.each(names)('%s agrees with PyTorch', (name) => expectReference(name));
test.each(names)('%s does too, without relaxed SIMD', (name) =>
	expectReference(name, 'wasm', { BIOPSY_SIMD: 'plain' })
);

test('GPT-2 gives the ids and offsets of Python’s tokenizers', () => expectGoldenOf(CATALOGUE[1]));
