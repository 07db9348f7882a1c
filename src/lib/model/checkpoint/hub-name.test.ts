import { expect, test } from 'vitest';
import { Meter } from './download';
import { parseHubName } from './hub-name';

test.each([
	[' "a/b-1.5" ', 'a/b-1.5', undefined],
	['gpt2', 'gpt2', undefined],
	['a/b@v1.0', 'a/b', 'v1.0'],
	['hf.co/a/b/', 'a/b', undefined],
	['https://huggingface.co/a/b?library=transformers#use', 'a/b', undefined],
	['https://huggingface.co/a/b/discussions/3', 'a/b', undefined],
	['https://www.huggingface.co/a/b/tree/refs%2Fpr%2F2', 'a/b', 'refs/pr/2'],
	['https://huggingface.co/gpt2/resolve/main/model.safetensors?download=true', 'gpt2', 'main']
])('%s names %s', (text, id, revision) => expect(parseHubName(text)).toEqual({ id, revision }));

test.each([
	'',
	'a b',
	'a/b/c',
	'../b',
	'a--b/c',
	'a/b@',
	'a/b@../c',
	'a/b@c@d',
	'https://huggingface.co/',
	'https://huggingface.co/datasets/a/b',
	'https://huggingface.co.other.test/a/b',
	'a'.repeat(100_000)
])('refuses name %#', (text) => expect(() => parseHubName(text)).toThrow(/is not a model’s/));

test('the time left follows the recent speed, and not what was there already', () => {
	const meter = new Meter(10_000, () => {});
	meter.skip(5000);
	meter.add(100, 0);
	expect(meter.secondsLeft).toBeUndefined();
	for (let second = 1; second < 10; second++) meter.add(100, 1000 * second);
	expect(meter.secondsLeft).toBe(40);
	for (let second = 10; second < 40; second++) meter.add(10, 1000 * second);
	expect(meter.secondsLeft).toBe(370);
});
