import { expect, test } from 'vitest';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { estimate } from '../../probes/estimate';
import { score } from '../../probes/score';
import { sweep } from '../../probes/sweep';
import { nodeBackend } from '../../../cli/backend';
import { loadModel } from '../model';

/** The model on a backend whose outputs behave as a graphics card's: they stay there, and each must be freed once. */
async function onPretendCard(name, pause) {
	const { model: checkpoint, expected, experiment } = await tiny(name);
	const backend = await nodeBackend('wasm', 1);
	const card = { live: new Map(), stalls: 0, busy: false };
	const use = (output) => card.live.get(output) ?? expect.fail('An output was used after it was freed.');
	function keep(feed) {
		const free = () => (use(output), card.live.delete(output));
		const output = {
			discard: free,
			async take() {
				if (card.busy) card.stalls++;
				card.busy = false;
				return (free(), feed.take());
			}
		};
		card.live.set(output, feed);
		return output;
	}
	const mapValues = (record, change) =>
		Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
	async function load(weights) {
		const device = await backend.load(weights);
		async function compile(...graph) {
			const program = await device.compile(...graph);
			return {
				async run(feeds, outputs) {
					card.busy = true;
					const inputs = mapValues(feeds, (feed) => ('data' in feed ? feed : use(feed)));
					return mapValues(await program.run(inputs, outputs), keep);
				}
			};
		}
		return { compile, row: (...row) => device.row(...row) };
	}
	const model = await loadModel(checkpoint, { rowsPerCall: 384, load }, { pause });
	return { model, card, expected, experiment };
}

test.each(['llama-bf16', 'gpt2-f32', 'bert-f32'])(
	'%s gives PyTorch’s sweeps from outputs that stay on a card, and frees them all',
	async (name) => {
		const { model, card, expected, experiment } = await onPretendCard(name);
		for (const { settings, interventions, exact, gradient } of expected.sweeps) {
			const whole = experiment(['pair', 'unequal'], { interventions, analysis: { sweep: settings } });
			const estimates = await estimate(model, whole);
			expectClose(estimates, gradient);
			expectClose((await sweep(model, { experiment: whole, estimates })).effects, exact);
		}
		expect(card.live.size).toBe(0);
	}
);

test('a pass through the layers reads back once, also when rows join on the way', async () => {
	const { model, card, experiment } = await onPretendCard('llama-bf16');
	const pair = experiment(['pair'], { answers: [' a', ' the'] });
	const stallsOf = async (work) => ((card.stalls = 0), await work(), card.stalls);
	// The layers, and then the read-out.
	expect(await stallsOf(() => score(model, pair))).toBe(2);
	// The rows of the last layer that scoring left out, and then all layers backwards.
	expect(await stallsOf(() => estimate(model, pair))).toBe(2);

	const reads = [{ layer: 2, site: 'resid_post', position: 2 }];
	const masking = (edits) => ({ sequence: { tokens: [5, 6, 7], edits }, reads });
	await model.engine.run([masking([])]);
	const variants = [0, 1, 2].map((layer) => masking([{ layer, site: 'z', head: 0, keep: 0 }]));
	expect(await stallsOf(() => model.engine.run(variants))).toBe(1);
});

test('a gradient map that is cancelled at any point leaves nothing on the card', async () => {
	let pausesLeft;
	const { model, card, experiment } = await onPretendCard('llama-bf16', async () => {
		if (pausesLeft-- === 0) throw new Error('cancelled');
	});
	let cancelled = 0;
	for (; ; cancelled++) {
		pausesLeft = cancelled;
		model.engine.cache.clear();
		const outcome = await estimate(model, experiment(['pair'])).catch((error) => error.message);
		expect(card.live.size).toBe(0);
		if (outcome !== 'cancelled') break;
	}
	expect(cancelled).toBeGreaterThan(2 * model.architecture.layers);
});
