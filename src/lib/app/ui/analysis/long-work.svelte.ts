import { untrack } from 'svelte';
import { InputError } from '$lib/experiment/errors';
import type { EngineClient } from '$lib/worker/client';
import { Pace, Work, type Stage } from '../../analysis/work';
import type { PageStorage } from '../saved/page-storage.svelte';
import type { EngineState } from '../session/engine.svelte';
import { PRIORITY } from '../session/query.svelte';

/** The page is redrawn at most this often, and for at most a twentieth of the time: it shares cores with the model. */
const REFRESH_MS = 500;

export interface LongWorkOptions<T> {
	engine: () => EngineState;
	storage: Pick<PageStorage<object>, 'ledger' | 'record' | 'flush' | 'forgetResults'>;
	/** May throw an `InputError`. */
	analyse: (work: Work) => T;
	/** Whether to run this stage now. False for all of them is a pause. */
	wanted: (stage: Stage) => boolean;
}

/**
 * Runs what an analysis lacks, one unit at a time, and makes the analysis again as results arrive. No timer drives it,
 * so a hidden tab goes on at full speed. Create it while a component initialises.
 */
export class LongWork<T> {
	readonly #options: LongWorkOptions<T>;
	readonly #pace = new Pace();
	readonly #pass: { work: Work; value?: T; error?: string };
	#version = $state(0);
	/** The engine's refusal of a unit. It holds for as long as that unit is the next. */
	#refusal = $state.raw<{ key: string; message: string }>();
	/** A client that was found closed. It refuses every unit at once, so asking again would never let the page draw. */
	#closed = $state.raw<EngineClient>();
	#pumping = false;
	#cancel?: () => void;

	constructor(options: LongWorkOptions<T>) {
		this.#options = options;
		this.#pass = $derived.by(() => {
			void this.#version;
			const work = new Work(options.storage.ledger, options.engine().entry);
			try {
				return { work, value: options.analyse(work) };
			} catch (error) {
				if (error instanceof InputError) return { work, error: error.message };
				throw error;
			}
		});
		$effect(() => {
			if (this.running) untrack(() => void this.#pump());
			else this.#cancel?.();
		});
	}

	get value(): T | undefined {
		return this.#pass.value;
	}

	get work(): Work {
		return this.#pass.work;
	}

	get error(): string | undefined {
		const next = this.stage?.missing[0];
		return this.#pass.error ?? (next && next.key === this.#refusal?.key ? this.#refusal.message : undefined);
	}

	/** The first wanted stage that lacks something. */
	get stage(): Stage | undefined {
		return this.work.stages.find((stage) => !stage.done && this.#options.wanted(stage));
	}

	get running(): boolean {
		const { stage } = this;
		const { running, client } = this.#options.engine();
		return (
			running && client !== this.#closed && stage !== undefined && stage.missing[0].key !== this.#refusal?.key
		);
	}

	secondsFor(stages: Stage[]): number | undefined {
		void this.#version;
		return this.#pace.left(stages);
	}

	forget(): void {
		this.#options.storage.forgetResults();
		this.#version++;
	}

	async #pump(): Promise<void> {
		if (this.#pumping) return;
		this.#pumping = true;
		let spent = 0;
		while (this.running) {
			await this.#runSome(this.stage!, performance.now() + Math.max(REFRESH_MS, 20 * spent));
			this.#options.storage.flush();
			const start = performance.now();
			this.#version++;
			void this.#pass;
			spent = performance.now() - start;
		}
		this.#pumping = false;
	}

	async #runSome(stage: Stage, until: number): Promise<void> {
		const { storage } = this.#options;
		const { client, loaded } = this.#options.engine();
		for (const { key, probe, request } of stage.missing) {
			// Equal cases ask for the same unit.
			if (storage.ledger.has(key)) continue;
			const start = performance.now();
			const job = client.run(probe, $state.snapshot(request()) as never, PRIORITY.long);
			let cancelled = false;
			this.#cancel = () => {
				cancelled = true;
				job.cancel();
			};
			const reply = await job.reply;
			if ('failure' in reply) {
				if (reply.failure === 'input') this.#refusal = { key, message: reply.message };
				else if (!cancelled) this.#closed = client;
				return;
			}
			storage.record(key, { value: reply.value, backend: loaded!.backend });
			this.#pace.add(stage, (performance.now() - start) / 1000);
			if (performance.now() > until || this.stage !== stage) return;
		}
	}
}
