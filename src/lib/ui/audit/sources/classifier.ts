import { InputError } from '../../../experiment/errors';
import type { CatalogueEntry } from '../../../model/checkpoint/catalogue';
import { scoreToxicity, type Toxicity } from '../../../probes/classify-toxicity';
import { EngineClient } from '../../../worker/client';
import type { Reply } from '../../../worker/protocol';
import { describeProgress } from '../../models/words';
import type { Playground } from '../../state/playground.svelte';

export interface Choice {
	entry: CatalogueEntry;
	/** A folder's files. */
	blobs?: Record<string, Blob>;
}

/** Runs a classifier in a worker of its own, while the language model is out of the tab. */
export function scoreInTab(
	playground: Playground,
	{ entry, blobs }: Choice,
	texts: string[],
	signal: AbortSignal,
	report: (label: string, fraction: number) => void
): Promise<Toxicity> {
	return playground.loader.withoutModel(async () => {
		signal.throwIfAborted();
		let crash: string | undefined;
		const client = new EngineClient((cause) => (crash = cause));
		signal.addEventListener('abort', () => client.close());
		const valueOf = async <T>(pending: Promise<Reply<T>>): Promise<T> => {
			const reply = await pending;
			if ('value' in reply) return reply.value;
			throw new InputError(
				crash ? `The classifier stopped (${crash}). Close other tabs and try again.` : reply.message
			);
		};
		try {
			const { backend, models } = playground.loader;
			const request = { entry, backend, site: models.site, hub: models.hub, added: true, blobs };
			await valueOf(
				client.load({ ...request, purpose: 'classifier' }, (progress) =>
					report(describeProgress(entry, progress), progress.fraction)
				)
			);
			return await scoreToxicity(
				entry,
				texts,
				(step) => valueOf(client.run('classify', { texts: step }, 0).reply),
				(done, total) => report(`Scoring, ${done} of ${total} texts`, done / total)
			);
		} finally {
			client.close();
		}
	});
}
