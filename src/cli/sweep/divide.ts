// Native matrix products are so quick that the steps between them, which use one thread, take half the time.
// So an exact sweep is divided among processes, each with a copy of the model.
import { range, sum } from 'd3';
import { fork } from 'node:child_process';
import { freemem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '$lib/experiment/errors';
import { elementsIn } from '$lib/model/checkpoint/shape';
import { weightSpecs } from '$lib/model/engine/network';
import { sweep, type Sweep } from '$lib/probes/sweep';
import { load, type Opened } from '../open';
import type { Order, ShareMessage } from './share';

/** Beside every other file of the built command. */
const SHARE = fileURLToPath(new URL(/* @vite-ignore */ './share.js', import.meta.url));
const MAX_PROCESSES = 4;

/** A sweep whose weights are loaded. */
export type ReadySweep = (onProgress: (fraction: number) => void) => Promise<number[][]>;

export async function prepareSweep(opened: Opened): Promise<ReadySweep> {
	const { experiment, folder } = opened;
	const count = processesFor(opened);
	const threads = Math.floor(opened.threads / count);
	const [model, ...others] = await Promise.all([
		load({ ...opened, threads }),
		...range(1, count).map((index) =>
			start({ folder, threads, request: { experiment, share: { index, count } } })
		)
	]);
	return async (onProgress) => {
		const shares = await Promise.all([
			...others.map((run) => run()),
			sweep(model, { experiment, share: { index: 0, count } }, ({ progress }) => onProgress(progress))
		]);
		return shares[0].effects.map((row, layer) =>
			row.map((_, head) =>
				shares.map(({ effects }) => effects[layer][head]).find((effect) => effect !== null)!
			)
		);
	};
}

function processesFor({ checkpoint, threads, backend, loaded }: Opened): number {
	// The library starts no processes, which would load the model again for every sweep.
	if (backend !== 'native' || loaded) return 1;
	const bytes = sum(weightSpecs(checkpoint.architecture), ({ shape }) => 4 * elementsIn(shape));
	// Loading takes about twice the weights, and half of what is free stays free.
	const fitting = Math.floor(Math.min(freemem(), process.constrainedMemory() || Infinity) / (4 * bytes));
	return Math.max(1, Math.min(MAX_PROCESSES, threads, fitting));
}

/** Resolves when the process has loaded its model. */
async function start(order: Order): Promise<() => Promise<Sweep>> {
	const child = fork(SHARE, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
	const ended = new Promise<ShareMessage>((resolve) => {
		const error = 'A process of the sweep ended early, perhaps for lack of memory. Try --threads 1.';
		for (const event of ['close', 'error']) child.on(event, () => resolve({ error }));
	});
	async function ask(message: Order | 'run'): Promise<Sweep | undefined> {
		child.send(message);
		const report = await Promise.race([
			new Promise<ShareMessage>((resolve) => child.once('message', resolve)),
			ended
		]);
		if (report.error) throw new InputError(report.error);
		return report.result;
	}
	await ask(order);
	return async () => (await ask('run'))!;
}
