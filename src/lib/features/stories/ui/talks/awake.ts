import { on } from 'svelte/events';

/** Keeps the screen on until the result is called. A browser lets go whenever the tab is hidden, and may refuse. */
export function stayAwake(): () => void {
	let lock: Promise<WakeLockSentinel | undefined> | undefined;
	const take = (): void => {
		if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
	};
	take();
	const stop = on(document, 'visibilitychange', take);
	return () => {
		stop();
		void lock?.then((held) => held?.release());
	};
}
