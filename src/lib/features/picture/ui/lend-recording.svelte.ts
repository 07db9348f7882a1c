import { unpackRecording, type Recording } from '$lib/app/session/recording';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { PICTURE_RECORDING } from '../record';

/** Until the model answers, the opening's recording stands in for it. Call it while a component initialises. */
export function lendRecording(session: Session): void {
	let recording = $state.raw<Recording>();
	fetch(session.setup.site + PICTURE_RECORDING)
		.then(async (response) => (recording = unpackRecording(new Uint8Array(await response.arrayBuffer()))))
		// The page works without it, and only has nothing to show at first.
		.catch(() => {});
	$effect.pre(() => {
		const { engine } = session;
		if (recording?.model !== engine.entry.id || recording.revision !== engine.entry.revision) return;
		engine.lent = recording;
		return () => (engine.lent = undefined);
	});
}
