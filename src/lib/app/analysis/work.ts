// Long work is a pure function of a ledger. It asks for many small results, and gives what it can make of those that
// are there. Running the missing ones and asking again is all there is to progress, pausing and resuming.
import { sum } from 'd3';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { codeHash, digest, type Ledger } from '../results/ledger';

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
		const unit = { key: `${this.#work.identity} ${probe} ${key}`, probe, request };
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

/** Learns this machine's speed as units finish. */
export class Pace {
	#seconds = 0;
	#cost = 0;
	#stage = { label: '', seconds: 0, units: 0 };

	add(stage: Stage, seconds: number): void {
		if (this.#stage.label !== stage.label) this.#stage = { label: stage.label, seconds: 0, units: 0 };
		const own = this.#stage;
		// A unit that the machine slept through says nothing about the rest.
		if (own.units > 2 && seconds > 60 + (10 * own.seconds) / own.units) return;
		own.seconds += seconds;
		own.units++;
		if (stage.cost === 0) return;
		this.#seconds += seconds;
		this.#cost += stage.cost / stage.total;
	}

	/** Seconds for what these stages lack, once there is anything to go by. */
	left(stages: Stage[]): number | undefined {
		if (this.#cost === 0) return undefined;
		const own = this.#stage;
		return sum(stages, ({ label, cost, total, missing }) => {
			if (label === own.label && own.units > 9) return (missing.length * own.seconds) / own.units;
			// A stage that waits for an earlier one has not asked for anything yet.
			return ((total > 0 ? missing.length / total : 1) * cost * this.#seconds) / this.#cost;
		});
	}
}

export function describeTime(seconds: number): string {
	if (seconds < 55) return `about ${Math.max(5, 5 * Math.round(seconds / 5))} s`;
	return seconds < 5400 ? `about ${Math.round(seconds / 60)} min` : `about ${(seconds / 3600).toFixed(1)} h`;
}
