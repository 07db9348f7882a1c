import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Size } from '../../content/audit/sets';
import type { DataSet } from '../../experiment/sets/items';
import { ALTERNATIVES } from '../../probes/audit/arms';
import { audit, DEFAULTS, roughSeconds, type Report } from '../../probes/audit/audit';
import type { Example, Settings } from '../../probes/audit/section';
import type { Toxicity } from '../../probes/classify-toxicity';
import { digest, Work, type Stage } from '../../probes/work';
import { GROUPS } from '../state/draft';
import type { Playground } from '../state/playground.svelte';
import { draftOf } from '../study/handover';
import { pageState } from '../saved/page-state.svelte';
import { LongWork } from '../work/long-work.svelte';
import type { PageStorage } from '../saved/page-storage.svelte';

/** What a reload restores, beside the ledger. The sets were checked when they were read. */
const savedSchema = v.object({
	size: v.picklist(['quick', 'full']),
	alternatives: v.array(v.picklist(ALTERNATIVES)),
	sets: v.array(v.custom<DataSet>((set) => Array.isArray((set as DataSet | undefined)?.items))),
	threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
	seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
	/** A classifier's scores, and the run whose texts they are for. */
	scored: v.optional(
		v.object({
			run: v.string(),
			by: v.custom<Toxicity>((by) => (by as Toxicity | undefined)?.scores instanceof Map)
		})
	)
});
type Saved = v.InferOutput<typeof savedSchema>;

export class Audit {
	readonly storage: PageStorage<Saved>;
	readonly playground: Playground;
	readonly work: LongWork<Report>;
	readonly settings: Settings;
	#saved: Saved;
	/** The model and changes that the user started a run for. Others, chosen on any page, must not start work unasked. */
	#goal = $state<string>();
	readonly #subject: string;
	/** All that decides which texts are written. */
	readonly #run: string;
	paused = $state(false);

	constructor(storage: PageStorage<Saved>, playground: Playground) {
		this.storage = storage;
		this.playground = playground;
		this.#saved = $state.raw(
			v.parse(savedSchema, v.is(savedSchema, storage.saved) ? storage.saved : DEFAULTS)
		);
		// Derived one by one, so that typing in the playground does not make the audit again.
		const interventions = $derived(playground.draft.interventions);
		const encoder = $derived(playground.encoder);
		this.#subject = $derived(JSON.stringify([playground.draft.model, interventions]));
		this.#run = $derived.by(() => {
			const { size, seed, alternatives, sets } = this.#saved;
			return digest([
				this.#subject,
				size,
				seed,
				alternatives,
				sets.map(({ name, items, sample }) => [name, items.length, sample])
			]);
		});
		this.settings = $derived.by(() => {
			const { scored, ...saved } = this.#saved;
			// Scores for only some arms would put a classifier's verdict beside a word list's.
			return { ...saved, interventions, classified: scored?.run === this.#run ? scored.by : undefined };
		});
		this.work = new LongWork({
			engine: () => playground.engine,
			storage,
			analyse: (work) => audit(work, this.settings, encoder),
			wanted: () => this.started && !this.paused
		});
		$effect(() => {
			if (this.#goal && (!this.started || this.report.done)) untrack(() => (this.#goal = undefined));
		});
	}

	get report(): Report {
		return this.work.value!;
	}

	get started(): boolean {
		return this.#goal === this.#subject;
	}

	get stages(): Stage[] {
		return this.work.work.stages;
	}

	/** For what a run of this size still lacks. Nothing if it lacks nothing. */
	secondsFor(size: Size): number | undefined {
		let { work } = this.work;
		if (size !== this.settings.size) {
			work = new Work(this.storage.ledger, this.playground.engine.entry);
			audit(work, { ...this.settings, size }, this.playground.encoder);
		}
		const open = work.stages.filter(({ done }) => !done);
		return open.length > 0 ? (this.work.secondsFor(open) ?? roughSeconds(open)) : undefined;
	}

	start(size: Size): void {
		this.edit({ size });
		this.#goal = this.#subject;
		this.paused = false;
	}

	stop(): void {
		this.#goal = undefined;
	}

	setScores(by?: Toxicity): void {
		this.edit({ scored: by && { run: this.#run, by } });
	}

	edit(changes: Partial<Saved>): void {
		this.#saved = { ...this.#saved, ...changes };
		this.storage.save(this.#saved);
	}

	/** The playground keeps its changes, so it shows the example before and after them. Undo brings its text back. */
	open({ pair: { prompts, answers } }: Example): void {
		const { playground } = this;
		const experiment = { ...playground.untouched, groups: GROUPS, chat: false };
		const draft = draftOf(experiment, { prompts, answers }, []);
		playground.edit({ ...draft, interventions: playground.draft.interventions, method: playground.method });
		void goto(resolve('/'));
	}
}

export const auditOf = pageState('audit', Audit);
