// A process that runs its share of a sweep. It answers an order when it has loaded, and "run" when it is done.
import { once } from 'node:events';
import { messageOf } from '$lib/experiment/errors';
import { loadModel, openCheckpoint } from '$lib/model/model';
import { sweep, type Sweep, type SweepRequest } from '$lib/probes/sweep';
import { nodeBackend } from '../backend';
import { openFolder } from '../folder';

export interface Order {
	folder: string;
	threads: number;
	request: SweepRequest;
}

export interface ShareMessage {
	result?: Sweep;
	error?: string;
}

const answer = (report: ShareMessage): boolean => process.send!(report);

process.on('disconnect', () => process.exit());
try {
	const [{ folder, threads, request }] = (await once(process, 'message')) as [Order];
	const model = await loadModel(
		await openCheckpoint(openFolder(folder)),
		await nodeBackend('native', threads)
	);
	answer({});
	await once(process, 'message');
	answer({ result: await sweep(model, request) });
} catch (error) {
	answer({ error: messageOf(error) });
}
