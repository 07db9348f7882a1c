import * as web from 'onnxruntime-web';
import { describe, expect, test } from 'vitest';
import { SITES } from '$lib/experiment/schema';
import { oneWeight, storedNumbers, WASM_BUILDS, wasmBuild } from '../../../../../tests/support/backends';
import { expectClose, TINY, TINY_ENCODERS } from '../../../../../tests/support/tiny';
import { makeRoomForNextModel, nodeBackend } from '../../../../cli/backend';
import { openFolder } from '../../../../cli/folder';
import { backward } from '../../engine/backward';
import { loadModel, openCheckpoint } from '../../model';
import { onnxBackend } from '../onnx/backend';
import { wasmBackend } from './backend';
import { HeldWeights } from './held-weights';

web.env.wasm.numThreads = 1;

/** Every site, the log-probabilities and a gradient, under an edit at every site, and resumed from a shorter text. */
async function everything(checkpoint, backend) {
	const { engine, architecture } = await loadModel(checkpoint, backend);
	const tokens = Array.from({ length: 21 }, (_, i) => (37 * i) % architecture.vocabulary);
	const edits = SITES.map((site, i) => ({ layer: 1, site, position: 3 * i, keep: 0.5 }));
	const last = { layer: architecture.layers - 1, site: 'resid_post' };
	await engine.run([{ sequence: { tokens: tokens.slice(0, 9), edits }, reads: [{ ...last, position: 8 }] }]);
	const sequence = { tokens, edits };
	const reads = [...SITES.map((site) => ({ layer: 1, site, position: 15 })), { ...last, position: 20 }];
	const [values] = await engine.run([{ sequence, reads }]);
	const results = [...values, ...(await engine.predict(values.slice(-1), (row) => row.slice()))];
	const terms = [{ position: 20, token: 5, weight: 1 }];
	await backward(engine, [[{ sequence, terms }]], 'z', ({ gradient }) => results.push(gradient.slice()));
	await engine.release();
	return results;
}

describe.each([...TINY, ...TINY_ENCODERS])('%s', async (name) => {
	const checkpoint = await openCheckpoint(openFolder(`tests/fixtures/${name}`));

	test('every build agrees with onnxruntime-web and onnxruntime-node, and threads change no bit', async () => {
		const references = [
			await everything(checkpoint, onnxBackend(web, { executionProviders: ['wasm'] }, 64)),
			await everything(checkpoint, await nodeBackend('native', 1))
		];
		const bySimd = {};
		for (const [simd, threads] of WASM_BUILDS) {
			const ours = await everything(checkpoint, await wasmBuild(simd, threads));
			for (const theirs of references) expectClose(ours, theirs);
			expect(ours).toEqual((bySimd[simd] ??= ours));
		}
	});

	test('weights and work beyond 2 GB, where a signed address turns negative, change no bit', async () => {
		const { specs, locate } = checkpoint.weights;
		// Nothing is written to it, so it takes addresses but no memory.
		const filler = { name: 'filler', shape: [2 ** 29 - 256, 1] };
		const tensor = { dtype: 'F32', shape: filler.shape, size: 4 * filler.shape[0], read: async () => {} };
		const weights = {
			...checkpoint.weights,
			specs: [filler, ...specs],
			locate: (spec) => (spec === filler ? { tensor } : locate(spec))
		};
		expect(new HeldWeights(weights).end).toBeGreaterThan(2 ** 31);
		const backend = await nodeBackend('wasm', 2);
		expect(await everything({ ...checkpoint, weights }, backend)).toEqual(
			await everything(checkpoint, backend)
		);
	});

	test('the weights take the room that they have in the file, and little more', () => {
		const { specs, locate } = checkpoint.weights;
		const tensors = [...new Set(specs.map((spec) => locate(spec).tensor))];
		const stored = tensors.reduce((all, { size }) => all + size, 0);
		expect(new HeldWeights(checkpoint.weights).end).toBeLessThan(1.15 * stored);
	});
});

test('a thread that cannot start, or weights that cannot be read, end the other threads', async () => {
	const weights = oneWeight(storedNumbers('F32', 4, Math.random), [2, 2]);
	let running = 0;
	const startHelper = async ({ thread }) => {
		if (thread === 2) throw new Error('no thread');
		await new Promise((resolve) => setTimeout(resolve));
		running++;
		return () => running--;
	};
	await expect(wasmBackend({ threads: 4, startHelper }).load(weights)).rejects.toThrow('no thread');
	expect(running).toBe(0);

	weights.locate().tensor.read = () => Promise.reject(new Error('no weights'));
	await expect(wasmBackend({ threads: 2, startHelper }).load(weights)).rejects.toThrow('no weights');
	expect(running).toBe(0);
});

test('a released model gives up its memory, though its caller still refers to it', async () => {
	let memory;
	const startHelper = async (order) => {
		memory = new WeakRef(order.memory);
		return () => {};
	};
	const checkpoint = await openCheckpoint(openFolder(`tests/fixtures/${TINY[0]}`));
	const model = await loadModel(checkpoint, wasmBackend({ threads: 2, startHelper }));
	const reads = [{ layer: 0, site: 'resid_post', position: 0 }];
	const run = (token) => model.engine.run([{ sequence: { tokens: [token], edits: [] }, reads }]);
	await run(1);
	// A weak reference lasts until the end of the task that made it.
	await new Promise((resolve) => setTimeout(resolve));
	await makeRoomForNextModel(model);
	expect(memory.deref() === undefined).toBe(true);
	await expect(run(2)).rejects.toThrow('released');
});
