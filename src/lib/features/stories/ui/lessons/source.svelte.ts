import { untrack } from 'svelte';
import { EngineState } from '$lib/app/ui/session/engine.svelte';
import type { Loader } from '$lib/app/ui/session/loader.svelte';
import { Loan } from '$lib/app/ui/session/loan.svelte';
import type { Models } from '$lib/app/ui/session/models.svelte';
import type { Host, Session } from '$lib/app/ui/session/session.svelte';
import { CATALOGUE, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { recordingNameOf, storedResults } from '../../recording';
import { modelOf, type Story } from '../../story';

/** A lesson's source of numbers: the visitor's engine, and the lesson's recording. Create it while a component initialises. */
export class LessonSource implements Host {
	/** The visitor's own, whose draft a lesson never touches. */
	readonly host: Session;
	readonly loader: Loader;
	readonly entry: CatalogueEntry;
	readonly engine: EngineState;
	/** Whether the page holds a model that the lesson cannot use. */
	readonly otherModel: boolean;
	readonly loan: Loan;
	/** Who computed the recording, in words. */
	readonly origin: string;

	/** With `packs`, the classroom pack stands in for the lesson's model once it runs. It has no recording. */
	constructor(host: Session, lesson: Story, packs = false) {
		this.host = host;
		this.loader = host.loader;
		const own = entryOf(host.models, modelOf(lesson))!;
		const stored = storedResults(lesson, { model: own.id, revision: own.revision });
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
		this.loan = new Loan(
			host.setup.site,
			lesson.basis && recordingNameOf(lesson.basis),
			() => this.engine,
			stored
		);
		this.origin = $derived(
			lesson.basis
				? `Computed earlier by the same engine${stored ? ', or else supplied by whoever edited this lesson' : ''}.`
				: 'Supplied by whoever made this lesson.'
		);
		$effect(() => {
			const client = idle?.client;
			return () => client?.close();
		});
	}

	get layers(): number {
		return this.loan.recording?.shape.layers || this.engine.shape.layers;
	}
}

/** A site that offers only other models still has the lessons' recordings. */
export function entryOf(models: Models, id: string): CatalogueEntry | undefined {
	return models.find(id) ?? CATALOGUE.find((entry) => entry.id === id);
}
