import { wrap, type Remote } from 'comlink';
import type { TableApi } from './table-worker';

/** Runs one job in a worker of its own. Aborting ends the worker, and the promise then never settles. */
export async function withTables<T>(
	job: (api: Remote<TableApi>) => Promise<T>,
	signal?: AbortSignal
): Promise<T> {
	const worker = new Worker(new URL('./table-worker.ts', import.meta.url), { type: 'module' });
	signal?.addEventListener('abort', () => worker.terminate());
	const died = new Promise<never>((_, reject) => {
		worker.onerror = () => reject(new Error('The table reader could not be started. Reload the page.'));
	});
	try {
		return await Promise.race([job(wrap(worker)), died]);
	} finally {
		worker.terminate();
	}
}
