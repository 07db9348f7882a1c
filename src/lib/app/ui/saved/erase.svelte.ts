// For a shared computer: removes all that anyone typed or computed here. Models and the offline app stay.
import { clear, createStore } from 'idb-keyval';
import { messageOf } from '$lib/experiment/errors';
import { attempt } from './attempt';

const PREFIX = 'bias-biopsy ';
/** Weights, and the settings of models. Without the list of added ones, their weights could not be found or removed. */
const SPARED = ['bias-biopsy files', 'bias-biopsy models', 'bias-biopsy hub'];
/** A tab that hears of an erasure later than this was asleep. */
const ASLEEP_MS = 30_000;

const isWork = (name = ''): boolean =>
	name.startsWith(PREFIX) && !SPARED.some((start) => name.startsWith(start));

/** A browser that blocks site data refuses every use of it, and has stored nothing. */
async function eraseStorage(): Promise<void> {
	for (const storage of attempt(() => [localStorage, sessionStorage]) ?? [])
		for (const key of Object.keys(storage).filter(isWork)) storage.removeItem(key);
	const databases = await Promise.resolve(attempt(() => indexedDB.databases())).catch((error) => {
		if (error.name !== 'SecurityError') throw error;
	});
	const ours = (databases ?? []).filter(({ name }) => isWork(name));
	// Emptied, since a database cannot be deleted while a page has it open.
	await Promise.all(ours.map(({ name }) => clear(createStore(name!, 'work'))));
}

/** Every tab takes its work off the screen, stops saving, erases what it may have saved meanwhile, and reloads. */
class Erasure {
	/** From then on, this tab shows no work and saves none. */
	begun = $state(false);
	failure = $state<string>();
	#tabs?: BroadcastChannel;
	#lastWrite = 0;

	/** Joins the erasures that other tabs start. */
	follow(): void {
		this.#tabs = new BroadcastChannel(`${PREFIX}erase`);
		this.#tabs.onmessage = ({ data: time }) => {
			// A tab that slept through it has saved nothing since, and must not erase the next person's work.
			const slept = Date.now() - time > ASLEEP_MS && this.#lastWrite < time;
			void this.#run(slept ? async () => {} : eraseStorage);
		};
	}

	start(): void {
		this.#tabs?.postMessage(Date.now());
		void this.#run(eraseStorage);
	}

	/** Ask this before each write of a person's work. */
	allowsWrite(): boolean {
		if (!this.begun) this.#lastWrite = Date.now();
		return !this.begun;
	}

	async #run(erase: () => Promise<void>): Promise<void> {
		this.begun = true;
		this.failure = undefined;
		try {
			await erase();
			location.reload();
		} catch (error) {
			this.failure = messageOf(error);
		}
	}
}

export const erasure = new Erasure();
