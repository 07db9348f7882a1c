import { tick, untrack } from 'svelte';
import type { BackendChoice } from '$lib/worker/protocol';
import { EngineState } from './engine.svelte';
import { Models } from './models.svelte';
import { Recovery } from './recovery.svelte';
import type { Setup } from './setup';

/** Keeps one engine for the chosen model and backend: it waits for consent, and starts again after a crash. */
export class Loader {
	readonly models: Models;
	readonly recovery = new Recovery();
	backend: BackendChoice;
	readonly engine: EngineState;
	#attempt = $state(0);
	/** How many callers of `withoutModel` are at work. */
	#absences = $state(0);

	/** Create it while a component initialises. */
	constructor(setup: Setup, model: () => string) {
		const models = (this.models = new Models(setup.catalogue, setup.site));
		this.backend = $state(setup.backend);
		// Derived, because undo can change the model too, and no request may ever meet another model's engine.
		const entry = $derived(models.find(model())!);
		this.engine = $derived.by(() => {
			const [chosen, backend] = [entry, this.backend, this.#attempt] as const;
			const away = this.#absences > 0;
			return untrack(() => {
				const engine = new EngineState(chosen, backend, models, setup.recording);
				if (!away) void engine.begin();
				return engine;
			});
		});
		$effect(() => {
			const { client } = this.engine;
			return () => client.close();
		});
		$effect(() => {
			const { crash } = this.engine;
			untrack(() => {
				const step = crash && this.recovery.after(crash);
				if (step === 'wasm') this.backend = 'wasm';
				if (step) this.restart();
			});
		});
		$effect(() => {
			const { engine } = this;
			const agreed = models.hasAgreed(engine.entry);
			if (engine.asking && agreed) untrack(() => void engine.load());
			else if (models.askFirst && !agreed && engine.loading && !engine.stored) untrack(() => this.restart());
		});
	}

	/** Ends the model's download or its work, until the user asks for it again. */
	stop(): void {
		this.models.pause(this.engine.entry);
		this.restart();
	}

	/** Closes the model's worker while `work` runs, so that the tab has room for another model, and then loads it again. */
	async withoutModel<T>(work: () => Promise<T>): Promise<T> {
		this.#absences++;
		try {
			await tick();
			return await work();
		} finally {
			this.#absences--;
		}
	}

	restart(): void {
		this.#attempt++;
	}
}
