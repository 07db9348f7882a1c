import { untrack } from 'svelte';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { resultKey } from '../../results/ledger';
import type { Answer } from './answers';
import type { EngineState } from './engine.svelte';
import { tabIsVisible } from './tab-visibility';

export interface QueryOptions<N extends ProbeName> {
	name: N;
	/** Lower numbers go first. */
	priority: number;
	/** Its priority once it has a partial result to show. */
	laterPriority?: () => number;
	engine: () => EngineState;
	/** Nothing while there is nothing to ask. */
	request: () => RequestOf<N> | undefined;
	/** While false, no work is done, and what has arrived stays. */
	active?: () => boolean;
	/** While true, the work goes on in a hidden tab. It is for what the user has started. */
	requested?: () => boolean;
	/** Whether the probe can go on from its last report, given as `known`. */
	resumes?: boolean;
	/**
	 * For a probe that resumes: which cells to run next, given as `selection`, or nothing for all of them. They add to
	 * the answer of the whole request.
	 */
	selection?: (known?: ResultOf<N>) => [number, number][] | undefined;
}

/**
 * The engine's answer to whatever is being asked now. Answers are filed under their whole request, so one for older
 * text cannot be returned for newer. Nothing is computed while the tab is hidden, unless it was `requested`.
 * Create it while a component initialises.
 */
export class Query<N extends ProbeName> {
	readonly #answer: Answer<ResultOf<N>> | undefined;

	constructor(options: QueryOptions<N>) {
		// Deriving these stops a change that leaves them equal from restarting the work.
		const engine = $derived(options.engine());
		const name = $derived(options.name);
		const active = $derived(
			engine.running && (options.active?.() ?? true) && (tabIsVisible() || !!options.requested?.())
		);
		const key = $derived.by(() => {
			const request = options.request();
			return request && resultKey(name, request);
		});
		this.#answer = $derived(key ? engine.answerAt<ResultOf<N>>(key) : undefined);
		const selection = $derived(options.selection?.(this.#answer?.value));
		const selected = $derived(selection?.join(' '));
		$effect.pre(() => (key ? engine.answers.hold(key) : undefined));
		// Before the page is redrawn, so that the worker computes meanwhile.
		$effect.pre(() => {
			if (!key || !active || selected === '') return;
			const { answers } = engine;
			return untrack(() => {
				const { done, value: known } = answers.get(key) ?? {};
				if (done) return;
				// Some requests are lists, which spreading would turn into objects.
				const request = options.resumes ? { ...options.request(), known, selection } : options.request();
				const job = engine.compute(key, name, request as RequestOf<N>, options.priority, () => {
					if (options.laterPriority) job.defer(options.laterPriority());
				});
				return job.cancel;
			});
		});
	}

	/** Partial until `done`. */
	get value(): ResultOf<N> | undefined {
		return this.#answer?.value;
	}

	get error(): string | undefined {
		return this.#answer?.error;
	}

	get done(): boolean {
		return this.#answer?.done ?? false;
	}
}

/** The urgency of each kind of work: what a click changes, then what is small, then what takes a minute. */
export const PRIORITY = {
	tokens: -1,
	pair: 0,
	view: 1,
	firstRoute: 2,
	estimate: 3,
	shortRoute: 4,
	others: 5,
	random: 6,
	harmless: 7,
	map: 8,
	generate: 9,
	layerEstimate: 10,
	exact: 11,
	long: 12
};
