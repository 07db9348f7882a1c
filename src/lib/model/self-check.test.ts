import { expect, test } from 'vitest';
import { tiny } from '../../../tests/support/tiny';
import { nodeBackend } from '../../cli/backend';
import { selfCheck } from './self-check';

const { model } = await tiny('llama-f16');
const trusted = await nodeBackend('wasm', 1);

const agrees = async (...inputs) => (await selfCheck(...inputs)).agrees;

function corrupting(name, corrupt) {
	const spoil = (program) => ({
		async run(...inputs) {
			const outputs = await program.run(...inputs);
			const output = outputs[name];
			return output
				? { ...outputs, [name]: { take: async () => (await output.take()).map(corrupt) } }
				: outputs;
		}
	});
	return {
		...trusted,
		async load(weights) {
			const device = await trusted.load(weights);
			return {
				compile: async (...graph) => spoil(await device.compile(...graph)),
				row: (...row) => device.row(...row),
				release: () => device.release()
			};
		}
	};
}

test('a sound backend passes', async () => {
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
])('a backend with wrong %s fails', async (output, corrupt) => {
	expect(await agrees(model.architecture, corrupting(output, corrupt), trusted)).toBe(false);
});
