import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { EngineClient, type Job } from '$lib/worker/client';
import type { BackendChoice, Loaded, LoadProgress } from '$lib/worker/protocol';
import { holdingOf, type Holding } from '$lib/worker/stored';
import { ledgerOf, ofWeights, type ModelShape, type Recording } from '../../results/recording';
import { Answers, type Answer } from './answers';
import { noteLoading, type Reason } from './caution';
import type { Models } from './models.svelte';
import { recallRace, rememberRace } from './race-memo';
import type { Crash } from './recovery.svelte';

/** One load of one model on one backend. Results belong to it and end with it. */
export class EngineState {
	readonly entry: CatalogueEntry;
	readonly client: EngineClient;
	readonly answers = new Answers();
	readonly #models: Models;
	readonly #backend: BackendChoice;
	/** The gallery's recording, if it is of these weights. */
	readonly opening?: Recording;
	progress = $state.raw<LoadProgress>({ stage: 'download', fraction: 0 });
	loaded = $state.raw<Loaded>();
	failure = $state<string>();
	/** Set if the failure is the worker's death. */
	crash = $state.raw<Crash>();
	/** Why the load waits for the user's yes, while it does. */
	asking = $state<Reason>();
	/** How much of the model this browser had stored when the load began or ended. */
	holding = $state.raw<Holding>({ bytes: 0, whole: false });
	#started = $state(false);
	/** From the first answer on, every number on screen was computed here. */
	live = $state(false);
	/** What a `Loan` has put in place of the gallery's recording. */
	lent = $state.raw<Recording>();
	/** Whether the recording stands in again, for a case of the gallery that is still being computed here. */
	replaying = $state(false);
	#jobs = 0;
	readonly #recorded = $derived(ledgerOf(this.recording));

	constructor(entry: CatalogueEntry, backend: BackendChoice, models: Models, recording?: Recording) {
		this.entry = entry;
		this.#models = models;
		this.#backend = backend;
		this.opening = ofWeights(entry, recording);
		this.client = new EngineClient((cause) => {
			this.crash = { onGpu: !!this.progress.onGpu, loaded: !!this.loaded, cause };
			this.failure = `The model stopped running (${cause}). Close other tabs, or choose a smaller model or another backend.`;
		});
	}

	/** Loads the model, or else says in `asking` why it waits. Without this there are only recordings to show. */
	async begin(): Promise<void> {
		this.holding = await holdingOf(this.entry);
		this.asking = await this.#models.reasonToAsk(this.entry);
		if (!this.asking) await this.load();
	}

	/** It is called unasked unless `asking` gives a reason. */
	async load(): Promise<void> {
		const { entry } = this;
		this.asking = undefined;
		this.#started = true;
		if (this.stored) this.progress = { stage: 'prepare', fraction: 0 };
		const request = {
			entry,
			backend: this.#backend,
			race: recallRace(entry.id),
			...this.#models.sourcesOf(entry)
		};
		const reply = await noteLoading(entry.id, (note) =>
			this.client.load(request, ({ unstored, ...progress }) => {
				this.progress = progress;
				if (progress.stage === 'prepare' && progress.fraction === 0) note();
				if (unstored) this.#models.keepUnstored(entry, unstored);
			})
		);
		if ('value' in reply) {
			this.loaded = reply.value;
			if (reply.value.race) rememberRace(entry.id, reply.value.race);
			this.#models.agree(entry);
			this.#models.weights.remember(entry);
			this.#models.keepUnstored(entry, reply.value.unstored);
		} else if (reply.failure === 'input') this.failure = reply.message;
		const had = this.stored;
		this.holding = await holdingOf(entry);
		// Otherwise the browser may evict the model when its disk fills. Firefox asks the user, so only once a model.
		if (this.stored && !had) void navigator.storage?.persist?.().catch(() => {});
	}

	/** For an engine that is never begun, so that nobody waits for it. */
	paused(): this {
		this.asking = 'paused';
		return this;
	}

	get loading(): boolean {
		return this.#started && !this.loaded && !this.failure;
	}

	/** Whether the model would load with no network. */
	get stored(): boolean {
		return this.holding.whole;
	}

	get running(): boolean {
		return this.loaded !== undefined && this.failure === undefined;
	}

	/** Whether a probe is running or waiting. Not reactive. */
	get working(): boolean {
		return this.#jobs > 0;
	}

	/** What stands in for the model until it has answered. */
	get recording(): Recording | undefined {
		return this.live && !this.replaying ? undefined : (this.lent ?? this.opening);
	}

	/** What there is to show under this key. A recording is never copied into `answers`, so it ends with `live`. */
	answerAt<T>(key: string): Answer<T> | undefined {
		const recorded = this.#recorded.get(key);
		return recorded ? { value: recorded.value as T, done: true } : this.answers.get(key);
	}

	/** Runs a probe, and files its partial results and then its result or its refusal under `key`. The result of a `selection` is filed as partial. */
	compute<N extends ProbeName>(
		key: string,
		name: N,
		request: RequestOf<N>,
		priority: number,
		onPartial?: (partial: ResultOf<N>) => void
	): Job<ResultOf<N>> {
		const file = (answer: Answer<ResultOf<N>>): void => {
			this.live = true;
			this.answers.file(key, answer);
		};
		const job = this.client.run(name, $state.snapshot(request) as RequestOf<N>, priority, (value) => {
			file({ value, done: false });
			onPartial?.(value);
		});
		this.#jobs++;
		void job.reply.then((reply) => {
			this.#jobs--;
			// An answer may lead to the next question, which is asked before this fires.
			setTimeout(() => this.working || (this.replaying = false));
			if ('value' in reply) file({ value: reply.value, done: !Object(request).selection });
			else if (reply.failure === 'input') file({ error: reply.message, done: true });
		});
		return job;
	}

	/** Empty until known. */
	get shape(): ModelShape {
		return this.loaded?.architecture ?? this.recording?.shape ?? { layers: 0, heads: 0 };
	}
}
