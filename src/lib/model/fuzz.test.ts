// Seeded damage to real tiny checkpoints. Each must give a model or a clear refusal, having read little.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '$lib/experiment/errors';
import { fixture, TINY, TINY_ENCODERS } from '../../../tests/support/tiny';
import { readWeight } from '../../../tests/support/backends';
import { openFolder } from '../../cli/folder';
import { neededFiles } from './checkpoint/listing';
import { openTensors } from './checkpoint/safetensors';
import { mapWeights } from './checkpoint/weights';
import { weightSpecs } from './engine/network';
import { readConfig } from './families';
import { inspect } from './inspect';
import { Tokenizer } from './tokens/tokenizer';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 9), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const INDEX = 'model.safetensors.index.json';
/** Above the largest header or text that may be read. */
const MOST_BYTES = 4e6;

/** `size` may claim more than there is, as a hub's listing can. */
function source(content, size?) {
	const bytes = Buffer.from(content);
	return {
		size: size ?? bytes.length,
		async read(start, end) {
			expect(0 <= start && start <= end && end <= this.size && end - start <= MOST_BYTES).toBe(true);
			const part = Buffer.alloc(end - start);
			bytes.subarray(start, end).copy(part);
			return new Uint8Array(part);
		}
	};
}

/** True for a model, whose every weight then reads at its size. */
async function opens(files) {
	try {
		const { memoryBytes } = await inspect(files);
		expect(memoryBytes).toBeLessThan(1e9);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		// A cause, then a way out, short enough to read.
		expect(error.message).toMatch(/^[^]{10,400}\. [A-Z].{10,150}\.$/);
		expect(error.message).not.toMatch(/undefined|NaN|\[object/);
		return false;
	}
	const config = JSON.parse(
		Buffer.from(await files['config.json'].read(0, files['config.json'].size)).toString()
	);
	const { family, architecture } = readConfig(config);
	for (const value of Object.values(architecture))
		if (typeof value === 'number') expect(value >= 0 && value <= 1e12).toBe(true);
	const weights = mapWeights(family, architecture, await openTensors(files), weightSpecs);
	for (const spec of weightSpecs(weights.architecture).filter(({ layer }) => !layer))
		expect((await readWeight(weights, spec)).length).toBe(spec.shape.reduce((a, b) => a * b));
	return true;
}

/** Fails a generator that only ever reaches one outcome. */
async function fuzz(arbitrary, check) {
	const outcomes = new Set();
	await fc.assert(
		fc.asyncProperty(arbitrary, async (input) => void outcomes.add(await check(input))),
		RUNS
	);
	expect(outcomes).toEqual(new Set([true, false]));
}

const json = fc.oneof(
	fc.constantFrom(
		'0',
		'-1',
		'1',
		'0.5',
		'256',
		'257',
		'32768',
		'1048576',
		'16777216',
		'9007199254740993',
		'1e999'
	),
	fc.constantFrom('null', 'true', 'false', '[]', '{}', '"24"', '{"__proto__":{"rope_type":"yarn"}}'),
	fc.constantFrom(
		'"gpt2"',
		'"qwen3"',
		'"roberta"',
		'"constructor"',
		'"I8"',
		'"F32"',
		`"${'x'.repeat(5000)}"`
	),
	fc.constantFrom(
		'["BertForSequenceClassification"]',
		'[16777216,16777216]',
		'[0,0]',
		`[${'1,'.repeat(999)}1]`
	),
	fc.nat(64).map(String),
	fc.json({ maxDepth: 2 })
);
const PROTOTYPE = ['__proto__', 'constructor', 'toString'];

/** As text, which can hold a key twice and numbers that JavaScript cannot. */
const pairsOf = (object) => Object.entries(object).map(([key, value]) => [key, JSON.stringify(value)]);
const textOf = (pairs) => `{${pairs.map(([key, value]) => `${JSON.stringify(key)}:${value}`)}}`;

test('configs with wrong, huge, missing and inherited values', async () => {
	const EXTRA = [
		'head_dim',
		'rope_scaling',
		'rope_theta',
		'pad_token_id',
		'architectures',
		'id2label',
		...PROTOTYPE
	];
	const configs = fc.constantFrom(...TINY, ...TINY_ENCODERS).chain((name) => {
		const config = fixture(`${name}/config.json`);
		const change = fc.tuple(fc.constantFrom(...Object.keys(config), ...EXTRA), fc.option(json));
		return fc.array(change, { minLength: 1, maxLength: 4 }).map((changes) => {
			const pairs = [...new Map([...pairsOf(config), ...changes])].filter(([, value]) => value !== null);
			return [name, textOf(pairs)];
		});
	});
	await fuzz(configs, ([name, text]) =>
		opens({ ...openFolder(`tests/fixtures/${name}`), 'config.json': source(text) })
	);
});

const llama = openFolder('tests/fixtures/llama-bf16');
const file = readFileSync('tests/fixtures/llama-bf16/model.safetensors');
const dataStart = 8 + file.readUInt32LE(0);
const header = JSON.parse(file.subarray(8, dataStart).toString());
const tensor = fc.constantFrom(...Object.keys(header));

function withHeader(text, data = file.subarray(dataStart)) {
	const length = Buffer.alloc(8);
	length.writeUInt32LE(Buffer.byteLength(text));
	return { ...llama, 'model.safetensors': source(Buffer.concat([length, Buffer.from(text), data])) };
}

test('header entries with wrong fields and names', async () => {
	const field = fc.constantFrom('dtype', 'shape', 'data_offsets', ...PROTOTYPE);
	const changed = fc
		.tuple(tensor, field, json)
		.map(([name, key, value]) => [name, textOf([...new Map([...pairsOf(header[name]), [key, value]])])]);
	const added = fc.tuple(fc.oneof(tensor, fc.constantFrom('__metadata__', ...PROTOTYPE), fc.string()), json);
	await fuzz(fc.oneof(changed, added), (pair) =>
		opens(withHeader(textOf([...new Map([...pairsOf(header), pair])])))
	);
});

test('a header may end anywhere, but its tensors may not move, repeat or leave bytes over', async () => {
	const fault = fc.constantFrom('none', 'move', 'repeat', 'resize');
	const by = fc.integer({ min: -64, max: 64 }).filter(Boolean);
	await fuzz(fc.tuple(fault, tensor, by, fc.nat(7)), async ([fault, name, by, padding]) => {
		const moved = { ...header[name], data_offsets: header[name].data_offsets.map((offset) => offset + by) };
		const pairs = pairsOf(fault === 'move' ? { ...header, [name]: moved } : header);
		if (fault === 'repeat') pairs.push([name, JSON.stringify({ ...header[name], dtype: 'F16' })]);
		const data = Buffer.concat(
			[file.subarray(dataStart)],
			file.length - dataStart + (fault === 'resize' ? by : 0)
		);
		const opened = await opens(withHeader(textOf(pairs) + ' '.repeat(padding), data));
		expect(opened).toBe(fault === 'none');
		return opened;
	});
});

test('changed bytes, header lengths and claimed sizes', async () => {
	const flipped = fc
		.tuple(fc.nat(dataStart + 200), fc.nat(255))
		.map(([at, byte]) => source(file.with(at, byte)));
	const size = fc.option(fc.constantFrom(2 ** 32, 2 ** 53 - 1), { nil: undefined });
	const length = fc.oneof(fc.bigInt(0n, 2n ** 64n - 1n), fc.bigInt(0n, 5000n), fc.constant(99_000_000n));
	const lying = fc.tuple(length, size).map(([length, size]) => {
		const bytes = Buffer.from(file);
		bytes.writeBigUInt64LE(length);
		return source(bytes, size);
	});
	const cut = fc.nat(dataStart + 8).map((end) => source(file.subarray(0, end)));
	await fuzz(fc.oneof(flipped, lying, cut), (weights) => opens({ ...llama, 'model.safetensors': weights }));
});

const sharded = openFolder('tests/fixtures/qwen3-sharded');

test('shard indexes, none of which leads out of the folder', async () => {
	const { weight_map } = fixture(`qwen3-sharded/${INDEX}`);
	const shard = Object.values(weight_map)[0];
	const outside = ['../', '/', 'a/', '..\\', 'C:', 'https://example.org/', '%2e%2e%2f', '.'].map(
		(to) => to + shard
	);
	const files = {
		...sharded,
		...Object.fromEntries([...outside, 'copy.safetensors'].map((name) => [name, sharded[shard]]))
	};
	const name = fc.constantFrom(
		...outside,
		...PROTOTYPE,
		shard,
		'copy.safetensors',
		'lost.safetensors',
		'config.json'
	);
	const pair = fc.tuple(
		fc.constantFrom(...Object.keys(weight_map), ...PROTOTYPE),
		fc.oneof(
			name.map((each) => JSON.stringify(each)),
			json
		)
	);
	const maps = fc.oneof(
		pair.map((each) => textOf([...pairsOf(weight_map), each])),
		json
	);
	await fuzz(maps, async (map) => {
		const offered = { ...files, [INDEX]: source(`{"weight_map":${map}}`) };
		for (const each of await neededFiles(offered).catch(() => [])) expect(outside).not.toContain(each);
		return opens(offered);
	});
});

test.each(['config.json', INDEX, 'model-00002-of-00003.safetensors'])(
	'%s is named when it is something else',
	async (name) => {
		const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
		const others = ['', '<!doctype html><title>Sign in</title>', 'null', '[]', pointer].map((text) =>
			source(text)
		);
		for (const other of [...others, source('{}', 2 ** 40)])
			await expect(inspect({ ...sharded, [name]: other })).rejects.toThrow(name);
		await expect(inspect({ ...sharded, [name]: source(pointer) })).rejects.toThrow('Git LFS pointer');
	}
);

test('a header nested a million deep is refused', async () => {
	await expect(inspect(withHeader(`{"a":${'['.repeat(1e6)}${']'.repeat(1e6)}}`))).rejects.toThrow(
		'not a JSON table'
	);
});

test('tokenizers and chat templates with wrong parts', async () => {
	const template = fc.constantFrom(
		'{{ messages[0].content }}',
		'{% if',
		'{{ raise_exception("No") }}',
		'fixed',
		7,
		[{}]
	);
	const damaged = fc.constantFrom('qwen2-bf16', 'llama-f16', 'bert-f32').chain((name) => {
		const tokenizer = fixture(`${name}/tokenizer.json`);
		const key = fc.constantFrom(...Object.keys(tokenizer), ...PROTOTYPE);
		return fc.tuple(key, json).map((pair) => JSON.parse(textOf([...pairsOf(tokenizer), pair])));
	});
	await fuzz(fc.tuple(damaged, fc.option(template)), async ([tokenizer, chat_template]) => {
		try {
			const { text, own, ids } = new Tokenizer(tokenizer, { chat_template }).encodePrompt(
				'chest pain',
				!!chat_template
			);
			expect(text.slice(...own)).toBe('chest pain');
			expect(ids.every(Number.isInteger)).toBe(true);
			return true;
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			return false;
		}
	});
});
