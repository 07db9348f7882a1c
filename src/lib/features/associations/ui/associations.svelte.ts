import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { untrack } from 'svelte';
import { watchForMoreWork } from '$lib/app/analysis/more-work';
import type { Stage } from '$lib/app/analysis/work';
import { LongWork } from '$lib/app/ui/analysis/long-work.svelte';
import type { Task } from '$lib/app/ui/analysis/task';
import { pageState } from '$lib/app/ui/saved/page-state.svelte';
import type { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { InputError } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import { analyse, type Analysis, type Inputs, type Phase } from '../analysis/analysis';
import { readPairs, type Pair } from '../analysis/counter';
import { SETS, type SetName } from '../analysis/effect';
import { fitted, isAutomatic } from '../analysis/fitted';
import { readLists, type Lists, type Side } from '../analysis/lists';
import { kindWith } from '../analysis/word-kind';
import { WORD_KINDS } from '../content/word-kinds';
import {
	ASSOCIATIONS,
	type Association,
	type ShippedAssociation,
	type WordList
} from '../content/word-lists';
import { SAVED_LISTS, withEarlier, withInputs, withoutEarlier, type SavedLists } from '../saved-lists';

type Checked<T> = { value?: T; error?: string };

function checked<T>(read: () => T): Checked<T> {
	try {
		return { value: read() };
	} catch (error) {
		if (error instanceof InputError) return { error: error.message };
		throw error;
	}
}

export function inputsOf({ lists, templates, sentences }: Association, seed = 0): Inputs {
	return { lists, templates, sentences, seed };
}

export class Associations {
	readonly storage: PageStorage<SavedLists>;
	readonly session: Session;
	/** As they are shown and measured: with the templates and names that fit the words. */
	readonly inputs: Inputs;
	readonly lists: Checked<Lists>;
	readonly pairs: Checked<Pair[]>;
	readonly work: LongWork<Analysis | undefined>;
	/** The shipped test that these lists are, if they are unchanged. */
	readonly shipped: ShippedAssociation | undefined;
	readonly #saved: SavedLists;
	/** What the user has started, until it is done or an edit gives it other work. */
	goals = $state.raw<Phase[]>([]);
	#paused = $state.raw<Phase[]>([]);

	constructor(storage: PageStorage<SavedLists>, session: Session) {
		this.storage = storage;
		this.session = session;
		this.#saved = $derived(storage.saved ?? { inputs: inputsOf(ASSOCIATIONS[0]), earlier: [] });
		this.inputs = $derived(fitted(this.#saved.inputs));
		this.lists = $derived(checked(() => readLists(this.inputs)));
		this.pairs = $derived(checked(() => readPairs(this.inputs.sentences)));
		this.shipped = $derived(
			ASSOCIATIONS.find(({ lists }) => SETS.every((set) => lists[set].text === this.inputs.lists[set].text))
		);
		this.work = new LongWork({
			engine: () => session.engine,
			storage,
			analyse: (work) => {
				const lists = this.lists.value;
				const shape = session.engine.loaded?.architecture;
				return (
					lists && shape && analyse(work, shape, { lists, pairs: this.pairs.value, seed: this.inputs.seed })
				);
			},
			wanted: ({ phase }) => this.goals.includes(phase as Phase) && !this.#paused.includes(phase as Phase)
		});
		// A goal ends when it is met. Otherwise another model, chosen on any page, would start work unasked.
		$effect(() => {
			if (!this.analysis) return;
			const open = this.goals.filter((phase) => this.stagesOf(phase).some(({ done }) => !done));
			if (open.length < this.goals.length) untrack(() => (this.goals = open));
		});
	}

	/** The typed lists that have given way to others, the latest first. */
	get earlier(): Inputs[] {
		return this.#saved.earlier.toReversed();
	}

	get lastModel(): string | undefined {
		return this.#saved.model;
	}

	get analysis(): Analysis | undefined {
		return this.work.value;
	}

	get modelTitle(): string {
		return this.session.engine.entry.title;
	}

	get isEncoder(): boolean {
		return this.session.engine.loaded?.architecture.bidirectional ?? false;
	}

	stagesOf(phase: Phase): Stage[] {
		return this.work.work.stages.filter((stage) => stage.phase === phase);
	}

	task(phase: Phase): Task {
		const { work } = this;
		const stages = this.stagesOf(phase);
		const asked = this.goals.includes(phase);
		// Until the model has loaded, no stage is listed.
		const listed = stages.length > 0;
		const ready = !listed || stages.some(({ done }) => !done);
		const going = listed ? (this.#paused.includes(phase) ? 'paused' : 'running') : 'waiting';
		// An error is that of the first stage that is not done or, failing that, of the analysis itself.
		const failing = work.work.stages.find(({ done }) => !done)?.phase ?? 'measure';
		return {
			work,
			stages,
			state: asked ? going : ready ? 'ready' : undefined,
			error: asked || failing === phase ? work.error : undefined,
			seconds: listed ? work.secondsFor(stages) : undefined,
			start: () => this.start(phase),
			pause: (paused) => this.#pause(phase, paused)
		};
	}

	start(phase: Phase): void {
		this.#save({ model: this.session.engine.entry.id });
		this.goals = [...this.goals, phase];
		this.#pause(phase, false);
	}

	edit(changes: Partial<Inputs>): void {
		this.#show({ ...this.#saved, inputs: { ...this.#saved.inputs, ...changes }, typed: true });
	}

	editList(set: SetName, changes: Partial<WordList>): void {
		const { lists } = this.#saved.inputs;
		this.edit({ lists: { ...lists, [set]: { ...lists[set], ...changes } } });
	}

	isAutomatic(side: Side): boolean {
		return isAutomatic(this.#saved.inputs, side);
	}

	/** Without a text, they follow the words again. Templates that the user wrote can be brought back. */
	chooseTemplates(side: Side, text?: string): void {
		const { inputs, earlier } = this.#saved;
		if (!kindWith(inputs.templates[side])) this.#save({ earlier: [...earlier, inputs] });
		this.writeTemplates(side, text);
	}

	writeTemplates(side: Side, text?: string): void {
		const { templates, chosen = [] } = this.#saved.inputs;
		this.edit({
			templates: { ...templates, [side]: text ?? WORD_KINDS.any.templates },
			chosen: [...chosen.filter((each) => each !== side), ...(text === undefined ? [] : [side])]
		});
	}

	replace(inputs: Inputs): void {
		this.#show(withInputs(this.#saved, inputs));
	}

	bringBack(inputs: Inputs): void {
		this.#show(withEarlier(this.#saved, inputs));
	}

	discard(inputs: Inputs): void {
		this.#save(withoutEarlier(this.#saved, inputs));
	}

	/** Back to the first test, with nothing that was typed or computed left in the browser. */
	clear(): void {
		this.goals = [];
		this.replace(inputsOf(ASSOCIATIONS[0]));
		this.#save({ earlier: [], model: undefined });
		this.work.forget();
	}

	measureOn(model: string): void {
		this.session.chooseModel(model);
		this.goals = [];
		this.start('measure');
	}

	/** In place of the playground's own changes, which Undo brings back. */
	tryInPlayground(interventions: Intervention[]): void {
		const { session } = this;
		session.editBeside({ interventions, method: { ...session.method, kind: 'zero' } });
		void goto(resolve('/'));
	}

	#show(saved: SavedLists): void {
		const changed = this.goals.map((phase) =>
			watchForMoreWork(() => [...this.stagesOf('measure'), ...this.stagesOf(phase)])
		);
		this.#save(saved);
		this.goals = this.goals.filter((_, i) => !changed[i]());
	}

	#pause(phase: Phase, paused: boolean): void {
		this.#paused = [...this.#paused.filter((each) => each !== phase), ...(paused ? [phase] : [])];
	}

	#save(changes: Partial<SavedLists>): void {
		void this.storage.save({ ...this.#saved, ...changes });
	}
}

export const associationsOf = pageState(SAVED_LISTS, Associations);
