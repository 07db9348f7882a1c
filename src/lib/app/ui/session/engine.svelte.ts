import type { Experiment } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { EngineClient } from '$lib/worker/client';
import type { BackendChoice, Loaded, LoadProgress } from '$lib/worker/protocol';
import { holdingOf, type Holding } from '$lib/worker/stored';
import type { Recording } from '../../session/recording';
import { keyOf, type Head } from '../../session/requests';
import { noteLoading, type Reason } from './caution';
import type { Models } from './models.svelte';
import type { Crash } from './recovery.svelte';

/** One load of one model on one backend. Results belong to it and end with it. */
export class EngineState {
	readonly entry: CatalogueEntry;
	readonly client: EngineClient;
	readonly #models: Models;
	readonly #backend: BackendChoice;
	readonly #recording?: Recording;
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
	/** A lesson's recording of this model, which stands in for the example's while the lesson is open. */
	lent = $state.raw<Recording>();

	constructor(entry: CatalogueEntry, backend: BackendChoice, models: Models, recording?: Recording) {
		this.entry = entry;
		this.#models = models;
		this.#backend = backend;
		this.#recording =
			recording?.model === entry.id && recording.revision === entry.revision ? recording : undefined;
		this.client = new EngineClient((cause) => {
			this.crash = { onGpu: !!this.progress.onGpu, loaded: !!this.loaded };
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
		const request = { entry, backend: this.#backend, ...this.#models.sourcesOf(entry) };
		const reply = await noteLoading(entry.id, (note) =>
			this.client.load(request, ({ unstored, ...progress }) => {
				this.progress = progress;
				if (progress.stage === 'prepare' && progress.fraction === 0) note();
				if (unstored) this.#models.keepUnstored(entry, unstored);
			})
		);
		if ('value' in reply) {
			this.loaded = reply.value;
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

	/** What stands in for the model until it has answered. */
	get recording(): Recording | undefined {
		return this.live ? undefined : (this.lent ?? this.#recording);
	}

	/** The strongest heads of this sweep, if it is the recorded one. */
	namedHeads(sweep: Experiment): Head[] {
		return this.#recording?.results[keyOf('estimate', sweep)] ? this.#recording.heads : [];
	}

	/** Empty until known. */
	get shape(): Pick<Architecture, 'layers' | 'heads'> {
		return this.loaded?.architecture ?? this.recording?.architecture ?? { layers: 0, heads: 0 };
	}
}
