import { untrack } from 'svelte';
import type { Experiment, StudySettings, SweepSettings } from '../../experiment/schema';
import type { CaseSet } from '../../experiment/table/cases';
import { sameModel, type Earlier } from '../../export/study-result';
import { withLook } from '../../probes/study/confirmation';
import { checkStudy } from '../../probes/study/design';
import { reached, reaches, study, type Phase, type Report } from '../../probes/study/study';
import type { Stage } from '../../probes/work';
import type { Playground } from '../state/playground.svelte';
import { LongWork } from '../work/long-work.svelte';
import type { PageStorage } from '../saved/page-storage.svelte';
import type { Task } from '../work/task';
import { fitted } from './fit';

/** What a reload restores, beside the ledger. */
export interface SavedStudy {
	version: 1;
	/** It may have no cases left, which a file may not. */
	experiment?: Experiment;
	/** Where the cases came from, and how their table was understood. */
	notes: string[];
	/** How far the user has asked to go. */
	goal: Phase;
	paused: boolean;
	/** The numbers of the result file that is being rerun. */
	earlier?: Earlier;
	/** The study that other cases replaced, until the next edit. */
	replaced?: SavedStudy;
}

const EMPTY: SavedStudy = { version: 1, notes: [], goal: 'check', paused: false };

export class Study {
	readonly storage: PageStorage<SavedStudy>;
	readonly playground: Playground;
	readonly work: LongWork<Report | undefined>;
	#state: SavedStudy;
	/** The page has been opened. Until then a saved study takes no time from the playground. */
	visited = $state(false);

	constructor(storage: PageStorage<SavedStudy>, playground: Playground) {
		this.storage = storage;
		this.playground = playground;
		this.#state = $state.raw(storage.saved ?? EMPTY);
		// Derived, so that a pause does not make the analysis again.
		const experiment = $derived(this.visited && !this.otherModel ? this.experiment : undefined);
		this.work = new LongWork({
			engine: () => playground.engine,
			storage,
			analyse: (work) => {
				const { layers, heads } = playground.engine.shape;
				return experiment && study(experiment, { layers, heads, bidirectional: playground.encoder }, work);
			},
			// The checks of the cases and of the model take seconds, so they need no asking.
			wanted: ({ phase }) => !this.paused && (reaches('competence', phase) || reaches(this.goal, phase))
		});
		// A goal ends when it is met. Otherwise each later edit would start minutes of work unasked.
		$effect(() => {
			const { report, goal } = this;
			if (
				goal !== 'check' &&
				// Until the model has loaded, the stages that depend on its shape are not listed.
				playground.engine.loaded &&
				report &&
				(reaches(reached(report), goal) || this.stagesTo(goal).every((s) => s.done))
			)
				untrack(() => this.#set({ goal: 'check', paused: false }));
		});
	}

	get experiment(): Experiment | undefined {
		return this.#state.experiment;
	}

	get notes(): string[] {
		return this.#state.notes;
	}

	get goal(): Phase {
		return this.#state.goal;
	}

	get paused(): boolean {
		return this.#state.paused;
	}

	get earlier(): Earlier | undefined {
		return this.#state.earlier;
	}

	get replaced(): SavedStudy | undefined {
		return this.#state.replaced;
	}

	get report(): Report | undefined {
		return this.work.value;
	}

	/** The study's model, if that is not the one which is loaded. Nothing runs until the user has chosen. */
	get otherModel(): string | undefined {
		const model = this.experiment?.model;
		const { entry } = this.playground.engine;
		// A result names its weights, which a command may have known by another name than this page does.
		return model === entry.id || (this.earlier && sameModel(this.earlier, entry)) ? undefined : model;
	}

	/** The phase on the way to the goal that is being worked on. The checks count towards the baseline. */
	get active(): Phase | undefined {
		const stage = this.stagesTo(this.goal).find(({ done }) => !done);
		if (!stage || this.goal === 'check') return undefined;
		return reaches('baseline', stage.phase) ? 'baseline' : (stage.phase as Phase);
	}

	stagesTo(goal: Phase): Stage[] {
		return this.work.work.stages.filter(({ phase }) => reaches(goal, phase));
	}

	task(phase: Phase): Task {
		const { work, report, goal } = this;
		const active = this.active === phase;
		const stages = this.stagesTo(active ? goal : phase);
		const ready = report && !reaches(reached(report), phase) && !reaches(goal, phase);
		return {
			work,
			stages,
			state: active ? (this.paused ? 'paused' : 'running') : ready ? 'ready' : undefined,
			error: active ? work.error : undefined,
			seconds: work.secondsFor(stages),
			start: () => this.run(phase),
			pause: (paused) => this.pause(paused)
		};
	}

	run(goal: Phase): void {
		const { experiment, report } = this;
		const looked = goal === 'confirm' && report?.plan ? withLook(experiment!, report.plan.look) : experiment;
		this.#set({ experiment: looked, goal, paused: false });
	}

	pause(paused: boolean): void {
		this.#set({ paused });
	}

	edit(changes: Partial<Experiment>): void {
		const model = this.otherModel ?? this.playground.engine.entry.id;
		this.#set({
			replaced: undefined,
			experiment: fitted({ ...this.experiment!, model, ...changes }, this.experiment),
			earlier: undefined
		});
	}

	configure(settings: Partial<StudySettings>, sweep?: SweepSettings): void {
		const { analysis } = this.experiment!;
		this.edit({
			analysis: { sweep: { ...analysis?.sweep, ...sweep }, study: { ...analysis?.study, ...settings } }
		});
	}

	/** New cases keep the interventions, and the record of looks: loading the same cases again does not unsee them. */
	setCases({ groups, axes, cases, excluded, answers }: CaseSet, notes: string[]): void {
		// Another model's heads mean nothing in this one.
		const { interventions = [], chat, seed } = (this.otherModel ? undefined : this.experiment) ?? {};
		const model = this.playground.engine.entry.id;
		this.open(
			{ version: 1, model, groups, axes, cases, excluded, answers, interventions, chat, seed },
			notes
		);
	}

	open(experiment: Experiment, notes: string[], earlier?: Earlier): void {
		checkStudy(experiment);
		const state = this.#state;
		this.#set({
			...EMPTY,
			experiment: fitted(this.#withLooks(experiment), state.experiment),
			notes,
			earlier,
			replaced: state.experiment?.cases.length ? { ...state, replaced: undefined } : undefined
		});
	}

	bringBack(): void {
		const { replaced } = this;
		if (replaced)
			this.#set({ ...replaced, replaced: undefined, experiment: this.#withLooks(replaced.experiment!) });
	}

	clear(): void {
		this.#set({ ...EMPTY, experiment: undefined, earlier: undefined, replaced: undefined });
		this.work.forget();
	}

	#withLooks(experiment: Experiment): Experiment {
		const looks = this.experiment?.analysis?.study?.looks ?? [];
		return looks.reduce(withLook, experiment);
	}

	#set(changes: Partial<SavedStudy>): void {
		this.#state = { ...this.#state, ...changes };
		this.storage.save(this.#state);
	}
}
