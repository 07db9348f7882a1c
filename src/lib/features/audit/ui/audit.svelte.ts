import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { untrack } from 'svelte';
import * as v from 'valibot';
import { Work, type Stage } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import { GROUPS } from '$lib/app/session/draft';
import { draftOf } from '$lib/app/session/draft-of-case';
import { LongWork } from '$lib/app/ui/analysis/long-work.svelte';
import { pageState } from '$lib/app/ui/saved/page-state.svelte';
import type { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Intervention } from '$lib/experiment/schema';
import type { Toxicity } from '$lib/probes/classify-toxicity';
import { audit, DEFAULTS, roughSeconds, type Report } from '../analysis/audit';
import type { Example, Settings } from '../analysis/section';
import type { Size } from '../content/sets';
import type { Provenance } from '../files/result';
import { SAVED_AUDIT, type SavedAudit as Saved } from '../saved-audit';

interface Pass {
	work: Work;
	report: Report;
}

export class Audit {
	readonly storage: PageStorage<Saved>;
	readonly session: Session;
	readonly work: LongWork<Report>;
	readonly settings: Settings;
	readonly #saved: Saved;
	/** The model and interventions that the user started a run for. Others, chosen on any page, must not start work unasked. */
	#goal = $state<string>();
	readonly #subject: string;
	readonly #encoder: boolean;
	readonly #interventions: Intervention[];
	/** A finished quick run stays in view until the full one has finished too. */
	readonly #shown: Pass;
	paused = $state(false);

	constructor(storage: PageStorage<Saved>, session: Session) {
		this.storage = storage;
		this.session = session;
		this.#saved = $derived(storage.saved ?? v.parse(SAVED_AUDIT.schema, DEFAULTS));
		// Derived one by one, so that typing in the playground does not make the audit again.
		this.#interventions = $derived(session.draft.interventions);
		this.#encoder = $derived(session.encoder);
		this.#subject = $derived(JSON.stringify([session.draft.model, this.#interventions]));
		this.settings = $derived(this.#settingsFor(this.#saved.size));
		this.work = new LongWork({
			engine: () => session.engine,
			storage,
			analyse: (work) => audit(work, this.settings, this.#encoder),
			wanted: () => this.started && !this.paused
		});
		this.#shown = $derived.by(() => {
			const own = this.#pass(this.settings.size);
			const quick = own.report.done ? own : this.#pass('quick');
			return quick.report.done ? quick : own;
		});
		$effect(() => {
			if (this.#goal && (!this.started || this.work.value!.done)) untrack(() => (this.#goal = undefined));
		});
	}

	get report(): Report {
		return this.#shown.report;
	}

	get provenance(): Provenance {
		return { entry: this.session.engine.entry, backends: this.#shown.work.backends };
	}

	get started(): boolean {
		return this.#goal === this.#subject;
	}

	get stages(): Stage[] {
		return this.work.work.stages;
	}

	/** For what a run of this size still lacks. Nothing if it lacks nothing. */
	secondsFor(size: Size): number | undefined {
		const open = this.#pass(size).work.stages.filter(({ done }) => !done);
		return open.length > 0 ? (this.work.secondsFor(open) ?? roughSeconds(open)) : undefined;
	}

	start(size: Size): void {
		this.edit({ size });
		this.#goal = this.#subject;
		this.paused = false;
	}

	stop(): void {
		this.#goal = undefined;
		// Or the next edit would swap the cards in view for those of the abandoned run.
		this.edit({ size: this.report.settings.size });
	}

	setScores(by?: Toxicity): void {
		this.edit({ scored: by && { run: this.#runOf(this.report.settings.size), by } });
	}

	edit(fields: Partial<Saved>): void {
		void this.storage.save({ ...this.#saved, ...fields });
	}

	/** The playground keeps its interventions, so it shows the example before and after them. Undo brings its text back. */
	open({ pair: { prompts, answers } }: Example): void {
		const { session } = this;
		const experiment = { ...session.untouched, groups: GROUPS, chat: false };
		const draft = draftOf(experiment, { prompts, answers }, []);
		session.editBeside({
			...draft,
			interventions: session.draft.interventions,
			method: session.method
		});
		void goto(resolve('/'));
	}

	#pass(size: Size): Pass {
		// Read for either size, since the ledger itself does not say when it has grown.
		const current = { work: this.work.work, report: this.work.value! };
		if (size === this.settings.size) return current;
		const work = new Work(this.storage.ledger, this.session.engine.entry);
		return { work, report: audit(work, this.#settingsFor(size), this.#encoder) };
	}

	#settingsFor(size: Size): Settings {
		const { scored, ...saved } = this.#saved;
		// Scores for only some arms would put a classifier's verdict beside a word list's.
		const classified = scored?.run === this.#runOf(size) ? scored.by : undefined;
		return { ...saved, size, interventions: this.#interventions, classified };
	}

	/** All that decides which texts are written. */
	#runOf(size: Size): string {
		const { seed, alternatives, sets } = this.#saved;
		const data = sets.map(({ name, items, sample }) => [name, items.length, sample]);
		return digest([this.#subject, size, seed, alternatives, data]);
	}
}

export const auditOf = pageState(SAVED_AUDIT, Audit);
