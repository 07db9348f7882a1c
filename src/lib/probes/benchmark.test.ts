import { expect, test } from 'vitest';
import { tiny } from '../../../tests/support/tiny';
import { Engine } from '../model/engine/engine';
import { benchmark } from './benchmark';
import { score } from './score';
import { workloadsFor } from './workloads';

test.each(['llama-bf16', 'gpt2-f32', 'bert-f32', 'roberta-bf16'])(
	'every workload runs on %s',
	async (name) => {
		const { model } = await tiny(name);
		for (const workload of workloadsFor(model.architecture))
			expect(await benchmark(model, { workload })).toBeGreaterThan(0);
	}
);

test('each run starts cold, and what the user has computed stays', async () => {
	const { model: loaded, experiment } = await tiny('llama-bf16');
	const { network } = loaded.engine;
	const [first, ...others] = network.blocks;
	let calls = 0;
	const counting = { run: (...inputs) => (calls++, first.run(...inputs)) };
	const model = { ...loaded, engine: new Engine({ ...network, blocks: [counting, ...others] }) };
	await score(model, experiment(['pair']));

	calls = 0;
	await benchmark(model, { workload: 'pair' });
	// The run that warms up, and at least one that is timed.
	expect(calls).toBeGreaterThan(1);

	calls = 0;
	await score(model, experiment(['pair']));
	expect(calls).toBe(0);
});
