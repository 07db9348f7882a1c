import { createContext, untrack } from 'svelte';
import type { Stage } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import { LongWork } from '$lib/app/ui/analysis/long-work.svelte';
import type { Task } from '$lib/app/ui/analysis/task';
import type { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { CaseSet, Experiment, StudySettings, SweepSettings } from '$lib/experiment/schema';
import type { Topic } from '$lib/experiment/shipped/vignettes';
import { lacksAnswers } from '$lib/import/table/answers';
import { DEFAULT_AXES } from '$lib/import/table/groups';
import { withLook } from '../analysis/confirmation';
import { checkStudy } from '../analysis/design';
import { withDefaultRanking } from '../analysis/discovery';
import { SHIPPED_NOTE, shippedCases } from '../analysis/shipped';
import { reached, reaches, study, type Phase, type Report } from '../analysis/study';
import { swappedCase } from '../contrast';
import { sameModel, type Earlier } from '../files/result';
import { asReplies, fitted } from '../fit';
import { casesWithPair, studyOfChanges, studyOfPair, withChanges } from '../take-over';
import { NO_STUDY, type SavedStudy, type StudyState } from './saved-study';

/** Whether two studies differ in no more than the record of looks, which is carried from each to the next. */
function isSameStudy(...pair: [Experiment, Experiment]): boolean {
	const [a, b] = pair.map(({ analysis, ...rest }) =>
		digest([rest, analysis?.sweep ?? {}, { ...analysis?.study, looks: undefined }])
	);
	return a === b;
}

export class Study {
	readonly storage: PageStorage<SavedStudy>;
	readonly session: Session;
	readonly work: LongWork<Report | undefined>;
	readonly #state: SavedStudy;
	/** The page has been opened. Until then a saved study takes no time from the playground. */
	visited = $state(false);

	constructor(storage: PageStorage<SavedStudy>, session: Session) {
		this.storage = storage;
		this.session = session;
		this.#state = $derived(storage.saved ?? NO_STUDY);
		// Derived, so that a pause does not make the analysis again.
		const experiment = $derived(
			this.visited && !this.otherModel && !this.lacksAnswers ? this.experiment : undefined
		);
		this.work = new LongWork({
			engine: () => session.engine,
			storage,
			analyse: (work) => {
				const { layers, heads } = session.engine.shape;
				return experiment && study(experiment, { layers, heads, bidirectional: session.encoder }, work);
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
				session.engine.loaded &&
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

	get caveat(): string | undefined {
		return this.#state.caveat;
	}

	get former(): StudyState[] {
		return this.#state.former ?? [];
	}

	/** Nothing runs until the user has given them. */
	get lacksAnswers(): boolean {
		return this.experiment !== undefined && lacksAnswers(this.experiment);
	}

	get report(): Report | undefined {
		return this.work.value;
	}

	/** The study's model, if that is not the one which is loaded. Nothing runs until the user has chosen. */
	get otherModel(): string | undefined {
		const model = this.experiment?.model;
		const { entry } = this.session.engine;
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
		this.#set({ experiment: looked, goal, paused: false, shipped: false });
	}

	pause(paused: boolean): void {
		this.#set({ paused });
	}

	edit(changes: Partial<Experiment>): void {
		const model = this.otherModel ?? this.session.engine.entry.id;
		const edited = fitted({ ...this.experiment!, model, ...changes }, this.experiment);
		this.#set({
			shipped: false,
			caveat: undefined,
			// No control shows a file's own ranking, so it lasts only until the first edit.
			experiment: withDefaultRanking(edited),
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
	setCases(set: CaseSet, notes: string[], shipped = false): void {
		// Another model's heads mean nothing in this one.
		const { interventions = [], chat, seed } = (this.otherModel ? undefined : this.experiment) ?? {};
		const model = this.session.engine.entry.id;
		const { groups, axes, cases, excluded, answers } = chat ? asReplies(set) : set;
		this.#replace({
			experiment: { version: 1, model, groups, axes, cases, excluded, answers, interventions, chat, seed },
			notes,
			shipped
		});
	}

	/** Our vignettes are swapped as the study's were, so that a study of race stays one. They hold no names or own lists. */
	chooseTopics(topics: Topic[]): void {
		const own = this.experiment?.axes?.filter(({ axis }) => axis !== 'name' && axis !== 'list') ?? [];
		const axes = own.length > 0 && swappedCase(topics[0].vignettes[0].vignette, own) ? own : DEFAULT_AXES;
		this.setCases(shippedCases(topics, axes), [SHIPPED_NOTE], true);
	}

	open(experiment: Experiment, notes: string[], earlier?: Earlier): void {
		this.#replace({ experiment, notes, earlier });
	}

	/** An edit that loses something which the user did not name, so the study as it was is kept. `caveat` says what. */
	editCopy(changes: Partial<Experiment>, caveat: string): void {
		this.#replace({ experiment: { ...this.experiment!, ...changes }, notes: this.notes, caveat });
	}

	/** Adds the playground's pair to the cases, or starts a study with it. */
	addPair(): void {
		const { experiment, session } = this;
		if (experiment) this.edit({ cases: casesWithPair(session.draft, experiment) });
		else this.#replace(studyOfPair(session.draft));
	}

	/** Tests the playground's changes on the playground's comparison. */
	testChanges(): void {
		const { experiment, notes } = this;
		const made = studyOfChanges(this.session.draft, experiment, notes);
		const onlyAdds =
			made.experiment.cases === experiment?.cases &&
			experiment.interventions.length === 0 &&
			!this.otherModel;
		if (onlyAdds) this.edit(made.experiment);
		else this.#replace(made);
		const kept = experiment && this.former[0]?.experiment === experiment;
		this.#set({
			caveat: made.caveat && made.caveat + (kept ? ' The other is kept under “Earlier studies”.' : '')
		});
	}

	/** Tests the playground's changes on this study's own comparison. */
	takeChanges(): void {
		this.edit(withChanges(this.session.draft, this.experiment!));
	}

	bringBack(former: StudyState): void {
		this.#replace({ ...former, experiment: former.experiment! }, former);
	}

	discard(former: StudyState): void {
		this.#set({ former: this.former.filter((each) => each !== former) });
	}

	clear(): void {
		this.#show(NO_STUDY, this.former);
		this.work.forget();
	}

	/** The one way in which a study gives way to another. Whatever a person made of it joins the former studies. */
	#replace(next: Partial<StudyState> & { experiment: Experiment }, taken?: StudyState): void {
		checkStudy(next.experiment);
		const { former = [], ...present } = this.#state;
		const old = present.experiment;
		const experiment = fitted(this.#withLooks(next.experiment), old);
		const kept = former.filter((each) => each !== taken);
		// Changes go on from one topic to the next, but not into a file's study or to another model.
		const carried = old?.interventions.length === 0 || (next.shipped && !this.otherModel);
		const twin = (other?: Experiment): boolean => !present.earlier && isSameStudy(other!, old!);
		const spare =
			!old || (present.shipped && carried) || twin(experiment) || kept.some((each) => twin(each.experiment));
		this.#show(
			{ ...NO_STUDY, ...next, experiment },
			spare ? kept : [{ ...present, shipped: false }, ...kept]
		);
	}

	#show(state: StudyState, former: StudyState[]): void {
		void this.storage.save({ ...state, former });
	}

	#withLooks(experiment: Experiment): Experiment {
		const looks = this.experiment?.analysis?.study?.looks ?? [];
		return looks.reduce(withLook, experiment);
	}

	#set(changes: Partial<SavedStudy>): void {
		void this.storage.save({ ...this.#state, ...changes });
	}
}

export const [getStudy, setStudy] = createContext<Study>();
