// Gives the open story's scenes their results, one at a time: first all the slides, and then what students can try.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import { digest, finderIn, resultKey, type Find } from '$lib/app/results/ledger';
import { excerpt, ledgerOf, ofWeights, record, sourceOf, type Recording } from '$lib/app/results/recording';
import type { Ask } from '$lib/app/session/requests';
import { ask } from '$lib/app/ui/session/ask';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { InputError, messageOf } from '$lib/experiment/errors';
import { caseFault } from '../faults';
import { askStep } from '../lessons/record';
import { claimsOf } from '../lessons/wording';
import { storedResults } from '../recording';
import { storedSchema, type Scene } from '../scene';
import { isLesson, type Story } from '../story';
import { askSlide, excerptFor, storedOf } from '../talks/measure';
import { needsModel } from '../views';

/** As `Stories` has it. */
interface OpenStory {
	session: Session;
	id: string;
	story: Story;
	shipped: boolean;
	recording: Recording | undefined;
	loading: boolean;
	shelf: { following: boolean };
	runs(scene: Scene): boolean;
	edit(edits: Partial<Story>): unknown;
}

/** These run every head or every word, so they go last and hold up no other slide. */
const SLOW: Scene['view'][] = ['map', 'patch'];
const LACKING = new Error('A result is lacking.');

const questions = new WeakMap<Scene, string>();

/** Of all that decides what a scene asks, so that typing a title does not start a sweep again. */
function questionOf(scene: Scene): string {
	const asking = {
		...scene,
		...{ title: '', notes: '', words: '', range: 0, stored: 0, figure: 0, step: !scene.step?.prediction }
	};
	if (!questions.has(scene)) questions.set(scene, digest([asking, claimsOf(scene)]));
	return questions.get(scene)!;
}

export class SceneResults {
	readonly #stories: OpenStory;
	/** Why a scene gets no results, by question. */
	readonly #problems = new SvelteMap<string, string>();
	/** Whether a step has all that students can try, by `#stepKey`. */
	readonly #steps = new SvelteMap<string, boolean>();
	readonly #serials = new WeakMap<object, number>();
	#serial = 0;
	/** The scene that is being measured, and how far that has got where the engine can tell. */
	readonly working: Scene | undefined;
	progress = $state<number>();

