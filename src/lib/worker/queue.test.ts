import { expect, test } from 'vitest';
import { Cancelled, Queue } from './queue';

function setUp() {
	const queue = new Queue();
	const log = [];
	const steps = (name, count, onStep) => async () => {
		for (let step = 0; step < count; step++) {
			await queue.pause();
			log.push(name + step);
			onStep?.(step);
		}
		return name;
	};
	return { queue, log, steps };
}

test('urgent work runs inside a pause, and equal work waits', async () => {
	const { queue, log, steps } = setUp();
	let later;
	const submitOthers = () =>
		(later ??= Promise.all([queue.submit(2, 5, steps('equal', 1)), queue.submit(3, 0, steps('urgent', 2))]));
	await queue.submit(1, 5, steps('slow', 2, submitOthers));
	expect(await later).toEqual(['equal', 'urgent']);
	expect(log).toEqual(['slow0', 'urgent0', 'urgent1', 'slow1', 'equal0']);
});

test('a job that is deferred lets in the work that was waiting for it', async () => {
	const { queue, log, steps } = setUp();
	await Promise.all([
		queue.submit(
			1,
			1,
			steps('long', 2, () => queue.defer(1, 9))
		),
		queue.submit(2, 5, steps('short', 1))
	]);
	expect(log).toEqual(['long0', 'short0', 'long1']);
});

test('a cancelled job stops at its next pause or never starts, and a failure does not stop the queue', async () => {
	const { queue, log, steps } = setUp();
	const results = await Promise.allSettled([
		queue.submit(
			1,
			1,
			steps('running', 9, () => [1, 2].forEach((id) => queue.cancel(id)))
		),
		queue.submit(2, 1, steps('waiting', 1)),
		queue.submit(3, 1, () => Promise.reject(42)),
		queue.submit(4, 1, steps('last', 1))
	]);
	expect(results.map((result) => result.reason ?? result.value)).toEqual([
		expect.any(Cancelled),
		expect.any(Cancelled),
		42,
		'last'
	]);
	expect(log).toEqual(['running0', 'last0']);
});

test.each([0, 1, 2, 3, 4, 5])(
	'a job that comes %d microtasks after the last one ends is run',
	async (delay) => {
		const queue = new Queue();
		await queue.submit(1, 0, async () => {});
		for (let i = 0; i < delay; i++) await Promise.resolve();
		expect(await queue.submit(2, 0, async () => 'run')).toBe('run');
	}
);
