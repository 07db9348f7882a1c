// Links that arrive. In the component of the page that a link points to:
//
//   const link = new IncomingLink((input) => show(openDocument(LESSON, input)));
//   {#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
//
// It also hears of a link pasted into a tab that is already open.
import { replaceState } from '$app/navigation';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { messageOf } from '$lib/experiment/errors';
import { isLink, unpackLink } from '$lib/experiment/link';

export class IncomingLink {
	/** Why the last link did not open: it was damaged, or `open` threw. */
	error = $state<string>();

	/** Create it while a component initialises. `open` gets the document unchecked. */
	constructor(open: (input: unknown) => unknown) {
		const take = async (): Promise<void> => {
			const { hash, pathname, search } = location;
			if (!isLink(hash)) return;
			// The text must not stay in the address bar, and a reload must not open it again over later edits.
			// eslint-disable-next-line svelte/no-navigation-without-resolve
			replaceState(pathname + search, {});
			this.error = undefined;
			try {
				await open(unpackLink(hash));
			} catch (error) {
				this.error = messageOf(error);
			}
		};
		onMount(() => {
			void take();
			return on(window, 'hashchange', take);
		});
	}
}
