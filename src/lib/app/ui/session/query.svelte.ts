import { untrack } from 'svelte';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { resultKey } from '../../results/ledger';
import { answersOf, type Answer, type Answers } from './answers';
import type { EngineState } from './engine.svelte';

export interface QueryOptions<N extends ProbeName> {
	name: N;
	/** Lower numbers go first. */
	priority: number;
	engine: () => EngineState;
	/** Nothing while there is nothing to ask. */
	request: () => RequestOf<N> | undefined;
	/** While false, no work is done, and what has arrived stays. */
	active?: () => boolean;
	/** How many answers to remember, so that undo and sliders are instant. */
	remember?: number;
	/** Whether the probe can go on from its last report, given as `known`. */
	resumes?: boolean;
}

/**
 * The engine's answer to whatever is being asked now. Answers are filed under their whole request, so one for older
 * text cannot be returned for newer. Create it while a component initialises.
 */
export class Query<N extends ProbeName> {
	readonly #options: QueryOptions<N>;
	readonly #key: string | undefined;
	readonly #answers: Answers<ResultOf<N>>;
	readonly #answer: Answer<ResultOf<N>> | undefined;

	constructor(options: QueryOptions<N>) {
		this.#options = options;
		// Deriving these stops a change that leaves them equal from restarting the work.
		const engine = $derived(options.engine());
		const name = $derived(options.name);
		const active = $derived(engine.running && (options.active?.() ?? true));
		this.#key = $derived.by(() => {
			const request = options.request();
			return request && resultKey(name, request);
		});
		this.#answers = $derived(answersOf(engine, name));
		this.#answer = $derived(this.#key ? engine.answerIn(this.#answers, this.#key) : undefined);
		$effect.pre(() => (this.#key ? this.#answers.hold(this.#key) : undefined));
		// Before the page is redrawn, so that the worker computes meanwhile.
		$effect.pre(() => {
			const [key, answers] = [this.#key, this.#answers];
			if (key && active) return untrack(() => this.#ask(engine, key, answers));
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

	#ask(engine: EngineState, key: string, answers: Answers<ResultOf<N>>): (() => void) | undefined {
		if (answers.get(key)?.done) return undefined;
		const { name, priority, request, remember, resumes } = this.#options;
		const file = (answer: Answer<ResultOf<N>>): void => engine.file(answers, key, answer, remember);
		// Some requests are lists, which spreading would turn into objects.
		const asked = resumes ? { ...request(), known: answers.get(key)?.value } : request();
		const job = engine.client.run(name, $state.snapshot(asked) as RequestOf<N>, priority, (value) =>
			file({ value, done: false })
		);
		void job.reply.then((reply) => {
			if ('value' in reply) file({ value: reply.value, done: true });
			else if (reply.failure === 'input') file({ error: reply.message, done: true });
		});
		return job.cancel;
	}
}

/** The urgency of each kind of work: what a click changes, then what is small, then what takes a minute. */
export const PRIORITY = {
	tokens: -1,
	pair: 0,
	view: 1,
	estimate: 2,
	others: 3,
	random: 4,
	map: 5,
	generate: 6,
	layerEstimate: 7,
	exact: 8,
	long: 9
};
