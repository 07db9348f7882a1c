import { SvelteMap } from 'svelte/reactivity';
import { digest } from '$lib/app/results/ledger';
import type { Session } from '$lib/app/ui/session/session.svelte';

/** Which cells are run exactly. Those that the user picks always are. */
type Extent = 'shortlist' | 'all' | 'picked';

/** It outlasts the page, so that a whole map goes on when the user comes back to it. */
const chosen = new SvelteMap<string, Extent>();

/** How much of a map the user has asked for. An edit withdraws that. Create it while a component initialises. */
export class MapExtent {
	readonly #key: string;

	/** `basis` is what the map depends on besides the model and the pair, as plain data. */
	constructor(session: Session, basis: () => unknown) {
		this.#key = $derived(digest([session.engine.entry.revision, session.untouched, basis()]));
		let last = '';
		$effect(() => {
			if (last !== this.#key) chosen.delete(last);
			last = this.#key;
		});
	}

	get key(): string {
		return this.#key;
	}

	get value(): Extent {
		return chosen.get(this.#key) ?? 'shortlist';
	}

	get all(): boolean {
		return this.value === 'all';
	}

	toggle(): void {
		chosen.set(this.#key, this.all ? 'picked' : 'all');
	}
}