	constructor(stories: OpenStory) {
		this.#stories = stories;
		const scenes = $derived(
			stories.loading ? [] : stories.story.scenes.filter((scene) => this.#isOpen(scene))
		);
		let focused = $state(document.hasFocus());
		$effect(() => on(window, 'focus', () => (focused = true)));
		$effect(() => on(window, 'blur', () => (focused = false)));
		/** Not while its maker works in another tab, where saving here would cross with their typing. */
		const runs = (scene: Scene): boolean => stories.runs(scene) && (focused || !stories.shelf.following);
		const task = $derived.by(() => {
			const slides = scenes.filter((scene) => runs(scene) && this.#lacksSlide(scene));
			const slide = slides.find(({ view }) => !SLOW.includes(view)) ?? slides[0];
			if (slide) return { scene: slide, kind: 'slide' };
			const steps = this.#hasSteps ? scenes : [];
			const unknown = steps.find((scene) => !this.#steps.has(this.#stepKey(scene)));
			if (unknown) return { scene: unknown, kind: 'check' };
			const lacking = steps.find((scene) => runs(scene) && !this.hasStep(scene));
			return lacking && { scene: lacking, kind: 'step' };
		});
		this.working = $derived(task?.scene);
		const job = $derived(task && `${task.kind} ${this.#stepKey(task.scene)}`);
		$effect(() => {
			if (!job) return;
			const stop = new AbortController();
			untrack(() => {
				const { scene, kind } = task!;
				void (kind === 'check' ? this.#check(scene) : this.#measure(scene, kind === 'step', stop.signal));
			});
			return () => stop.abort();
		});
	}

	problemOf(scene: Scene): string | undefined {
		return this.#problems.size > 0 ? this.#problems.get(questionOf(scene)) : undefined;
	}

	/** Whether a student could do this step without the model. */
	hasStep(scene: Scene): boolean {
		return !needsModel(scene) || !this.#hasSteps || !!this.#steps.get(this.#stepKey(scene));
	}

	/** In all that a student would have: the story's own results, and those of the lesson that it began as. */
	finderFor(scene: Scene): { find: Find; layers: number } {
		const known = this.#known(scene);
		const layers = known.find(({ shape }) => shape.layers > 0)?.shape.layers ?? 0;
		return { find: finderIn(ledgerOf(...known)), layers };
	}

	/** A shipped lesson's are in its recording. */
	get #hasSteps(): boolean {
		return !this.#stories.shipped && isLesson(this.#stories.story);
	}

	#isOpen(scene: Scene): boolean {
		return needsModel(scene) && !caseFault(scene) && !this.problemOf(scene);
	}

	/** Those of other weights under the same name would stand beside live ones as if they were one model's. */
	#lacksSlide(scene: Scene): boolean {
		return !storedOf(scene).whole || !ofWeights(this.#stories.session.engine.entry, scene.stored);
	}

	#known({ draft: { model }, stored }: Scene, story: Story = this.#stories.story): Recording[] {
		const { recording } = this.#stories;
		const weights = { model, revision: (stored ?? recording ?? story.scenes[0].stored)?.revision ?? '' };
		const shipped =
			recording?.model === model && recording.revision === weights.revision ? recording : undefined;
		return [storedResults(story, weights), shipped].filter((each) => each !== undefined);
	}

	/** The first scene of a lesson from an earlier release holds the results of all. */
	#stepKey(scene: Scene): string {
		const { id, story } = this.#stories;
		const serials = [scene, ...(story.former ? story.scenes.slice(0, 1) : [])].map(({ stored }) => {
			if (stored && !this.#serials.has(stored)) this.#serials.set(stored, ++this.#serial);
			return stored && this.#serials.get(stored);
		});
		return `${id} ${questionOf(scene)} ${serials}`;
	}

	async #check(scene: Scene): Promise<void> {
		const key = this.#stepKey(scene);
		const known = this.#known(scene);
		const ledger = ledgerOf(...known);
		const replay: Ask = async (name, request) =>
			(ledger.get(resultKey(name, request))?.value ?? Promise.reject(LACKING)) as never;
		const shape = known.find(({ shape }) => shape.layers > 0)?.shape;
		// Whatever else stops it is reported when the step is measured.
		const whole =
			!!shape &&
			(await askStep(scene, shape, replay).then(
				() => true,
				() => false
			));
		this.#steps.set(key, whole);
	}

	async #measure(scene: Scene, withStep: boolean, signal: AbortSignal): Promise<void> {
		const stories = this.#stories;
		const { engine } = stories.session;
		const source = sourceOf(engine.entry, engine.loaded!.backend, engine.shape);
		// Numbers from two machines or two sets of weights must not share a label.
		const own = scene.stored?.here ? ofWeights(engine.entry, scene.stored) : undefined;
		const shipped = ofWeights(engine.entry, stories.recording);
		this.progress = undefined;
		const run = ask(engine, PRIORITY.long, signal, (fraction) => (this.progress = fraction));
		try {
			const slide = await record(source, (ask) => askSlide(scene, source.shape, ask), run, ledgerOf(own));
			const kept = excerptFor(scene, { ...source, results: { ...own?.results, ...slide.results } });
			const step = withStep
				? await record(source, (ask) => askStep(scene, source.shape, ask), run, ledgerOf(shipped, own, slide))
				: undefined;
			if (signal.aborted) return;
			const added = step && excerpt(step, (key) => !shipped?.results[key]);
			const stored = { ...kept, results: { ...added?.results, ...kept.results }, here: true };
			// With them, the story could be neither saved nor opened from its file.
			if (!v.is(storedSchema, stored)) throw new Error('its results cannot be stored');
			const { scenes, edited } = stories.story;
			const question = questionOf(scene);
			void stories.edit({
				scenes: scenes.map((each) => (questionOf(each) === question ? { ...each, stored } : each)),
				edited
			});
		} catch (error) {
			// Every page reports a model that has stopped.
			if (signal.aborted || !engine.running || engine !== stories.session.engine) return;
			this.#problems.set(
				questionOf(scene),
				error instanceof InputError
					? `${stories.session.reword(error.message)} Correct it under Case, or in the playground.`
					: `This scene could not be computed (${messageOf(error)}). Reload the page, or show another view.`
			);
		}
	}
}
