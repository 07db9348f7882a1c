import { createContext, untrack } from 'svelte';
import { samePart, type Part } from '$lib/experiment/part';
import type { Experiment, Intervention, SweepSettings } from '$lib/experiment/schema';
import type { GalleryCase } from '$lib/experiment/shipped/gallery';
import { candidate, masksOf } from '$lib/probes/candidates';
import type { Comparison } from '$lib/probes/compare';
import { resultKey } from '../../results/ledger';
import { awaitsProposals } from '../../session/answer-origins';
import { withoutStaleAnswers } from '../../session/answers';
import {
	exampleDraft,
	galleryDraft,
	GROUPS,
	NO_EXTRAS,
	pairExperiment,
	withModel,
	type Draft
} from '../../session/draft';
import { labelsOf } from '../../session/labels';
import { withoutStaleOthers } from '../../session/others';
import { promptsOf } from '../../session/pair';
import { withInterventions, type Head } from '../../session/requests';
import { followingEdit } from '../../session/ties';
import type { SceneOffer } from '../scene-offer';
import { ask } from './ask';
import type { EngineState } from './engine.svelte';
import { History } from './history.svelte';
import { Loader } from './loader.svelte';
import type { Models } from './models.svelte';
import { NumberedChanges } from './numbered.svelte';
import { Proposals } from './proposals.svelte';
import { PRIORITY, Query } from './query.svelte';
import type { Setup } from './setup';

/** What a second playground, such as a lesson's, borrows. Its draft must stay on the engine's model. */
export interface Host {
	loader: Loader;
	engine: EngineState;
}

/** What the panels share: the draft with its history, the engine, and the result for the pair on screen. */
export class Session {
	readonly setup: Setup;
	readonly models: Models;
	readonly loader: Loader;
	readonly history: History<Draft>;
	readonly engine: EngineState;
	/** The head that was last clicked or chosen. */
	chosenHead: Head | undefined;
	/** The views that were opened and are still on screen, the latest last. It is the one that is saved as a scene. */
	offers = $state.raw<(() => SceneOffer)[]>([]);
	/** The draft that `editBeside` last made. */
	visitor?: Draft;

	readonly untouched: Experiment;
	readonly experiment: Experiment;
	readonly labels: [string, string];
	readonly comparison: Query<'compare'>;
	/** A lesson has none: its answers are part of its question. */
	readonly proposals?: Proposals;
	/** Whether there is nothing to compare until the model has proposed an answer. */
	readonly awaiting: boolean;
	#latest = $state.raw<{ basis: string; engine: EngineState; recorded: boolean; value: Comparison }>();
	#replayed?: Draft;
	readonly #basis: string;
	readonly #numbered: NumberedChanges;

