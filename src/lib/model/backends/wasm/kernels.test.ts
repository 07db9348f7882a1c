import { range, sum } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '$lib/stats/random';
import { oneWeight, storedNumbers, WASM_BUILDS, wasmBuild } from '../../../../../tests/support/backends';
import { expectClose } from '../../../../../tests/support/tiny';
import { widen } from '../../checkpoint/floats';
import { Graph } from '../../graph/graph';
import { hasRelaxedSimd } from './machine';

const NO_WEIGHTS = { specs: [] };
const size = (max) => fc.integer({ min: 1, max });
const numbers = (count, random) => widen(storedNumbers('F32', count, random));

/** Runs the graph that `write` gives for each feed's input. */
async function evaluate(device, feeds, write) {
	const g = new Graph();
	g.output('y', write(g, ...Object.entries(feeds).map(([name, { shape }]) => g.input(name, shape))));
	return (await (await device.compile(g)).run(feeds)).y.take();
}

describe.each(WASM_BUILDS)('%s SIMD on %i threads', async (simd, threads) => {
	const backend = await wasmBuild(simd, threads);
	const using = async (weights, work) => {
		const device = await backend.load(weights);
		return work(device).finally(() => device.release());
	};

	test('rounds a product and its sum once if relaxed, and twice if not', () =>
		using(
			oneWeight(
				{ dtype: 'F32', bytes: new Uint8Array(Float32Array.of(1, 0, 0, 0, 1 + 2 ** -13, 0, 0, 0).buffer) },
				[1, 8]
			),
			async (device) => {
				const x = { data: Float32Array.of(-1, 0, 0, 0, 1 - 2 ** -13, 0, 0, 0), shape: [1, 8] };
				const [y] = await evaluate(device, { x }, (g, x) => g.gemm(x, g.weight('w', [1, 8]), true));
				if (simd === 'relaxed') expect(hasRelaxedSimd()).toBe(true);
				expect(y).toBe(simd === 'relaxed' ? -(2 ** -26) : 0);
			}
		));

	test.each(['F32', 'F16', 'BF16', 'I8'])('multiplies by a %s matrix of any shape, both ways', (dtype) =>
		fc.assert(
			fc.asyncProperty(
				size(72),
				size(18),
				fc.constantFrom(1, 4, 8),
				fc.nat(2),
				fc.nat(),
				async (height, units, unit, third, seed) => {
					const random = seededRandom(seed);
					const width = units * unit;
					const weights = oneWeight(
						storedNumbers(dtype, 3 * height * width, random),
						[height, width],
						third * width,
						3 * width
					);
					await using(weights, async (device) => {
						for (const [transposed, rows] of [true, false].flatMap((way) =>
							[1, 2, 3, 4, 5, 6, 7, 20].map((rows) => [way, rows])
						)) {
							const [terms, columns] = transposed ? [width, height] : [height, width];
							const x = { data: numbers(rows * terms, random), shape: [rows, terms] };
							const y = await evaluate(device, { x }, (g, x) =>
								g.gemm(x, g.weight('w', [height, width]), transposed)
							);
							const product = (i) =>
								sum(
									range(terms),
									(k) =>
										x.data[Math.floor(i / columns) * terms + k] *
										(transposed ? weights.at(i % columns, k) : weights.at(k, i % columns))
								);
							expectClose(y, range(rows * columns).map(product), 2e-5);
						}
					});
				}
			),
			{ seed: 1, numRuns: threads > 1 ? 4 : 20 }
		)
	);

	test('widens every float16, the subnormal and infinite ones too', async () => {
		const stored = { dtype: 'F16', bytes: new Uint8Array(Uint16Array.from(range(2 ** 16)).buffer) };
		const x = { data: Float32Array.of(1), shape: [1, 1] };
		const y = await using(oneWeight(stored, [2 ** 16, 1]), (device) =>
			evaluate(device, { x }, (g, x) => g.gemm(x, g.weight('w', [2 ** 16, 1]), true))
		);
		// Adding 0 makes -0 a 0, as the product does.
		const expected = widen(stored).map((value) => value + 0);
		expect(y.findIndex((value, i) => !Object.is(value, expected[i]))).toBe(-1);
	});

	/** By its Taylor series, which is exact enough in float64 up to 4. */
	const erf = (x) => {
		if (Math.abs(x) > 4) return Math.sign(x);
		let [total, term] = [0, x];
		for (let n = 0; n < 100; term *= (-x * x) / ++n) total += term / (2 * n + 1);
		return (2 / Math.sqrt(Math.PI)) * total;
	};

	test.each([
		['Exp', Math.exp],
		['Sigmoid', (x) => 1 / (1 + Math.exp(-x))],
		['Tanh', Math.tanh],
		['Erf', erf]
	])('%s is exact to float32, and passes a NaN on', (op, reference) =>
		using(NO_WEIGHTS, async (device) => {
			const data = Float32Array.from([NaN, -1e30, 1e30, ...range(-100, 88, 0.00317)]);
			const y = await evaluate(device, { x: { data, shape: [data.length] } }, (g, x) => g.op(op, [x]));
			expect([...y.subarray(0, 3)]).toEqual([NaN, reference(-1e30), reference(1e30)]);
			const scale = (x) => (op === 'Exp' ? Math.max(reference(x), 1e-31) : 1);
			const errors = data.map((x, i) => (y[i] - reference(x)) / scale(x)).subarray(3);
			expectClose(
				errors,
				errors.map(() => 0),
				1e-6
			);
		})
	);

	test('adds a transposed, reshaped and broadcast view, however it is divided among threads', () =>
		using(NO_WEIGHTS, (device) =>
			fc.assert(
				fc.asyncProperty(
					fc.tuple(size(9), size(5), size(40), size(70)),
					fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
					fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
					fc.nat(2),
					async (own, perm, broadcast, joined) => {
						const shape = perm.map((axis) => own[axis]);
						const other = shape.map((n, axis) => (broadcast[axis] ? 1 : n));
						const count = (sizes) => sizes.reduce((a, b) => a * b, 1);
						const feed = (sizes, unit) => ({
							data: Float32Array.from(range(count(sizes)), (i) => (i % 997) * unit),
							shape: sizes
						});
						const [a, b] = [feed(own, 1), feed(other, 1000)];
						const merged = shape.toSpliced(joined, 2, shape[joined] * shape[joined + 1]);
						const y = await evaluate(device, { a, b }, (g, a, b) =>
							g.add(g.reshape(g.reshape(g.transpose(a, perm), merged), shape), b)
						);
						const step = (sizes, axis) => count(sizes.slice(axis + 1));
						const [steps, aSteps] = [
							shape.map((_, axis) => step(shape, axis)),
							perm.map((axis) => step(own, axis))
						];
						const bSteps = other.map((n, axis) => (n === 1 ? 0 : step(other, axis)));
						const at = (i, its) => sum(shape, (n, axis) => (Math.floor(i / steps[axis]) % n) * its[axis]);
						expect(y).toHaveLength(count(shape));
						expect(y.findIndex((value, i) => value !== a.data[at(i, aSteps)] + b.data[at(i, bSteps)])).toBe(
							-1
						);
					}
				),
				{ seed: 1, numRuns: 40, examples: [[[9, 5, 40, 70], [0, 1, 2, 3], [false, true, false, false], 0]] }
			)
		));

	test('refuses work beyond its memory, and then goes on', () =>
		using(NO_WEIGHTS, async (device) => {
			const outer = (n) =>
				evaluate(
					device,
					{
						a: { data: new Float32Array(n).fill(2), shape: [n, 1] },
						b: { data: new Float32Array(n).fill(3), shape: [1, n] }
					},
					(g, a, b) => g.mul(a, b)
				);
			await expect(outer(20_000)).rejects.toThrow('too little memory for this much text at once');
			expect(new Set(await outer(500))).toEqual(new Set([6]));
		}));
});
