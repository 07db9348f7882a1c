// The reasons not to load a model unasked.
import { browserMemos } from '../saved/memos';

export type Reason = 'crash' | 'paused' | 'asked' | 'metered' | 'phone';

const lockOf = (id: string): string => `bias-biopsy loading ${id}`;
const VISIT = String(performance.timeOrigin);

/** What TypeScript's types lack. */
interface Hints {
	connection?: { saveData?: boolean; type?: string; metered?: boolean };
}

export function deviceReason(): Reason | undefined {
	const { saveData, type, metered } = (navigator as Hints).connection ?? {};
	if (saveData || metered || type === 'cellular') return 'metered';
	const { userAgent, maxTouchPoints } = navigator;
	// An iPad calls itself a Macintosh.
	const mobile = /Mobi|Android/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
	return mobile ? 'phone' : undefined;
}

/**
 * `load` calls `note` when the download is over and the model begins to take memory. The note stays until `load` ends
 * or the page closes in order. A tab that dies cannot take it back.
 */
export async function noteLoading<T>(id: string, load: (note: () => void) => Promise<T>): Promise<T> {
	const clear = (): void => browserMemos.remove(`loading ${id}`);
	const note = (): void => browserMemos.set(`loading ${id}`, VISIT);
	const noted = (): Promise<T> => load(note).finally(clear);
	addEventListener('pagehide', clear);
	try {
		return await (navigator.locks?.request(lockOf(id), { mode: 'shared' }, noted) ?? noted());
	} finally {
		removeEventListener('pagehide', clear);
	}
}

/** Whether there is a note that no living tab answers for. */
export async function diedLoading(id: string): Promise<boolean> {
	const locks = await navigator.locks?.query().catch(() => undefined);
	const living = locks?.held?.some(({ name }) => name === lockOf(id));
	const note = browserMemos.get(`loading ${id}`);
	return !living && Boolean(note) && note !== VISIT;
}
