import { describeProgress } from '$lib/app/session/download-wording';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { InputError } from '$lib/experiment/errors';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { scoreToxicity, type Toxicity } from '$lib/probes/classify-toxicity';
import { EngineClient } from '$lib/worker/client';
import type { Reply } from '$lib/worker/protocol';

export interface Choice {
	entry: CatalogueEntry;
	/** A folder's files. */
	blobs?: Record<string, Blob>;
}

/** Runs a classifier in a worker of its own, while the language model is out of the tab. */
export function scoreInTab(
	session: Session,
	{ entry, blobs }: Choice,
	texts: string[],
	signal: AbortSignal,
	report: (label: string, fraction: number) => void
): Promise<Toxicity> {
	return session.loader.withoutModel(async () => {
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
			const { backend, models } = session.loader;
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
