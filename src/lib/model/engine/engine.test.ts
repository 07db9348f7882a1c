import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { readWeight } from '../../../../tests/support/backends';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { nodeBackend } from '../../../cli/backend';
import { pieceRanges } from '../graph/unembed';
import { randomWeights } from '../random-weights';
import { Engine } from './engine';
import { loadNetwork } from './network';

test.each(['wasm', 'native'])('%s reads out a vocabulary that comes in pieces', async (backend) => {
	const [vocabulary, dModel] = [11 * 1601, 512];
	const architecture = { ...(await tiny('llama-bf16')).model.architecture, layers: 0, vocabulary, dModel };
	expect(pieceRanges(architecture)).toHaveLength(2);
	const weights = randomWeights(architecture);
	const engine = new Engine(await loadNetwork(weights, await nodeBackend(backend, 1)));
	const [table, scale] = await Promise.all(
		['embed.weight', 'ln_final.weight'].map((name) =>
			readWeight(
				weights,
				weights.specs.find((spec) => spec.name === name)
			)
		)
	);

	const stream = Float32Array.from(range(dModel), Math.sin);
	const deviation = Math.sqrt(sum(stream, (x) => x * x) / dModel + architecture.epsilon);
	const logits = range(vocabulary).map((token) =>
		sum(stream, (x, d) => (x / deviation) * scale[d] * table[token * dModel + d])
	);
	const normaliser = Math.log(sum(logits, Math.exp));
	const shares = logits.map((logit) => Math.exp(logit - normaliser));

	expectClose(await engine.predict([stream], (row) => row.slice()), [shares.map(Math.log)], 1e-5);
	const expected = range(dModel).map((d) => sum(shares, (share, token) => share * table[token * dModel + d]));
	expectClose(await engine.expectedRows([stream]), [expected], 1e-6);
	await engine.release();
});
