// The module's entry points. Each part of a kernel's work is a ticket. The calling thread takes tickets too, so it never
// waits for a helper that is asleep or has no core, only for one that has begun a part.
import { assemble, type Build } from '../assembler/module';
import {
	atomic,
	callOut,
	count,
	define,
	growMemory,
	load,
	memoryPages,
	repeat,
	when,
	whilst
} from '../assembler/statements';
import { int, intVariable, type Int } from '../assembler/values';
import { ELEMENTWISE } from './elementwise';
import type { Kernel } from './kernel';
import { PACK, PRODUCTS } from './product';

/** Addresses. The two counters that change all the time have a cache line each. */
export const CONTROL = { tickets: 0, finished: 64, kernel: 128, parts: 132, pages: 136, stopped: 192 };
/**
 * How often a thread looks at a counter before it sleeps, since waking is slow. A helper outlasts the engine's work
 * between two calls. The caller soon gives up its core, which a helper that is this late is probably waiting for.
 */
const LOOKS = { [CONTROL.tickets]: 500_000, [CONTROL.finished]: 50_000 };

export const KERNELS: Kernel[] = [
	...Object.values(ELEMENTWISE),
	...Object.values(PACK),
	...Object.values(PRODUCTS).flatMap((routes) => Object.values(routes))
];

export interface KernelExports {
	/** Runs every part on this thread. */
	runAlone(): void;
	/** Returns when every part is done, or when the helpers have stopped. */
	runTogether(): void;
	/** A helper's whole life. */
	serve(thread: number): void;
	stop(): void;
}

export function writeKernels(build: Build): Uint8Array<ArrayBuffer> {
	return assemble(build, () => {
		define('runAlone', [], () => count(0, load.int(CONTROL.parts), 1, (part) => runPart(part, int(0))));
		if (!build.shared) return;
		define('runTogether', [], runTogether);
		define('serve', ['thread'], ({ thread }) =>
			whilst(running(), () => {
				waitWhile(CONTROL.tickets, (tickets) => tickets.below(1));
				when(running(), () => takeTickets(thread));
			}));
		define('stop', [], () => {
			atomic.store(CONTROL.stopped, 1);
			for (const counter of [CONTROL.tickets, CONTROL.finished]) {
				// A thread that is about to sleep on the old value then stays awake.
				atomic.store(counter, -(2 ** 30));
				atomic.wakeAll(counter);
			}
		});
	});
}

const running = (): Int => atomic.load(CONTROL.stopped).is(0);

function runPart(part: Int, thread: Int): void {
	callOut('runPart', { part, thread }, (values) => {
		const chosen = intVariable(load.int(CONTROL.kernel));
		KERNELS.forEach(({ name, write }, index) =>
			when(chosen.is(index), () => callOut(name, values, ({ part, thread }) => write(part, thread)))
		);
	});
}

function runTogether(): void {
	const parts = intVariable(load.int(CONTROL.parts));
	atomic.store(CONTROL.finished, 0);
	atomic.store(CONTROL.tickets, parts);
	atomic.wakeAll(CONTROL.tickets);
	takeTickets(int(0));
	waitWhile(CONTROL.finished, (finished) => finished.isNot(parts));
}

/** The kernel and its arguments are read only with a ticket in hand, since until then the next call may replace them. */
function takeTickets(thread: Int): void {
	callOut('takeTickets', { thread }, ({ thread }) =>
		repeat(() => {
			const ticket = atomic.add(CONTROL.tickets, -1);
			when(ticket.above(0), () => {
				// A thread may learn late that another has grown the memory. Growing it by nothing brings it up to date.
				when(memoryPages().below(load.int(CONTROL.pages)), () => growMemory(0));
				const parts = intVariable(load.int(CONTROL.parts));
				runPart(parts.minus(ticket), thread);
				when(atomic.add(CONTROL.finished, 1).plus(1).is(parts).and(thread.isNot(0)), () =>
					atomic.wakeAll(CONTROL.finished)
				);
			});
			return ticket.above(1);
		})
	);
}

function waitWhile(counter: number, condition: (value: Int) => Int): void {
	const looks = intVariable(0);
	repeat(() => {
		const value = intVariable(atomic.load(counter));
		const waiting = intVariable(condition(value).and(running()));
		looks.set(looks.plus(1));
		when(waiting.and(looks.above(LOOKS[counter])), () => atomic.sleepWhile(counter, value));
		return waiting;
	});
}
