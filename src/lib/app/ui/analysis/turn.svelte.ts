import { untrack } from 'svelte';

/** Lets one tab at a time do the same work, since two would only compute everything twice, at half the speed. */
export class TabTurn {
	/** Whether this tab may work. Over plain HTTP, which has no locks, every tab may. */
	isOwn = $state(false);

	/**
	 * `work` names what this tab would do, if anything. An `urgent` tab takes the turn from the one that has it, which
	 * the browser may have put to sleep. Any other waits until that one has finished or is closed.
	 */
	constructor(work: () => string | undefined, urgent: () => boolean) {
		const name = $derived(work());
		$effect(() => {
			if (!name) return;
			const leaving = new AbortController();
			if (navigator.locks) void this.#ask(`bias-biopsy turn ${name}`, leaving.signal, untrack(urgent));
			else this.isOwn = true;
			return () => {
				leaving.abort();
				this.isOwn = false;
			};
		});
	}

	async #ask(lock: string, signal: AbortSignal, steal: boolean): Promise<void> {
		try {
			await navigator.locks.request(lock, steal ? { steal } : { signal }, async () => {
				if (signal.aborted) return;
				this.isOwn = true;
				await new Promise((release) => (signal.onabort = release));
			});
		} catch (error) {
			if (signal.aborted) return;
			// Any other error is from a browser that blocks site data, where tabs share no work.
			this.isOwn = (error as DOMException).name !== 'AbortError';
			if (!this.isOwn) await this.#ask(lock, signal, false);
		}
	}
}
