import type { Job } from '$lib/worker/client';
import type { Ledger, LedgerEntry } from '../results/ledger';
import { Pace } from './pace';
import type { Pass } from './pass';
import type { Stage, Unit } from './work';

/** A loaded model. */
export interface UnitEngine {
	backend: string;
	run(unit: Unit): Omit<Job<unknown>, 'defer'>;
}

export interface RunnerOptions {
	results: { ledger: Ledger; record(key: string, entry: LedgerEntry): void };
	/** The latest one. */
	pass(): Pass;
	/** Makes a new pass, since there are new results. */
	refresh(): void;
	/** How often to do that within a stage. By default it is done only at each one's end. */
	refreshMs?: number;
	/** The steps to work towards. None is a pause. */
	steps(): string[];
	engine(): UnitEngine | undefined;
	/** Called as each unit leaves its stage's `missing`. */
	onunit?(stage: Stage, seconds: number): void;
}

/** Runs what an analysis lacks, one unit at a time. No timer drives it, so a hidden tab goes on at full speed. */
export class Runner {
	readonly pace = new Pace();
	readonly #options: RunnerOptions;
	/** The engine's reasons, by the key of the unit that it refused. */
	readonly #refusals = new Map<string, string>();
	/** It fails every unit at once, so asking again would never let a page draw. */
	#dead?: UnitEngine;
	#busy = false;
	#cancel?: () => void;

	constructor(options: RunnerOptions) {
		this.#options = options;
	}

	/** What is to be run now. A step with a problem holds up no other. */
	get stage(): Stage | undefined {
		const [pass, engine] = [this.#options.pass(), this.#options.engine()];
		if (!engine || engine === this.#dead) return undefined;
		const next = this.#options.steps().map((step) => !this.problemOf(step) && pass.nextTo(step));
		return pass.work.stages.find((stage) => next.includes(stage));
	}

	/** Why this step cannot go on. A refusal holds for as long as that unit is its next. */
	problemOf(step: string): string | undefined {
		const pass = this.#options.pass();
		return pass.problemOf(step) ?? this.#refusals.get(pass.nextTo(step)?.missing[0].key ?? '');
	}

	/** Goes on for as long as there is a `stage`, and it is `allowed`. A call in the meantime does nothing. */
	async run(allowed = (): boolean => true): Promise<void> {
		if (this.#busy) return;
		this.#busy = true;
		const { refreshMs = Infinity } = this.#options;
		try {
			for (let stage, passMs = 0; allowed() && (stage = this.stage);) {
				// Passes share cores with the model, so they get at most a twentieth of the time.
				await this.#runSome(stage, performance.now() + Math.max(refreshMs, 20 * passMs));
				const start = performance.now();
				this.#options.refresh();
				this.#options.pass();
				passMs = performance.now() - start;
			}
		} finally {
			this.#busy = false;
		}
	}

	/** Gives up the unit that is being computed. */
	cancel(): void {
		this.#cancel?.();
	}

	async #runSome(stage: Stage, until: number): Promise<void> {
		do {
			const [unit, start] = [stage.missing[0], performance.now()];
			// Equal cases ask for the same unit.
			const known = this.#options.results.ledger.has(unit.key);
			if (!known && !(await this.#compute(unit))) return;
			const seconds = (performance.now() - start) / 1000;
			if (!known) this.pace.add(stage, seconds);
			stage.missing.shift();
			this.#options.onunit?.(stage, seconds);
		} while (performance.now() < until && this.stage === stage);
	}

	/** Whether the unit has its result afterwards. */
	async #compute(unit: Unit): Promise<boolean> {
		const engine = this.#options.engine()!;
		const job = engine.run(unit);
		let cancelled = false;
		this.#cancel = () => {
			cancelled = true;
			job.cancel();
		};
		const reply = await job.reply;
		this.#cancel = undefined;
		// Even with a value: the user may have erased the results meanwhile.
		if (cancelled) return false;
		if ('value' in reply)
			this.#options.results.record(unit.key, { backend: engine.backend, value: reply.value });
		else if (reply.failure === 'input') this.#refusals.set(unit.key, reply.message);
		else this.#dead = engine;
		return 'value' in reply;
	}
}
