// Saves the playground at every change, and opens other work beside it rather than over it.
import { createContext, untrack } from 'svelte';
import { stamp } from '$lib/experiment/document';
import { isLink } from '$lib/experiment/link';
import { withModel, type Draft } from '../../session/draft';
import type { SavedPlayground } from '../../session/draft-schema';
import type { Session } from '../session/session.svelte';
import { attempt } from './attempt';
import { SAVED_WORK, savedWork, type SavedWork } from './saved-work';
import { newId, type Shelved } from './shelf';

/** How many copies that nobody has edited are kept. */
export const KEEP = 30;
/** Set in a tab that has opened a link or file, of any page, so that it asks before a download after a reload too. */
const ASKS = 'bias-biopsy asks first';

/** This tab's own work after a reload, and otherwise the latest. */
export function lastWork(): Shelved<SavedWork> | undefined {
	const { current } = savedWork;
	// All are read, so that a damaged one is reported at once.
	const all = savedWork.list();
	return all.find(({ id }) => id === current) ?? all.at(0);
}

/** The model of that work, unless the site has been given another default since, as by `biopsy serve --model`. */
export function modelToReopen({ content }: Shelved<SavedWork>, home: string): string {
	return (content.home ?? home) === home ? content.draft.model : home;
}

export interface Arrival extends SavedPlayground {
	/** The model that it was made with, if that could not be had. */
	missing?: string;
	/** What was on screen before. */
	displaced?: Shelved<SavedWork>;
}

/** One entry of the saved work, as this tab last left it. It has no `id` until its first save. */
interface Copy {
	id?: string;
	time?: number;
	/** The draft that it began with, if that came from elsewhere. */
	unedited?: Draft;
}

export class Autosave {
	readonly #session: Session;
	/** Whether the last change could not be saved. */
	failed = $state(false);
	/** The link or file that was last opened. */
	arrival = $state.raw<Arrival>();
	/** Where changes go. */
	#own: Copy = {};
	/** Undo can lead back into other work, and must not write that over the work that it leaves. */
	readonly #copies = new WeakMap<Draft, Copy>();
	#saved: Draft;
	#foreign = false;

	/** Create it while a component initialises, with a playground on the model of `last` or of the study. */
	constructor(session: Session, last?: Shelved<SavedWork>) {
		this.#session = session;
		const { history, models } = session;
		if (last) {
			const { draft, foreign } = last.content;
			const found = draft.model === session.draft.model;
			history.current = found ? draft : { ...draft, ...withModel(draft, session.draft.model) };
			if (found && last.id === savedWork.current) this.#own = { id: last.id, time: last.time };
			this.#foreign = foreign;
			if (last.content.unedited) this.#own.unedited = history.current;
		}
		// Only a study, which may have come in a link, can have named a third.
		if (![last?.content.draft.model, models.catalogue[0].id].includes(session.draft.model))
			this.#foreign = true;
		this.#saved = session.draft;
		this.#copies.set(session.draft, this.#own);
		// Here, because the model begins to load before any page has read its link.
		if (this.#foreign || isLink(location.hash) || attempt(() => sessionStorage.getItem(ASKS)))
			models.askFirst = true;

		$effect(() => {
			if (models.askFirst) attempt(() => sessionStorage.setItem(ASKS, 'yes'));
		});
		$effect(() => {
			const { draft, engine } = session;
			const settled = engine.loaded !== undefined && this.#foreign;
			if (settled) this.#foreign = false;
			if (settled || draft !== this.#saved) untrack(() => this.#save());
		});
	}

	/** All that this browser keeps but the work on screen. */
	others(): Shelved<SavedWork>[] {
		const shown = JSON.stringify(this.#session.draft);
		return savedWork
			.list()
			.filter(({ id, content }) => id !== this.#own.id && JSON.stringify(content.draft) !== shown);
	}

	/** Somebody's link or file. */
	async open({ draft, seen }: SavedPlayground): Promise<void> {
		// After two links in a row, the reader's own work is still what the first displaced.
		const displaced = this.arrival?.draft === this.#session.draft ? this.arrival.displaced : lastWork();
		const found = await this.#show(draft, undefined, seen?.revision);
		const missing = found ? undefined : draft.model;
		this.arrival = { draft: this.#session.draft, seen, missing, displaced };
	}

	/** Shows a draft as work of its own, so that what was on screen stays among the earlier work. */
	async beside(draft: Draft): Promise<void> {
		this.arrival = undefined;
		await this.#show(draft);
	}

	async resume(work: Shelved<SavedWork>): Promise<void> {
		this.arrival = undefined;
		await this.#show(work.content.draft, work);
	}

	/** Whether its model could be had. */
	async #show(wanted: Draft, from?: Shelved<SavedWork>, revision?: string): Promise<boolean> {
		const { models, history } = this.#session;
		if (wanted.model !== history.current.model) models.askFirst = true;
		const found = await models.request(wanted.model, revision);
		const model = found?.id ?? history.current.model;
		const draft = found ? { ...wanted, model } : { ...wanted, ...withModel(wanted, model) };
		const unedited = !from || from.content.unedited ? draft : undefined;
		this.#copies.set(draft, { ...(found && from && { id: from.id, time: from.time }), unedited });
		this.#foreign = models.askFirst;
		history.set(draft);
		this.#save();
		return found !== undefined;
	}

	#save(): void {
		const { draft, models } = this.#session;
		const home = models.catalogue[0].id;
		const own =
			this.#copies.get(draft) ?? (draft === this.#session.visitor ? { unedited: draft } : this.#own);
		this.#copies.set(draft, (this.#own = own));
		const unedited = draft === own.unedited;
		// Another tab has written there since, as a duplicated one does. Both versions stay.
		const id = own.id && savedWork.get(own.id)?.time === own.time ? own.id : newId();
		const time = savedWork.put(id, stamp(SAVED_WORK, { draft, foreign: this.#foreign, home, unedited }));
		this.#saved = draft;
		this.failed = time === undefined;
		if (this.failed) return;
		const isNew = id !== own.id;
		Object.assign(own, { id, time });
		savedWork.current = id;
		if (!isNew) return;
		const spare = savedWork.list().filter(({ content }) => content.unedited);
		for (const old of spare.slice(KEEP)) savedWork.remove(old.id);
	}
}

export const [getAutosave, setAutosave] = createContext<Autosave>();
