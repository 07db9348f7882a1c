import { expect, test } from 'vitest';
import { TOY, toyModel } from '../../../../tests/support/toy-analysis';
import { Pass } from './pass';
import { Runner } from './runner';

/** A runner whose engine answers "a" with "a!", unless `reply` gives something else. */
function setUp(steps, { input = {}, ledger = new Map(), reply = () => undefined, refreshMs } = {}) {
	const analyse = () => new Pass(TOY, { ...TOY.defaults, ...input }, toyModel(), ledger);
	const world = { steps, ledger, asked: [], cancelled: [], passes: 0, pass: analyse() };
	world.newEngine = (backend) => ({
		backend,
		run({ request }) {
			const word = request();
			world.asked.push(word);
			return {
				reply: Promise.resolve().then(() => reply(word, world) ?? { value: `${word}!` }),
				cancel: () => world.cancelled.push(word)
			};
		}
	});
	world.engine = world.newEngine('one');
	world.runner = new Runner({
		results: { ledger, record: (key, entry) => ledger.set(key, entry) },
		pass: () => world.pass,
		refresh: () => ([world.pass] = [analyse(), world.passes++]),
		refreshMs,
		steps: () => world.steps,
		engine: () => world.engine
	});
	return world;
}

async function ran(...options) {
	const world = setUp(...options);
	await world.runner.run();
	return world;
}

test('stages run in the order in which they were made, and later ones appear with earlier results', async () => {
	const { asked, pass, passes } = await ran(['aside', 'second']);
	expect(asked).toEqual(['a', 'b', 'a!', 'b!', 'x', 'y']);
	expect(pass.result).toEqual({ first: ['a!', 'b!'], second: ['a!!', 'b!!'], aside: ['x!', 'y!'] });
	expect(passes).toBe(3);
});

test.each([
	[[], []],
	[['first'], ['a', 'b']],
	[['aside'], ['x', 'y']]
])('the steps %j run only what they need', async (steps, expected) => {
	expect((await ran(steps)).asked).toEqual(expected);
});

test('a page is given a new pass within a stage', async () => {
	const seen = [];
	const reply = (_, { pass }) => void seen.push(pass.work.backends.size);
	await ran(['first'], { reply, refreshMs: 0 });
	await ran(['first'], { reply });
	expect(seen).toEqual([0, 1, 0, 0]);
});

test('a pause keeps the unit that was finished, and another runner goes on from the ledger', async () => {
	const paused = await ran(['second'], { reply: (_, world) => void (world.steps = []) });
	expect([paused.asked, paused.ledger.size]).toEqual([['a'], 1]);
	const resumed = await ran(['second'], { ledger: paused.ledger });
	expect(resumed.asked).toEqual(['b', 'a!', 'b!']);
	expect(resumed.pass.result).toEqual((await ran(['second'])).pass.result);
});

test('equal units are computed once, also across steps and by a second call of run', async () => {
	const { runner, asked } = setUp(['first', 'aside'], {
		input: { first: ['a', 'a', 'b'], aside: ['b', 'x'] }
	});
	await Promise.all([runner.run(), runner.run()]);
	expect(asked).toEqual(['a', 'b', 'x']);
});

test('a refused unit stops the steps that need it, is not asked again, and holds up no other', async () => {
	const reply = (word) => (word === 'b' ? { failure: 'input', message: 'Too long.' } : undefined);
	const input = { first: ['a', 'b', 'c'] };
	const world = await ran(['second', 'aside'], { reply, input });
	await world.runner.run();
	expect(world.asked).toEqual(['a', 'b', 'x', 'y']);
	const problems = () => ['first', 'second', 'aside'].map((step) => world.runner.problemOf(step));
	expect(problems()).toEqual(['Too long.', 'Too long.', undefined]);
	world.pass = new Pass(TOY, { ...TOY.defaults, first: ['a', 'c'] }, toyModel(), world.ledger);
	expect(problems()).toEqual([undefined, undefined, undefined]);
});

test('a mistake in one step’s settings holds up no other', async () => {
	const { asked, runner } = await ran(['aside', 'first'], { input: { aside: ['x', ''] } });
	expect([asked, runner.problemOf('aside')]).toEqual([['a', 'b'], 'A word is empty.']);
});

test.each(['crash', 'cancelled'])(
	'after a %s the engine is asked nothing more, and a new one goes on',
	async (failure) => {
		const reply = (word, { engine }) => (word === 'b' && engine.backend === 'one' ? { failure } : undefined);
		const world = await ran(['first'], { reply });
		await world.runner.run();
		expect([world.asked, world.runner.stage, world.runner.problemOf('first')]).toEqual([
			['a', 'b'],
			undefined,
			undefined
		]);
		world.engine = world.newEngine('two');
		await world.runner.run();
		expect([world.pass.result.first, [...world.pass.work.backends]]).toEqual([
			['a!', 'b!'],
			['one', 'two']
		]);
	}
);

test.each([{ failure: 'cancelled' }, { value: 'late' }])(
	'a cancelled unit leaves nothing, and can be run again: %j',
	async (answer) => {
		const reply = (_, world) => {
			if (world.cancelled.length > 0) return undefined;
			world.steps = [];
			world.runner.cancel();
			return answer;
		};
		const world = await ran(['first'], { reply });
		expect([world.cancelled, world.ledger.size]).toEqual([['a'], 0]);
		world.steps = ['first'];
		await world.runner.run();
		expect(world.pass.result.first).toEqual(['a!', 'b!']);
	}
);

test('an error in a unit reaches the caller, and the runner can be used again', async () => {
	const reply = (_, { asked }) => (asked.length === 1 ? Promise.reject(new Error('Disk full.')) : undefined);
	const world = setUp(['first'], { reply });
	await expect(world.runner.run()).rejects.toThrow('Disk full.');
	await world.runner.run();
	expect(world.pass.lacks('first')).toBe(false);
});
