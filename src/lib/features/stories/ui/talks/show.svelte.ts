// A talk being given: where it is, what the speaker has improvised, and the live result for that.
import { ofWeights } from '$lib/app/results/recording';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { tabMemos } from '$lib/app/ui/saved/memos';
import { Queries } from '$lib/app/ui/session/queries.svelte';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import { shortLabel } from '$lib/experiment/describe';
import type { Scores } from '$lib/probes/gap';
import { interventionsOf, numbersOf, runsLive, storedNumbers } from '../../talks/measure';
import { slideOf, storedOrigin, type Slide } from '../../talks/slide/slide';
import { withSuggestion } from '../../talks/suggested';
import type { Scene } from '../../scene';
import type { Stories } from '../stories.svelte';

/** After this long without the live result, the stored one stands in. */
const PATIENCE_MS = 1500;
/** A browser may call the stage hidden while the notes cover it, or while it is being cast to a projector. */
const ON_STAGE = { requested: true };
const PLACE = 'stage';

/** Nothing of this is saved. */
interface Improvised {
	vignette?: string;
	answers?: string[];
	/** The interventions that are switched off, by their place in the list. */
	off?: number[];
	/** Added to the seed. */
	draws?: number;
}

/** The scene that a reload interrupted. */
export function interrupted(): number | undefined {
	const place = tabMemos.get(PLACE);
	return place && /^\d+$/.test(place) ? Number(place) : undefined;
}

export class Show {
	readonly stories: Stories;
	#index = $state(0);
	#improvised = $state.raw<Record<number, Improvised>>({});
	#late = $state(false);
	#last = $state.raw<{ basis: string; before: Scores; after: Scores }>();
	/** Whether the boxes for a suggestion are open, on the stage and beside the notes. */
	typing = $state(false);
	readonly slide: Slide;

	/** Create it while a component initialises. */
	constructor(stories: Stories, index: number) {
		this.stories = stories;
		this.#index = index;
		const { session } = stories;
		const { engine } = $derived(session);
		const { vignette, answers, off = [], draws = 0 } = $derived(this.compares ? this.improvised : {});
		const pair = $derived.by((): Draft['pair'] => {
			const own = this.#saved.draft.pair;
			return vignette === undefined ? own : withSuggestion(own, vignette);
		});
		const whole = $derived.by((): Scene => {
			const { draft, seed } = this.#saved;
			return {
				...this.#saved,
				seed: seed + draws,
				draft: { ...draft, pair, answers: answers ?? draft.answers }
			};
		});
		const ownModel = $derived(engine.entry.id === whole.draft.model && engine.shape.layers > 0);
		const shape = $derived(ownModel ? engine.shape : (whole.stored?.shape ?? { layers: 0, heads: 0 }));
		const all = $derived(interventionsOf(whole, shape));
		const basis = $derived(JSON.stringify(pairExperiment(whole.draft)));
		const inForce = $derived(all.filter((_, i) => !off.includes(i)));
		const asked = $derived(basis + JSON.stringify(inForce));
		const live = new Queries(
			() => engine,
			PRIORITY.pair,
			(find) => (this.compares && ownModel ? numbersOf(whole, shape, find, inForce) : undefined),
			ON_STAGE
		);
		// So that a mask in an early layer, which reruns the whole model, is ready for the click.
		new Queries(
			() => engine,
			PRIORITY.view,
			(find) => {
				const next = stories.story.scenes[this.index + 1];
				if (live.done && next && runsLive(next) && stories.runs(next)) numbersOf(next, engine.shape, find);
			},
			ON_STAGE
		);
		const plain = $derived(slideOf(stories, this.index, whole));
		// Beside live numbers, or just before them, those of other weights would pass for the same model's.
		const isOutdated = $derived(stories.runs(whole) && !ofWeights(engine.entry, whole.stored));
		const stored = $derived(isOutdated ? undefined : storedNumbers(whole, inForce));

		this.slide = $derived.by((): Slide => {
			if (!this.compares) return plain;
			const interventions = all.map((item, i) => ({ label: shortLabel(item), on: !off.includes(i) }));
			const empty = { ...plain, interventions, numbers: undefined, origin: undefined };
			if (live.value) {
				// The price takes seconds longer than the pair, and the audience must not see the gain without it.
				const standIn = live.value.price?.whole ? undefined : stored?.price;
				return {
					...empty,
					numbers: { ...live.value, price: standIn ?? live.value.price },
					priceOrigin: standIn && storedOrigin(whole),
					origin: engine.recording ? 'Recorded' : 'Live'
				};
			}
			if (live.error) return { ...empty, problem: session.reword(live.error) };
			const runs = stories.runs(whole);
			if (stored && (!runs || this.#late)) return { ...empty, numbers: stored, origin: storedOrigin(whole) };
			if (!runs) return { ...empty, problem: `This needs ${plain.model}, which is not running.` };
			const held = this.#last?.basis === basis ? this.#last : undefined;
			return { ...empty, numbers: held, origin: held && 'Live', pending: true };
		});

		$effect(() => {
			const { value } = live;
			if (value && !engine.recording) this.#last = { basis, before: value.before, after: value.after };
		});
		$effect(() => {
			void asked;
			this.#late = false;
			const timer = setTimeout(() => (this.#late = true), PATIENCE_MS);
			return () => clearTimeout(timer);
		});
		$effect(() => {
			tabMemos.set(PLACE, String(this.index));
			return () => tabMemos.remove(PLACE);
		});
	}

	get index(): number {
		return Math.max(0, Math.min(this.#index, this.stories.story.scenes.length - 1));
	}

	get #saved(): Scene {
		return this.stories.story.scenes[this.index];
	}

	get compares(): boolean {
		return runsLive(this.#saved);
	}

	get improvised(): Improvised {
		return this.#improvised[this.index] ?? {};
	}

	go(index: number): void {
		this.#index = index;
	}

	improvise(edits: Improvised): void {
		this.#improvised = { ...this.#improvised, [this.index]: { ...this.improvised, ...edits } };
	}

	/** Switches one intervention or, without a place, all of them. */
	toggle(place?: number): void {
		const { off = [] } = this.improvised;
		const all = [...this.slide.interventions.keys()];
		const flips = (i: number): boolean =>
			place === undefined ? off.length === 0 : off.includes(i) !== (i === place);
		this.improvise({ off: all.filter(flips) });
	}

	draw(): void {
		if (this.#saved.view === 'random') this.improvise({ draws: (this.improvised.draws ?? 0) + 1, off: [] });
	}

	reset(): void {
		this.#improvised = {};
	}
}
