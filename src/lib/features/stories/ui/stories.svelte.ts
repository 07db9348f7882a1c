// The story that this tab has open, and what the editor does to it.
import { SvelteMap } from 'svelte/reactivity';
import { fetchRecording, type Recording } from '$lib/app/results/recording';
import { tabMemos } from '$lib/app/ui/saved/memos';
import { newId } from '$lib/app/ui/saved/revision';
import type { Shelf } from '$lib/app/ui/saved/shelf.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { isLocal } from '$lib/app/ui/share/qr';
import { InputError } from '$lib/experiment/errors';
import { isBegun } from '../lessons/hand-in/format';
import { recordingNameOf, withRecordedSlide } from '../recording';
import type { Scene } from '../scene';
import { SHIPPED } from '../shipped';
import { idOf, isLesson, MAX_SCENES, shippedStory, type Story } from '../story';
import { needsModel } from '../views';
import { openNotebook, type Notebook } from './lessons/notebook.svelte';
import { SceneResults } from './scene-results.svelte';
import { OPEN_STORY } from './story-memos';

export class Stories {
	readonly session: Session;
	readonly notebook: Notebook;
	readonly shelf: Shelf<Story>;
	readonly results: SceneResults;
	/** On the shelf, or else the name of a shipped story. */
	#id = $state<string>();
	#chosen = $state(0);
	/** The scenes that were deleted or updated in this tab, by story, the latest last. */
	readonly #deleted = new SvelteMap<string, { scene: Scene; at: number }[]>();
	/** By the name of a shipped story. It is null if it did not load. */
	readonly #recordings = new SvelteMap<string, Recording | null>();
	readonly story: Story;
	/** The id of a story that an edit made, because the one before has answers in this browser. */
	branched = $state<string>();

	constructor(session: Session, notebook: Notebook) {
		this.session = session;
		this.notebook = notebook;
		this.shelf = notebook.stories;
		this.#id = tabMemos.get(OPEN_STORY) ?? this.shelf.all[0]?.id;
		const saved = $derived(this.shelf.get(this.id)?.content ?? shippedStory(this.id)!);
		const shipped = $derived(!this.shelf.get(this.id));
		this.story = $derived(
			shipped
				? { ...saved, scenes: saved.scenes.map((scene) => withRecordedSlide(scene, this.recording)) }
				: saved
		);
		this.results = new SceneResults(this);
		$effect(() => {
			const { basis } = saved;
			if (!basis || this.#recordings.has(basis)) return;
			fetchRecording(session.setup.site, recordingNameOf(basis)).then(
				(recording) => this.#recordings.set(basis, recording),
				// The model computes what it would have held.
				() => this.#recordings.set(basis, null)
			);
		});
	}

	get id(): string {
		const id = this.#id ?? '';
		return this.shelf.get(id) || shippedStory(id) ? id : SHIPPED[0].basis;
	}

	set id(id: string) {
		this.#id = id;
		tabMemos.set(OPEN_STORY, id);
		this.#chosen = 0;
	}

	get shipped(): boolean {
		return !this.shelf.get(this.id);
	}

	get #basis(): string | undefined {
		return this.shipped ? this.id : this.shelf.get(this.id)!.content.basis;
	}

	/** Of the shipped story that this one is or began as. */
	get recording(): Recording | undefined {
		return this.#recordings.get(this.#basis ?? '') ?? undefined;
	}

	get loading(): boolean {
		return !!this.#basis && !this.#recordings.has(this.#basis);
	}

	/** The place of the scene that is being edited. */
	get chosen(): number {
		return Math.max(0, Math.min(this.#chosen, this.story.scenes.length - 1));
	}

	set chosen(index: number) {
		this.#chosen = index;
	}

	get scene(): Scene {
		return this.story.scenes[this.chosen];
	}

	get full(): boolean {
		return this.story.scenes.length >= MAX_SCENES;
	}

	/** Where the audience can go: the story's own choice, or else this site unless that is this computer. */
	get address(): string | undefined {
		const typed = this.story.address?.trim();
		const address = !typed ? this.session.setup.site : typed.includes('://') ? typed : `https://${typed}`;
		return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address) && !isLocal(address)
			? address
			: undefined;
	}

	/** Whether the browser refused the last edit of a story, so that only this tab has it. */
	isUnsaved(id: string): boolean {
		return this.shelf.unsaved.some((each) => each.id === id);
	}

	titleOf = (model: string): string => this.session.models.find(model)?.title ?? model;

	/** Whether the model of this scene is the one that is running. */
	runs({ draft }: Scene): boolean {
		const { engine } = this.session;
		return engine.running && engine.entry.id === draft.model;
	}

	/** A shipped story stays as it is, and so does one that was answered here: an edit makes another. */
	edit(edits: Partial<Story>): Promise<boolean> {
		const { story, id, chosen, shipped } = this;
		// eslint-disable-next-line svelte/prefer-svelte-reactivity
		const next = { ...story, edited: new Date().toISOString(), ...edits };
		const answered = !shipped && isBegun(this.notebook.progressIn(story)) && idOf(next) !== idOf(story);
		if (!shipped && !answered) return this.shelf.save(next, id);
		const saving = this.add(shipped ? { ...next, title: edits.title ?? `${story.title} (my copy)` } : next);
		[this.chosen, this.branched] = [chosen, answered ? this.id : undefined];
		return saving;
	}

	editScene(scene: Scene, at: number = this.chosen): void {
		void this.edit({ scenes: this.story.scenes.with(at, scene) });
	}

	/** Puts a scene among `others`, and chooses it. */
	insert(scene: Scene, at: number, others: Scene[] = this.story.scenes): Promise<boolean> {
		const saving = this.edit({ scenes: others.toSpliced(at, 0, scene) });
		this.chosen = at;
		return saving;
	}

	append(scene: Scene): Promise<boolean> {
		if (this.full)
			throw new InputError(`A story holds at most ${MAX_SCENES} scenes. Delete one, or start a new story.`);
		const step = isLesson(this.story) && needsModel(scene) ? {} : undefined;
		return this.insert({ ...scene, step }, this.story.scenes.length);
	}

	/** Deletes a scene, or puts another in its place. Either way it can be brought back. */
	replace(at: number, ...next: Scene[]): Promise<boolean> {
		const { scenes } = this.story;
		const saving = this.edit({ scenes: scenes.toSpliced(at, 1, ...next) });
		this.#deleted.set(this.id, [...this.deleted, { scene: scenes[at], at }]);
		return saving;
	}

	get deleted(): { scene: Scene; at: number }[] {
		return this.#deleted.get(this.id) ?? [];
	}

	restoreScene(): void {
		const { scene, at } = this.deleted.at(-1)!;
		this.#deleted.set(this.id, this.deleted.slice(0, -1));
		void this.insert(scene, at);
	}

	add(story: Story = { title: 'My story', scenes: [] }): Promise<boolean> {
		const id = newId();
		const saving = this.shelf.save(story, id);
		this.id = id;
		return saving;
	}
}

const made = new WeakMap<Session, Stories>();

/** Made when first needed and then kept, so that a scene gets its results while another page is open. */
export async function storiesOf(session: Session): Promise<Stories> {
	const notebook = await openNotebook();
	if (!made.has(session)) $effect.root(() => void made.set(session, new Stories(session, notebook)));
	return made.get(session)!;
}
