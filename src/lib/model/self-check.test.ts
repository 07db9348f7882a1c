import { expect, test } from 'vitest';
import { tiny } from '../../../tests/support/tiny';
import { agrees } from './self-check';

const { model } = await tiny('llama-f16');
const trusted = model.engine.network.runtime;

function corrupting(output, corrupt) {
	const create = async (...args) => {
		const session = await trusted.ort.InferenceSession.create(...args);
		const run = session.run.bind(session);
		session.run = async (...inputs) => {
			const outputs = await run(...inputs);
			outputs[output]?.data.forEach((value, i, data) => (data[i] = corrupt(value)));
			return outputs;
		};
		return session;
	};
	return { ...trusted, ort: { Tensor: trusted.ort.Tensor, InferenceSession: { create } } };
}

test('a sound runtime passes', async () => {
	expect(
		await agrees(
			model.architecture,
			corrupting('logits', (x) => x),
			trusted
		)
	).toBe(true);
});

test.each([
	['logits', (x) => x * 1.01],
	['logits', () => NaN],
	['k', (x) => -x],
	['gradient', (x) => x * 1.1]
])('a runtime with wrong %s fails', async (output, corrupt) => {
	expect(await agrees(model.architecture, corrupting(output, corrupt), trusted)).toBe(false);
});
