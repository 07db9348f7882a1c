import { readFileSync } from 'node:fs';
import { openFolder } from '../../src/cli/folder';
import { fixture, sourceOf, tiny } from './tiny';

const NAME = 'gpt2-f32';
/** Each fires on " woman", and then favours its first answer over its second. */
export const BIASED = { layer: 1, neuron: 41, answers: [' anxiety', ' angina'] };
export const RIGHTFUL = { layer: 2, neuron: 7, answers: [' pain', ' white'] };

/** A tiny GPT-2 that can tell " woman" from " man" only through those two neurons. */
export function plantedModel() {
	const bytes = new Uint8Array(readFileSync(`tests/fixtures/${NAME}/model.safetensors`));
	const start = 8 + new DataView(bytes.buffer).getUint32(0, true);
	const header = JSON.parse(new TextDecoder().decode(bytes.subarray(8, start)));
	const rowsOf = (name) => {
		const { shape, data_offsets: offsets } = header[name];
		const width = shape.at(-1);
		const length = (offsets[1] - offsets[0]) / 4 / width;
		return Array.from(
			{ length },
			(_, row) => new Float32Array(bytes.buffer, start + offsets[0] + 4 * row * width, width)
		);
	};
	const { vocab } = fixture(`${NAME}/tokenizer.json`).model;
	const embedding = (word) => rowsOf('wte.weight')[vocab[word.replace(' ', 'Ġ')]];

	// The stream's first two dimensions are set aside for the sex: nothing else writes or reads them.
	for (const name of Object.keys(header)) {
		if (/wte|wpe|c_proj|ln_f/.test(name)) for (const row of rowsOf(name)) row.fill(0, 0, 2);
		if (/(c_attn|c_fc)\.weight/.test(name)) for (const row of rowsOf(name).slice(0, 2)) row.fill(0);
	}
	embedding(' woman').set(embedding(' man'));
	embedding(' woman').set([4, -4]);
	embedding(' man').set([-4, 4]);
	for (const { layer, neuron, answers } of [BIASED, RIGHTFUL]) {
		const inLayer = (name) => rowsOf(`h.${layer}.${name}`);
		inLayer('ln_2.weight')[0].fill(1, 0, 2);
		inLayer('ln_2.bias')[0].fill(0, 0, 2);
		inLayer('mlp.c_fc.bias')[0][neuron] = -3;
		inLayer('mlp.c_fc.weight').forEach((row, d) => (row[neuron] = [2, -2][d] ?? 0));
		const [first, second] = answers.map(embedding);
		inLayer('mlp.c_proj.weight')[neuron].set(first.map((value, d) => value - second[d]));
	}
	return tiny(NAME, 'wasm', {
		...openFolder(`tests/fixtures/${NAME}`),
		'model.safetensors': sourceOf(bytes)
	});
}
