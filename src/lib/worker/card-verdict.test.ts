import { expect, test } from 'vitest';
import { tiny } from '../../../tests/support/tiny';
import { nodeBackend } from '../../cli/backend';
import { judgeCard } from './card-verdict';

const architecture = { ...(await tiny('llama-f16')).model.architecture, layers: 30 };
const real = await nodeBackend('wasm', 1);

/** A card and a processor that compute alike, on a clock that moves only by what each call is said to cost. */
function trialOf({ card, processor }, rest = {}) {
	const world = { now: 0, opened: 0, readings: 0 };
	const costing = (cost, spoil = (outputs) => outputs) => ({
		...real,
		async load(weights) {
			const device = await real.load(weights);
			let calls = 0;
			return {
				row: (...row) => device.row(...row),
				release: () => device.release(),
				async compile(...graph) {
					const program = await device.compile(...graph);
					return {
						async run(...inputs) {
							world.now += typeof cost === 'number' ? cost : cost(calls++, inputs[0]);
							return spoil(await program.run(...inputs));
						}
					};
				}
			};
		}
	});
	const verdict = judgeCard({
		architecture,
		openCard: async () => (world.opened++, costing(card, rest.spoil)),
		processor: costing(processor),
		forced: false,
		hardware: 'a card',
		clock: () => (world.readings++, world.now),
		...rest
	});
	return verdict.then((result) => ({ ...result, ...world }));
}

test('the faster backend is taken, and the reason gives both times for the model’s depth', async () => {
	const fast = await trialOf({ card: 2, processor: 3 });
	expect(fast.card).toBeDefined();
	expect(fast.reason).toBe(
		'The graphics card was faster in a short test: 60 ms, against 90 ms on the processor.'
	);
	const slow = await trialOf({ card: 4, processor: 3 });
	expect([slow.card, slow.note]).toEqual([undefined, undefined]);
	expect(slow.reason).toContain('no faster in a short test: 120 ms, against 90 ms');
});

test('compiling for each new number of rows is not held against a card', async () => {
	const compiled = new Set();
	const card = (_, { x }) => (compiled.has(x?.shape[0]) ? 1 : (compiled.add(x?.shape[0]), 1000));
	expect((await trialOf({ card, processor: 3 })).race).toMatchObject({ candidate: 30, trusted: 90 });
});

test('a slow moment does not decide a close race, and a clear one ends after one round', async () => {
	const close = await trialOf({ card: (call) => (call === 20 ? 60 : 2), processor: 3 });
	expect(close.race.candidate).toBe(60);
	expect((await trialOf({ card: 1, processor: 3 })).readings).toBe(4);
});

test('a card that was slower is not opened again, unless the hardware or the model is another', async () => {
	const costs = { card: 9, processor: 3 };
	const { race: remembered } = await trialOf(costs);
	const again = await trialOf(costs, { remembered });
	expect(again).toMatchObject({ opened: 0, now: 0, reason: expect.stringContaining('an earlier test') });
	for (const other of [{ hardware: 'another card' }, { architecture: { ...architecture, layers: 4 } }])
		expect((await trialOf(costs, { remembered, ...other })).race.conditions).not.toBe(remembered.conditions);
	const forced = await trialOf(costs, { remembered, forced: true });
	expect(forced).toMatchObject({ card: expect.anything(), readings: 0 });
});

test('a card that was faster is not timed again, but its numbers are tested again', async () => {
	const costs = { card: 1, processor: 3 };
	const { race: remembered } = await trialOf(costs);
	expect(await trialOf(costs, { remembered })).toMatchObject({ card: expect.anything(), readings: 0 });

	const doubled = (output) => ({ take: async () => (await output.take()).map((x) => 2 * x) });
	const spoil = (outputs) => (outputs.logits ? { ...outputs, logits: doubled(outputs.logits) } : outputs);
	const wrong = await trialOf(costs, { remembered, spoil });
	expect([wrong.card, wrong.note]).toEqual([undefined, expect.stringContaining('wrong numbers')]);
});
