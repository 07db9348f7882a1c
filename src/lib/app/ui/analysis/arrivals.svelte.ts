import { withModel } from '../../session/draft';
import type { Arrival, Autosave } from '../saved/autosave.svelte';
import { newId } from '../saved/revision';
import { withSameParts } from '../saved/same-parts';
import type { Shelf, Shelved } from '../saved/shelf.svelte';
import type { Session } from '../session/session.svelte';
import { readSetup, type Shareable } from './link';

interface Host<State> {
	analysis: Shareable<State>;
	storage: Shelf<State & object>;
	session: Session;
	state: State;
	reset(state: State): void;
}

const isSame = (a: unknown, b: unknown): boolean => withSameParts(a, b) === a;

/** Opens somebody's link or file beside the user's own work, which stays on the page's shelf under an id of its own. */
export class AnalysisArrivals<State> {
	readonly #host: Host<State>;
	/** What was last opened, the id of the work that it displaced, and what it did to the playground. */
	latest = $state.raw<{ state: State; displaced?: string; playground?: Arrival }>();

	constructor(host: Host<State>) {
		this.#host = host;
	}

	/** The latest first. */
	get displaced(): Shelved<State>[] {
		return this.#host.storage.all.filter(({ id }) => id !== '');
	}

	/** It starts no step, and the model's download waits for a yes. */
	async open(input: unknown, autosave: Autosave): Promise<void> {
		const { analysis, session } = this.#host;
		const { state, model, seen, interventions } = readSetup(analysis, input);
		session.models.askFirst = true;
		// After two links in a row, the user's own work is still what the first displaced.
		const before = this.latest;
		const displaced = this.#show(state) ?? before?.displaced;
		this.latest = { ...before, state, displaced };

		const own = session.draft;
		const draft = { ...own, ...withModel(own, model), ...(analysis.underChanges && { interventions }) };
		if (model === own.model && isSame(own.interventions, draft.interventions)) return;
		await autosave.open({ draft, seen });
		this.latest = { state, displaced, playground: autosave.arrival };
	}

	bringBack({ id, content }: Shelved<State>): void {
		const { storage } = this.#host;
		this.#show(content);
		this.latest = undefined;
		// If the browser refused to save it as the page's work, this is its only stored copy.
		void storage.save(storage.saved!).then((taken) => (taken ? storage.remove(id) : undefined));
	}

	/** Brings back all that the latest arrival displaced, here and in the playground. */
	async goBack(autosave: Autosave): Promise<void> {
		const { displaced, playground } = this.latest!;
		const work = this.displaced.find(({ id }) => id === displaced);
		if (work) this.bringBack(work);
		this.latest = undefined;
		if (playground?.displaced) await autosave.resume(playground.displaced);
	}

	/** Gives the id under which the work on screen is now kept, unless it can be had again without that. */
	#show(next: State): string | undefined {
		const { analysis, storage, state } = this.#host;
		const isOwn = ![analysis.defaults, next, this.latest?.state].some((each) => isSame(each, state));
		const id = isOwn
			? (this.displaced.find(({ content }) => isSame(content, state))?.id ?? newId())
			: undefined;
		if (id) void storage.save(state as State & object, id);
		this.#host.reset(next);
		return id;
	}
}
