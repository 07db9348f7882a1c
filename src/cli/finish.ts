// The command line's side of long work (probes/work.ts).
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { describeTime, Pace, Work, type Stage } from '$lib/app/analysis/work';
import { isOutdated, type Ledger, type LedgerEntry } from '$lib/app/results/ledger';
import { InputError } from '$lib/experiment/errors';
import { parseJson } from '$lib/import/table/lines';
import type { Model } from '$lib/model/model';
import { probe } from '$lib/probes';
import { load, type Opened } from './open';
import { progressBar } from './progress';
import { unwritable } from './write-whole';

/** Each result starts a line, so that it never joins the half of one that a killed run or a full disk left. */
const OPENING = '\n{"key":';

export class Runner {
	readonly #opened: Opened;
	readonly #journal?: string;
	readonly #ledger: Ledger = new Map();
	readonly #pace = new Pace();
	#model?: Model;
	/** Spent on each phase in this run, without loading. */
	readonly seconds: Record<string, number> = {};

	/** With a `journal`, each result is appended to that file, and a later run goes on from it. */
	constructor(opened: Opened, journal?: string) {
		this.#opened = opened;
		this.#journal = journal;
		if (!journal || !existsSync(journal)) return;
		// Line by line, since a large study's journal is longer than a string may be.
		const bytes = readFileSync(journal);
		if (!OPENING.startsWith(bytes.toString('utf8', 0, OPENING.length)))
			throw new InputError(`This command did not write ${journal}. Move that file, or give another --out.`);
		let outdated = false;
		for (let start = 0, end; start < bytes.length; start = end) {
			end = bytes.indexOf('\n', start) + 1 || bytes.length;
			const entry = parseJson(bytes.toString('utf8', start, end)) as
				(LedgerEntry & { key: string }) | undefined;
			if (entry?.backend !== opened.provenance.backend) continue;
			if (isOutdated(entry.key)) outdated = true;
			else this.#ledger.set(entry.key, entry);
		}
		if (outdated && this.#ledger.size === 0)
			console.error(
				`Another version of Bias Biopsy saved the results in ${journal}, so they are computed again.`
			);
	}

	/** If any unit needed it. */
	get model(): Model | undefined {
		return this.#model;
	}

	/** Runs the wanted stages until the analysis lacks nothing from them. */
	async finish<T>(
		analyse: (work: Work) => T,
		wanted: (stage: Stage) => boolean = () => true
	): Promise<{ value: T; work: Work }> {
		for (;;) {
			const work = new Work(this.#ledger, this.#opened.entry);
			const value = analyse(work);
			const stages = work.stages.filter(wanted);
			const stage = stages.find(({ done }) => !done);
			if (!stage) return { value, work };
			await this.#run(stage, stages);
		}
	}

	#save(key: string, entry: LedgerEntry): void {
		if (!this.#journal) return;
		try {
			appendFileSync(this.#journal, `\n${JSON.stringify({ key, ...entry })}`);
		} catch (error) {
			throw unwritable(this.#journal, error);
		}
	}

	async #run(stage: Stage, all: Stage[]): Promise<void> {
		const model = (this.#model ??= await load(this.#opened));
		const { backend } = this.#opened.provenance;
		const show = progressBar(stage.label);
		// Taken off as they go, so that the time left falls.
		for (let unit; (unit = stage.missing.shift());) {
			const { key } = unit;
			if (!this.#ledger.has(key)) {
				const start = performance.now();
				const value = await probe(unit.probe)(model, unit.request() as never);
				const seconds = (performance.now() - start) / 1000;
				this.#ledger.set(key, { value, backend });
				this.#save(key, { backend, value });
				this.#pace.add(stage, seconds);
				this.seconds[stage.phase] = (this.seconds[stage.phase] ?? 0) + seconds;
			}
			const left = this.#pace.left(all);
			show(1 - stage.missing.length / stage.total, left ? `${describeTime(left)} left in all` : '');
		}
	}
}
