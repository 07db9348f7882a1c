// Long work is a pure function of a ledger. It asks for many small results, and gives what it can make of those that
// are there. Running the missing ones and asking again is all there is to progress, pausing and resuming.
import { InputError } from '$lib/experiment/errors';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { codeHash, digest, namedKey, type Ledger } from '../results/ledger';

/** One call of a probe, which should take seconds at most: it is what a pause or a reload can lose. */
export interface Unit {
	key: string;
	probe: ProbeName;
	request(): RequestOf<ProbeName>;
}

/** One pass of an analysis over a ledger. */
export class Work {
	readonly stages: Stage[] = [];
	/** Those that computed the results in use. */
	readonly backends = new Set<string>();
	/** Why a phase could not be made, by its name. */
	readonly problems = new Map<string, string>();
	readonly ledger: Ledger;
	/** Starts every key, so that no result outlives the files and the code that gave it. */
	readonly identity: string;

	constructor(ledger: Ledger, { files }: CatalogueEntry) {
		this.ledger = ledger;
		this.identity = `${codeHash()}-${digest(files)}`;
	}

	/** Stages run in the order in which they are made. `cost` is roughly the tokens to run through the whole model. */
	stage(phase: string, label: string, cost: number): Stage {
		const stage = new Stage(this, phase, label, cost);
		this.stages.push(stage);
		return stage;
	}

	/** For a phase with settings of its own: a mistake in them stops only the steps that need it. */
	apart<T>(phase: string, analyse: () => T): T | undefined {
		try {
			return analyse();
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			this.problems.set(phase, error.message);
			return undefined;
		}
	}
}

export class Stage {
	readonly #work: Work;
	readonly phase: string;
	readonly label: string;
	readonly cost: number;
	readonly missing: Unit[] = [];
	total = 0;

	constructor(work: Work, phase: string, label: string, cost: number) {
		this.#work = work;
		this.phase = phase;
		this.label = label;
		this.cost = cost;
	}

	/** The result, if it is there. `key` must determine the request; by default it is the request's digest. */
	ask<N extends ProbeName>(
		probe: N,
		request: () => RequestOf<N>,
		key: string = digest(request())
	): ResultOf<N> | undefined {
		const unit = { key: `${this.#work.identity} ${namedKey(probe, key)}`, probe, request };
		const entry = this.#work.ledger.get(unit.key);
		this.total++;
		if (entry) this.#work.backends.add(entry.backend);
		else this.missing.push(unit);
		return entry?.value as ResultOf<N> | undefined;
	}

	/** Whether all that it was asked for is there. */
	get done(): boolean {
		return this.missing.length === 0;
	}
}
