import { untrack } from 'svelte';
import { lessonRecordingPath, unpackRecording, type Recording } from '$lib/app/session/recording';
import { EngineState } from '$lib/app/ui/session/engine.svelte';
import type { Loader } from '$lib/app/ui/session/loader.svelte';
import type { Models } from '$lib/app/ui/session/models.svelte';
import type { Host, Session } from '$lib/app/ui/session/session.svelte';
import { messageOf } from '$lib/experiment/errors';
import { CATALOGUE, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { SharedLesson } from '../../lessons/formats';

/** A lesson's source of numbers: the visitor's engine, and the lesson's recording. Create it while a component initialises. */
export class Source implements Host {
	/** The visitor's own, whose draft a lesson never touches. */
	readonly host: Session;
	readonly loader: Loader;
	readonly entry: CatalogueEntry;
	readonly engine: EngineState;
	/** Whether the page holds a model that the lesson cannot use. */
	readonly otherModel: boolean;
	/** As shipped, and with what the teacher added. */
	shipped = $state.raw<Recording>();
	readonly recording: Recording | undefined;
	failure = $state<string>();
	loading = $state(true);
	/** Who computed the recording, in words. */
	readonly origin: string;
	readonly #basis: string;

	/** With `packs`, the classroom pack stands in for the lesson's model once it runs. It has no recording. */
	constructor(host: Session, { lesson, stored }: SharedLesson, packs = false) {
		this.host = host;
		this.loader = host.loader;
		this.#basis = lesson.basis;
		this.origin = $derived(
			`Computed earlier by the same engine, on its ${this.shipped?.backend ?? 'wasm'} backend` +
				(stored ? ', or else supplied by whoever edited this lesson.' : '.')
		);
		const own = entryOf(host.models, lesson.model)!;
		const pack = $derived(packs && host.engine.entry.packOf?.id === own.id ? host.engine.entry : undefined);
		const entry = $derived(pack && host.engine.live ? pack : own);
		const shares = $derived(host.engine.entry.id === entry.id);
		this.entry = $derived(entry);
		this.otherModel = $derived(!shares && !pack);
		// A second model would double the memory, so while the visitor has another, there is only the recording.
		const idle = $derived(
			shares ? undefined : untrack(() => new EngineState(entry, 'auto', host.models).paused())
		);
		this.engine = $derived(idle ?? host.engine);
		this.recording = $derived.by(() => {
			const { shipped } = this;
			if (shipped?.model !== entry.id || shipped.revision !== entry.revision) return undefined;
			// A file cannot overrule what was shipped.
			return stored?.revision === entry.revision
				? { ...shipped, results: { ...stored.results, ...shipped.results } }
				: shipped;
		});
		$effect.pre(() => {
			const { engine } = this;
			engine.lent = this.recording;
			return () => (engine.lent = undefined);
		});
		$effect(() => {
			const client = idle?.client;
			return () => client?.close();
		});
		void this.load();
	}

	get layers(): number {
		return this.recording?.architecture.layers ?? this.engine.shape.layers;
	}

	async load(): Promise<void> {
		[this.loading, this.failure] = [true, undefined];
		try {
			const response = await fetch(this.host.setup.site + lessonRecordingPath(this.#basis));
			if (!response.ok) throw new Error(`the server answered ${response.status}`);
			this.shipped = unpackRecording(new Uint8Array(await response.arrayBuffer()));
		} catch (error) {
			this.failure = messageOf(error);
		}
		this.loading = false;
	}
}

/** A site that offers only other models still has the lessons' recordings. */
export function entryOf(models: Models, id: string): CatalogueEntry | undefined {
	return models.find(id) ?? CATALOGUE.find((entry) => entry.id === id);
}
