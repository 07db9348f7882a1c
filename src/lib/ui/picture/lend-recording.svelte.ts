import type { Playground } from '../state/playground.svelte';
import { unpackRecording, type Recording } from '../state/recording';
import { PICTURE_RECORDING } from './record';

/** Until the model answers, the opening's recording stands in for it. Call it while a component initialises. */
export function lendRecording(playground: Playground): void {
	let recording = $state.raw<Recording>();
	fetch(playground.setup.site + PICTURE_RECORDING)
		.then(async (response) => (recording = unpackRecording(new Uint8Array(await response.arrayBuffer()))))
		// The page works without it, and only has nothing to show at first.
		.catch(() => {});
	$effect.pre(() => {
		const { engine } = playground;
		if (recording?.model !== engine.entry.id || recording.revision !== engine.entry.revision) return;
		engine.lent = recording;
		return () => (engine.lent = undefined);
	});
}
