// Saves the playground at every change, and opens other work beside it rather than over it. Each tab has a playground
// of its own, so that two can be compared: a second tab goes on with a copy.
import { createContext, untrack } from 'svelte';
import { isLink } from '$lib/experiment/link';
import { withModel, type Draft } from '../../session/draft';
import type { SavedPlayground } from '../../session/draft-schema';
import type { Session } from '../session/session.svelte';
import { tabMemos } from './memos';
import { newId } from './revision';
import { SAVED_WORK, type SavedWork } from './saved-work';
import { shelfOf, type Shelved } from './shelf.svelte';

/** How many copies that nobody has edited are kept. */
export const KEEP = 30;
/** Set in a tab that has opened a link or file, of any page, so that it asks before a download after a reload too. */
const ASKS = 'asks first';
/** The id of this tab's own work. */
const OWN = 'playground';

/** This tab's own work after a reload, and otherwise the latest. */
export function lastWork(): Shelved<SavedWork> | undefined {
	const { all } = shelfOf(SAVED_WORK);
	return all.find(({ id }) => id === tabMemos.get(OWN)) ?? all.at(0);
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
	/** Of its revision. */
	key?: string;
	/** The draft that it began with, if that came from elsewhere. */
	unedited?: Draft;
}

export class Autosave {
	readonly #session: Session;
	readonly shelf = shelfOf(SAVED_WORK);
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
			if (found && last.id === tabMemos.get(OWN)) this.#own = { id: last.id, key: last.key };
			this.#foreign = foreign;
			if (last.content.unedited) this.#own.unedited = history.current;
		}
		// Only a study, which may have come in a link, can have named a third.
		if (![last?.content.draft.model, models.catalogue[0].id].includes(session.draft.model))
			this.#foreign = true;
		this.#saved = session.draft;
		this.#copies.set(session.draft, this.#own);
		// Here, because the model begins to load before any page has read its link.
		if (this.#foreign || isLink(location.hash) || tabMemos.get(ASKS)) models.askFirst = true;

		$effect(() => {
			if (models.askFirst) tabMemos.set(ASKS, 'yes');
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
		return this.shelf.all.filter(
			({ id, content }) => id !== this.#own.id && JSON.stringify(content.draft) !== shown
		);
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
		this.#copies.set(draft, { ...(found && from && { id: from.id, key: from.key }), unedited });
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
		const id = own.id && this.shelf.get(own.id)?.key === own.key ? own.id : newId();
		void this.shelf.save({ draft, foreign: this.#foreign, home, unedited }, id);
		this.#saved = draft;
		Object.assign(own, { id, key: this.shelf.get(id)!.key });
		tabMemos.set(OWN, id);
		const spare = this.shelf.all.filter(({ content }) => content.unedited);
		for (const old of spare.slice(KEEP)) void this.shelf.remove(old.id);
	}
}

export const [getAutosave, setAutosave] = createContext<Autosave>();
