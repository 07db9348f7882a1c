import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { digest } from '../../results/ledger';
import { browserMemos } from '../saved/memos';

const keyOf = ({ id }: CatalogueEntry): string => `weights ${id}`;

/** Saved work names its model, and a name can come to stand for other files. This remembers which it stood for. */
export class UsedWeights {
	#changes = $state(0);

	/** The revision that was last used under this entry's name, if its files were others. */
	replacedBy(entry: CatalogueEntry): string | undefined {
		void this.#changes;
		const [revision, files] = browserMemos.get(keyOf(entry))?.split(' ') ?? [];
		return files && files !== digest(entry.files) ? revision : undefined;
	}

	/** A change stays on record until the user has accepted it. */
	remember(entry: CatalogueEntry): void {
		if (!this.replacedBy(entry)) this.accept(entry);
	}

	accept(entry: CatalogueEntry): void {
		browserMemos.set(keyOf(entry), `${entry.revision} ${digest(entry.files)}`);
		this.#changes++;
	}
}
