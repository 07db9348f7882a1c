// For a shared computer: removes all that anyone typed or computed here. Models and the offline app stay.
import { clear, createStore } from 'idb-keyval';
import { attempt } from './attempt';

const PREFIX = 'bias-biopsy ';
/** Settings of models. Without the list of added ones, their stored weights could not be found or removed. */
const SPARED = ['bias-biopsy models', 'bias-biopsy hub'];

async function erase(): Promise<void> {
	const databases = (await attempt(() => indexedDB.databases())?.catch(() => [])) ?? [];
	const ours = databases.filter(({ name }) => name?.startsWith(PREFIX));
	// Emptied, since a database cannot be deleted while a page has it open. Only work is in a store of this name.
	await Promise.allSettled(ours.map(({ name }) => clear(createStore(name!, 'work'))));
	for (const storage of attempt(() => [localStorage, sessionStorage]) ?? []) {
		for (const key of Object.keys(storage))
			if (key.startsWith(PREFIX) && !SPARED.includes(key)) storage.removeItem(key);
	}
	location.reload();
}

/** Gives the function that erases. Other tabs follow, or they would save their work again; `stop` ends this one's. */
export function eraser(stop: () => void): () => Promise<void> {
	const tabs = new BroadcastChannel(`${PREFIX}erase`);
	const run = (): Promise<void> => {
		stop();
		return erase();
	};
	tabs.onmessage = run;
	return () => {
		tabs.postMessage('erase');
		return run();
	};
}