	constructor(setup: Setup, model?: string, host?: Host) {
		this.setup = setup;
		this.loader = host?.loader ?? new Loader(setup, () => this.draft.model);
		this.models = this.loader.models;
		const first = this.models.find(model) ?? setup.catalogue[0];
		this.history = new History(exampleDraft(first.id));
		this.engine = $derived((host ?? this.loader).engine);
		const entry = $derived(this.engine.entry);
		// Forgotten when the model changes.
		this.chosenHead = $derived(entry && undefined);
		this.untouched = $derived(pairExperiment(this.draft));
		this.experiment = $derived(withInterventions(this.untouched, this.draft.interventions));
		this.labels = $derived(labelsOf(this.prompts[0], this.prompts[1]));
		this.#basis = $derived(JSON.stringify(this.untouched));
		this.#numbered = new NumberedChanges(this);
		this.awaiting = $derived(awaitsProposals(this.draft));
		this.comparison = new Query({
			name: 'compare',
			priority: PRIORITY.pair,
			engine: () => this.engine,
			request: () => (this.awaiting ? undefined : this.experiment)
		});
		if (!host) this.proposals = new Proposals(this);
		$effect.pre(() => {
			if (!host && this.draft !== this.#replayed) this.engine.replaying = false;
		});
		$effect(() => {
			const { value } = this.comparison;
			if (value) this.#latest = { basis: this.#basis, engine: this.engine, recorded: this.recorded, value };
		});
	}

	get draft(): Draft {
		return this.history.current;
	}

	get method(): Draft['method'] {
		return this.draft.method;
	}

	/** Whether the model fills in a mask. A model from a folder says so only once it has loaded. */
	get encoder(): boolean {
		return this.engine.loaded?.architecture.bidirectional ?? this.engine.entry.encoder ?? false;
	}

	get prompts(): string[] {
		return this.untouched.cases[0].prompts;
	}

	/** The latest result for the text on screen. Its `after` may be for earlier interventions; `before` is current. */
	get forText(): Comparison | undefined {
		const latest = this.#latest;
		const { engine } = this;
		const holds =
			latest?.basis === this.#basis && latest.engine === engine && latest.recorded === this.recorded;
		return this.comparison.value ?? (holds ? latest.value : undefined);
	}

	/** Whether any number on screen comes from the recording. */
	get recorded(): boolean {
		return this.engine.recording !== undefined;
	}

	/** The pair's result: the current one or, for the moment that a changed intervention takes, the one before it. */
	get shown(): Comparison | undefined {
		return this.busy ? this.forText : this.comparison.value;
	}

	get busy(): boolean {
		return this.engine.running && this.engine.live && !this.awaiting && !this.comparison.done;
	}

	get changed(): boolean {
		return this.draft.interventions.length > 0;
	}

	labelOf = (group: string): string => this.labels[GROUPS.indexOf(group)];

	/** The engine's messages name groups by their fixed names. */
	reword(message: string): string {
		return message.replace(/prompt for "(first|second)"/g, '$1 prompt');
	}

	edit(fields: Partial<Draft>, control?: string): void {
		const { draft, prompts } = this;
		let next = { ...draft, ...fields };
		if (fields.pair && !fields.interventions) {
			const edited = promptsOf(fields.pair);
			next.interventions = draft.interventions.flatMap((item) => followingEdit(item, prompts, edited));
		}
		// A case that arrives whole brings its own answers and checks.
		if (this.proposals && !(fields.pair && fields.answers))
			next = withoutStaleOthers(draft, withoutStaleAnswers(draft, next));
		this.#numbered.note(draft);
		this.#numbered.note(next);
		this.history.set(next, control);
	}

	/** For what takes the place of the user's work, such as a study's case: that work stays among the earlier work. */
	editBeside(fields: Partial<Draft>): void {
		this.edit({ ...(fields.pair && NO_EXTRAS), ...fields, aside: undefined });
		this.visitor = this.draft;
	}

	/** It shows at once, from the recording, while this browser works it out again. */
	openGalleryCase(item: GalleryCase): void {
		const { engine } = this;
		this.editBeside(galleryDraft(item, this.draft.model));
		if (engine.running && !engine.answers.get(resultKey('compare', this.experiment))?.done) this.replay();
	}

	/** If the draft is recorded, the recording stands in until this browser has worked out all that is on screen. */
	replay(): void {
		const { engine } = this;
		const key = resultKey('compare', this.experiment);
		if (engine.opening?.results[key] && (engine.working || !engine.answers.get(key)?.done)) {
			this.#replayed = this.draft;
			engine.replaying = true;
		}
	}

	/** For an effect, which takes the offer back when it ends. */
	offer(view: () => SceneOffer): () => void {
		untrack(() => (this.offers = [...this.offers, view]));
		return () => void (this.offers = this.offers.filter((each) => each !== view));
	}

	chooseModel(id: string): void {
		if (id !== this.draft.model) this.edit(withModel(this.draft, id));
	}

	/** What a click on this part adds. */
	maskOf({ site, layer, head, neuron }: Part, method: Draft['method'] = this.method): Intervention {
		if (neuron !== undefined) return masksOf([{ site, layer, neuron }])[0];
		return candidate({ ...method, part: site as Required<SweepSettings>['part'] }, GROUPS, layer, head);
	}

	isMask = (item: Intervention): boolean =>
		(['z', 'attn_out', 'mlp_out'].includes(item.site) || item.neuron !== undefined) &&
		JSON.stringify(item) === JSON.stringify(this.maskOf(item));

	isMasked(part: Part): boolean {
		return this.draft.interventions.some((item) => samePart(item, part) && this.isMask(item));
	}

	toggle(part: Part): void {
		const { interventions } = this.draft;
		const rest = interventions.filter((item) => !(samePart(item, part) && this.isMask(item)));
		this.edit({ interventions: rest.length < interventions.length ? rest : [...rest, this.maskOf(part)] });
	}

	/** Masks that exist are made again in the new way. */
	setMethod({ kind, into }: Draft['method']): void {
		const method = { kind, into };
		const interventions = this.draft.interventions.map((item) =>
			this.isMask(item) ? this.maskOf(item, method) : item
		);
		this.edit({ method, interventions });
	}

	/** The pair under other interventions, if it is recorded or the engine can run it. Applying them then costs nothing. */
	async tryOut(interventions: Intervention[], signal: AbortSignal): Promise<Comparison | undefined> {
		const { engine } = this;
		const request = withInterventions(this.untouched, interventions);
		const known = engine.answerAt<Comparison>(resultKey('compare', request))?.value;
		if (known || !engine.running) return known;
		// A refusal, or a model that has stopped, is reported once the interventions are on screen.
		return ask(engine, PRIORITY.pair, signal)('compare', request).catch(() => undefined);
	}

	/** Why the engine would refuse this intervention on the text on screen, if it can tell yet. */
	async problemWith(item: Intervention): Promise<string | undefined> {
		if (!this.engine.running || !this.forText) return undefined;
		const reply = await this.engine.client.run(
			'score',
			withInterventions(this.untouched, [item]),
			PRIORITY.pair
		).reply;
		return 'failure' in reply && reply.failure === 'input' ? this.reword(reply.message) : undefined;
	}
}

/** The session that every page of this tab shares. */
export const [getSession, setSession] = createContext<Session>();
