import type { EngineState } from '$lib/app/ui/session/engine.svelte';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Experiment } from '$lib/experiment/schema';

export interface PartEffect {
	value: number;
	exact: boolean;
}

/** One sweep on screen: the gradient's estimates first, then exact values in their place. */
export class EffectMap {
	readonly #estimate: Query<'estimate'>;
	readonly #sweep: Query<'sweep'>;
	/** As `[layer][head]`. */
	readonly cells: PartEffect[][] | undefined;

	constructor(
		engine: () => EngineState,
		experiment: () => Experiment,
		priority: number,
		active: () => boolean,
		refining: () => boolean
	) {
		this.#estimate = new Query({ name: 'estimate', priority, engine, request: experiment, active });
		this.#sweep = new Query({
			name: 'sweep',
			priority: PRIORITY.exact + priority,
			engine,
			request: () => this.#estimate.value && { experiment: experiment(), estimates: this.#estimate.value },
			active: () => active() && refining(),
			resumes: true
		});
		this.cells = $derived(
			this.#estimate.value?.map((row, layer) =>
				row.map((estimate, head) => {
					const exact = this.#sweep.value?.effects[layer][head] ?? null;
					return { value: exact ?? estimate, exact: exact !== null };
				})
			)
		);
	}
}
