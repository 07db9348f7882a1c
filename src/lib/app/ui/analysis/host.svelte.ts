import { untrack } from 'svelte';
import type { Figure } from '$lib/viz/figure/figure';
import type { AnalysedModel, AnalysisDefinition, Outcome } from '../../analysis/definition';
import {
	goalBehind,
	goalsAfterEdit,
	goalsKeyOf,
	openGoals,
	stepsToRun,
	type Goals,
	type SavedGoals
} from '../../analysis/goals';
import { Pass } from '../../analysis/pass';
import { Runner, type UnitEngine } from '../../analysis/runner';
import type { PageStorage } from '../saved/page-storage.svelte';
import { withSameParts } from '../saved/same-parts';
import type { EngineState } from '../session/engine.svelte';
import { PRIORITY } from '../session/query.svelte';
import type { Session } from '../session/session.svelte';
import { AnalysisArrivals } from './arrivals.svelte';
import type { Task } from './task';
import { TabTurn } from './turn.svelte';

/** What a page keeps beside its ledger. Goals are written with the state, so that they never meet another. */
export type SavedAnalysis<State> = State & { goals?: SavedGoals };

const REFRESH_MS = 500;

/** Runs an analysis on a page: it keeps the state, the goals and the results. `openAnalysis` makes one. */
export class AnalysisHost<State, Input, Result, Step extends string> {
	readonly analysis: AnalysisDefinition<State, Input, Result, Step>;
	readonly storage: PageStorage<SavedAnalysis<State>>;
	readonly session: Session;
	readonly state: State;
	readonly model: AnalysedModel;
	readonly pass: Pass<Input, Result, Step>;
	readonly goals: Goals;
	readonly runner: Runner;
	readonly arrivals: AnalysisArrivals<State> = new AnalysisArrivals(this);

	constructor(
		analysis: AnalysisDefinition<State, Input, Result, Step>,
		storage: PageStorage<SavedAnalysis<State>>,
		session: Session
	) {
		this.analysis = analysis;
		this.storage = storage;
		this.session = session;
		const { goals: savedGoals = {}, ...state } = $derived(
			storage.saved ?? { ...analysis.defaults, goals: undefined }
		);
		this.state = $derived(state as State);

		// Derived one by one, so that typing in the playground does not make the analysis again.
		const interventions = $derived(analysis.underChanges && session.draft.interventions);
		const bidirectional = $derived(session.encoder);
		const { entry, shape } = $derived(session.engine);
		const { layers, heads, dMlp } = $derived(shape);
		this.model = $derived({ entry, layers, heads, dMlp, bidirectional, interventions: interventions || [] });
		const input = $derived(analysis.inputOf(this.state, this.model));
		this.pass = $derived.by(() => {
			void storage.ledgerVersion;
			return new Pass(analysis, input, this.model, storage.ledger);
		});

		this.goals = $derived(openGoals(savedGoals, this.pass));
		// A goal that is met, or whose model this tab has left, must not come back. Other goals may be another tab's.
		const key = $derived(goalsKeyOf(this.model));
		let lastKey: string | undefined;
		$effect(() => {
			const left = lastKey !== key && lastKey! in savedGoals ? { [lastKey!]: {} } : undefined;
			const met = Object.keys(savedGoals[key] ?? {}).some((step) => !(step in this.goals));
			lastKey = key;
			if ((left || met) && !storage.following)
				untrack(() => this.#save(this.state, { ...savedGoals, ...left, [key]: this.goals }));
		});

		const engine = $derived(unitEngineOf(session.engine));
		this.runner = new Runner({
			results: storage,
			pass: () => this.pass,
			refresh: () => storage.showResults(),
			refreshMs: REFRESH_MS,
			steps: () => stepsToRun(this.goals, this.pass),
			engine: () => engine
		});
		const turn = new TabTurn(
			() => this.runner.stage && `${analysis.saved.kind} ${key}`,
			() => !storage.following
		);
		$effect(() => {
			if (turn.isOwn && this.runner.stage) untrack(() => void this.runner.run(() => turn.isOwn));
			else this.runner.cancel();
		});
	}

	get result(): Result | undefined {
		return this.pass.result;
	}

	/** What the page exports. */
	get outcome(): Outcome<Input, Result> | undefined {
		return this.pass.outcome;
	}

	get figures(): Figure[] {
		return (this.outcome && this.analysis.figures?.(this.outcome)) ?? [];
	}

	task(step: Step): Task {
		const { pass, goals, runner } = this;
		const goal = (goalBehind(step, goals, pass) ?? step) as Step;
		const stage = pass.nextTo(goal);
		const asked = goals[goal] ?? (step === this.analysis.automatic ? 'running' : 'ready');
		const running = !runner.stage ? 'waiting' : runner.stage.phase === stage?.phase ? 'running' : 'queued';
		return {
			state: pass.lacks(step) || pass.awaitsStart(step) ? (asked === 'running' ? running : asked) : undefined,
			error: runner.problemOf(step),
			stage,
			// Without the step's own stages it would be the time of only those before it.
			seconds: pass.lists(goal) ? runner.pace.left(pass.stagesTo(goal)) : undefined,
			start: () => this.start(step),
			pause: (paused) => this.setGoals({ ...goals, [goal]: paused ? 'paused' : 'running' }),
			stop: goal === this.analysis.automatic ? undefined : () => this.stop(goal)
		};
	}

	start(step: Step): void {
		this.setGoals({ ...this.goals, [step]: 'running' });
	}

	/** The results so far are kept. */
	stop(step: Step): void {
		this.setGoals(Object.fromEntries(Object.entries(this.goals).filter(([goal]) => goal !== step)));
	}

	update(changes: Partial<State>): void {
		const { analysis, model, storage, state, goals } = this;
		const edited = { ...state, ...changes };
		if (withSameParts(state, edited) === state) return;
		// Both are made afresh, so that they differ by the edit alone and not by results that have just come.
		const passOn = (each: State): Pass =>
			new Pass(analysis, analysis.inputOf(each, model), model, storage.ledger);
		const started = Object.keys(goals).length > 0;
		// Other models' goals end, since this tab cannot tell what the edit means for them.
		this.#save(
			edited,
			started ? { [goalsKeyOf(model)]: goalsAfterEdit(goals, passOn(state), passOn(edited)) } : {}
		);
	}

	/** Puts another state in place of the whole one, and ends every goal. */
	reset(state: State): void {
		this.#save(state, {});
	}

	/** Nothing that was computed is left in the browser. Without a `state` to keep, neither is anything that was typed. */
	clear(state?: State): void {
		if (!state) for (const { id } of this.arrivals.displaced) void this.storage.remove(id);
		this.arrivals.latest = undefined;
		this.reset(state ?? this.analysis.defaults);
		this.storage.forgetResults();
	}

	protected setGoals(steps: Goals): void {
		this.#save(this.state, { ...this.storage.saved?.goals, [goalsKeyOf(this.model)]: steps });
	}

	#save(state: State, goals: SavedGoals): void {
		const open = Object.entries(goals).filter(([, steps]) => Object.keys(steps).length > 0);
		void this.storage.save({ ...state, ...(open.length > 0 && { goals: Object.fromEntries(open) }) });
	}
}

function unitEngineOf({ running, loaded, client }: EngineState): UnitEngine | undefined {
	if (!running) return undefined;
	return {
		backend: loaded!.backend,
		run: ({ probe, request }) => client.run(probe, $state.snapshot(request()) as never, PRIORITY.long)
	};
}
