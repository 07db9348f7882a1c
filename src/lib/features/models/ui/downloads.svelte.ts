import type { Session } from '$lib/app/ui/session/session.svelte';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { holdingOf, removeStored, storedSizes, type Holding } from '$lib/worker/stored';

const hashesOf = ({ files }: CatalogueEntry): string[] => Object.values(files).map(({ sha256 }) => sha256);

interface Contents {
	/** By the model's id. */
	holdings: Record<string, Holding>;
	bytes: number;
	/** Files that no listed model needs. */
	others: [string, number][];
	free?: number;
	/** Absent where the browser cannot be asked, as over plain HTTP. */
	persistent?: boolean;
}

/** What this browser has stored of each model. */
export class Downloads {
	readonly #session: Session;
	/** Null where the browser offers no storage. */
	contents = $state.raw<Contents | null>();
	error = $state<string>();

	constructor(session: Session) {
		this.#session = session;
	}

	async refresh(): Promise<void> {
		const { entries } = this.#session.models;
		const stored = await storedSizes().catch(() => undefined);
		if (!stored) return void (this.contents = null);
		const sizes = [...stored];
		const needed = entries.flatMap(hashesOf);
		const { quota, usage = 0 } = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
		this.contents = {
			holdings: Object.fromEntries(
				await Promise.all(entries.map(async (entry) => [entry.id, await holdingOf(entry)]))
			),
			bytes: sizes.reduce((sum, [, size]) => sum + size, 0),
			others: sizes.filter(([hash]) => !needed.includes(hash)),
			free: quota && Math.max(0, quota - usage),
			persistent: await navigator.storage?.persisted()
		};
	}

	/** Its files, but for those that another stored model has too. An added model also leaves the list. */
	async delete(entry: CatalogueEntry): Promise<void> {
		const session = this.#session;
		const { models } = session;
		const current = entry === session.engine.entry;
		models.pause(entry);
		if (current) session.loader.restart();
		const kept = models.entries.filter((each) => each !== entry && this.contents?.holdings[each.id]?.whole);
		const shared = [...kept, ...(current ? [] : [session.engine.entry])].flatMap(hashesOf);
		const removed = await this.remove(hashesOf(entry).filter((hash) => !shared.includes(hash)));
		if (removed && !models.catalogue.includes(entry)) models.remove(entry);
		// For the size in its question.
		if (current) session.loader.restart();
	}

	async remove(hashes: string[]): Promise<boolean> {
		this.error = undefined;
		try {
			for (const hash of hashes) await removeStored(hash);
		} catch {
			this.error = 'Another tab is using these files. Close it, then delete again.';
		}
		await this.refresh();
		return !this.error;
	}
}
