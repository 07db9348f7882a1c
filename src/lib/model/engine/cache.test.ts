import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { tiny } from '../../../../tests/support/tiny';
import { Engine } from './engine';

const { model } = await tiny('llama-bf16');
const layers = model.architecture.layers;
const lastOf = (tokens, edits = []) => ({
	sequence: { tokens, edits },
	reads: [{ layer: layers - 1, site: 'resid_post', position: tokens.length - 1 }]
});
const valuesOf = (cache, sequence) =>
	cache
		.trace([{ sequence, layers }])[0]
		.flat()
		.flatMap(({ values, entry }) => Object.values({ ...values, ...entry.values }).filter(Boolean));

test('a text that was typed word by word does not keep the calls that computed each word', async () => {
	const engine = new Engine(model.engine.network, 1);
	const ending = range(20);
	const typed = range(100, 130);
	for (const length of typed.keys()) await engine.run([lastOf([...typed.slice(0, length + 1), ...ending])]);
	const values = valuesOf(engine.cache, { tokens: [...typed, ...ending], edits: [] });
	const buffers = new Set(values.map(({ buffer }) => buffer));
	expect(values.length).toBeGreaterThan(200);
	expect(sum(buffers, ({ byteLength }) => byteLength)).toBe(sum(values, ({ byteLength }) => byteLength));
});

test('a scratch run keeps what it was asked for and what belongs to the lasting cache, and nothing else', async () => {
	const engine = new Engine(model.engine.network);
	const plain = lastOf([5, 6, 7]);
	const masked = lastOf([5, 6, 7], [{ layer: 1, site: 'mlp_out', keep: 0 }]);
	const [[expected]] = await new Engine(engine.network).run([masked]);
	// These cells exist, as after a cancelled run, but have no values yet.
	engine.cache.trace([{ sequence: plain.sequence, layers }]);
	const scratch = engine.cache.scratch();
	const [[result]] = await engine.run([masked], scratch);
	expect(result).toEqual(expected);

	const lasting = valuesOf(engine.cache, plain.sequence);
	// Layer 0 whole, and layer 1's keys and values.
	expect(lasting).toHaveLength(3 * (3 + 2));
	expect(lasting.every((value) => value.every(Number.isFinite))).toBe(true);
	expect(valuesOf(scratch, masked.sequence).filter((value) => !lasting.includes(value))).toEqual([result]);
});
