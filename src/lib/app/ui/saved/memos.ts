// Short texts that are neither work nor settings, such as which talk a tab has open. Losing one costs nothing.
import { attempt } from './attempt';

class Memos {
	readonly #storage: () => Storage;

	constructor(storage: () => Storage) {
		this.#storage = storage;
	}

	get(name: string): string | undefined {
		return attempt(() => this.#storage().getItem(`bias-biopsy ${name}`)) ?? undefined;
	}

	set(name: string, text: string): void {
		attempt(() => this.#storage().setItem(`bias-biopsy ${name}`, text));
	}

	remove(name: string): void {
		attempt(() => this.#storage().removeItem(`bias-biopsy ${name}`));
	}
}

export const browserMemos = new Memos(() => localStorage);
export const tabMemos = new Memos(() => sessionStorage);
