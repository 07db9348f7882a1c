import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { tokenNumberOf } from '$lib/experiment/part';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { pairExperiment, type Draft } from '../../session/draft';
import { followingEdit, tiedToWords } from '../../session/ties';
import type { EngineState } from './engine.svelte';
import type { History } from './history.svelte';
import { PRIORITY, Query } from './query.svelte';

/**
 * Exchanges a token's number for its words, in the text that the number was meant for. That takes the tokenizer, so it
 * may happen after the text has been edited. Create it while a component initialises.
 */
export class NumberedChanges {
	/** Drafts share their interventions, so this holds through undo. */
	readonly #meantFor = new SvelteMap<Intervention, Experiment>();

	constructor(session: { draft: Draft; history: History<Draft>; prompts: string[]; engine: EngineState }) {
		const item = $derived(session.draft.interventions.find((each) => this.#meantFor.has(each)));
		const meant = $derived(item && this.#meantFor.get(item));
		const places = new Query({
			name: 'places',
			priority: PRIORITY.tokens,
			engine: () => session.engine,
			request: () => meant
		});
		$effect.pre(() => {
			const { value } = places;
			if (!item || !meant || !value) return;
			untrack(() => {
				const { draft, history, prompts } = session;
				// Copied, so that one which has no words is not taken up again.
				const tied = tiedToWords({ ...item }, value).flatMap((each) =>
					followingEdit(each, meant.cases[0].prompts, prompts)
				);
				const interventions = draft.interventions.flatMap((each) => (each === item ? tied : each));
				history.current = { ...draft, interventions };
			});
		});
	}

	/** Call it with the drafts before and after an edit. Work that was only opened stays exactly as it was saved. */
	note(draft: Draft): void {
		for (const item of draft.interventions) {
			if (tokenNumberOf(item) !== undefined && !this.#meantFor.has(item))
				this.#meantFor.set(item, pairExperiment(draft));
		}
	}
}
