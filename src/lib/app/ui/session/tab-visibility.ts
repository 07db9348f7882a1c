import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => on(document, 'visibilitychange', update));

/** Reactive. A tab is hidden behind another, in a minimised window, or on a locked screen. */
export function tabIsVisible(): boolean {
	subscribe();
	return !document.hidden;
}
