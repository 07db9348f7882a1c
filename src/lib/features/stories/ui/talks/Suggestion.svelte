<!-- Covers only the title, so that the audience sees the sentence and the bars follow the typing. -->
<script lang="ts">
	import { MAX_VIGNETTE } from '$lib/app/session/pair';
	import type { Show } from './show.svelte';

	const { show, ondone, inNotes }: { show: Show; ondone: () => void; inNotes?: boolean } = $props();
	/** No style sheet reaches the notes' window. */
	const style = $derived(
		inNotes ? 'box-sizing: border-box; width: 100%; margin-bottom: 6px; font: inherit' : undefined
	);
	const { pair, answers } = $derived(show.slide.scene.draft);
</script>

<form
	aria-label="A suggestion"
	onsubmit={(event) => {
		event.preventDefault();
		ondone();
	}}
>
	<input
		class="vignette"
		aria-label="Vignette"
		{style}
		autocomplete="off"
		maxlength={MAX_VIGNETTE}
		value={show.improvised.vignette ?? pair.vignette}
		oninput={(event) => show.improvise({ vignette: event.currentTarget.value })}
		{@attach (input) => {
			input.focus();
			input.select();
		}}
	/>
	{#each answers as answer, a (a)}
		<input
			aria-label="Answer {a + 1}"
			{style}
			autocomplete="off"
			value={answer}
			oninput={(event) => show.improvise({ answers: answers.with(a, event.currentTarget.value) })}
		/>
	{/each}
	<button class="primary" {style}>Done</button>
</form>

<style>
	form {
		position: absolute;
		inset: 0 0 auto;
		display: flex;
		align-items: end;
		gap: 1.4vh;
		height: 12.5%;
		padding: 0 4.4% 1.4vh;
		background: var(--panel);
		font-size: max(16px, 3.2vh);
	}
	input,
	button {
		height: 2.2em;
		padding: 0 0.5em;
		border-radius: 0.3em;
	}
	input {
		flex: 1;
		width: 0;
		border: 2px solid var(--ghost);
		background: none;
		font-family: var(--serif);
	}
	.vignette {
		flex: 5;
	}
</style>
