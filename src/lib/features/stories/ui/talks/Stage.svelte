<!-- The talk on the whole screen. Open for as long as it is mounted. -->
<script lang="ts">
	import { mount, onDestroy, onMount, unmount, untrack } from 'svelte';
	import { shownTitle } from '../../edits';
	import { HEIGHT, NARROW, WIDE } from '../../talks/slide/slide';
	import { stayAwake } from './awake';
	import Notes from './Notes.svelte';
	import { Show } from './show.svelte';
	import Slide from './slide/Slide.svelte';
	import Suggestion from './Suggestion.svelte';
	import type { Stories } from '../stories.svelte';

	const { stories, from, onclose }: { stories: Stories; from: number; onclose: (index: number) => void } =
		$props();
	const show = untrack(() => new Show(stories, from));

	const IDLE_MS = 2500;
	let screen: HTMLElement;
	let [wide, high] = $state([WIDE, HEIGHT]);
	const width = $derived(Math.round(Math.max(NARROW, Math.min(WIDE, (HEIGHT * wide) / (high || 1)))));
	let blank = $state(false);
	let stirred = $state(false);
	let idle: ReturnType<typeof setTimeout>;
	let closeNotes: (() => void) | undefined;

	function go(index: number): void {
		// The click that ends a blank screen shows the scene that it hid.
		if (!blank) show.go(index);
		blank = false;
		endTyping();
	}

	function endTyping(): void {
		show.typing = false;
		screen.focus();
	}

	function reset(): void {
		show.reset();
		go(show.index);
	}

	function fill(): void {
		if (!document.fullscreenElement) screen.requestFullscreen?.().catch(() => {});
	}

	function notes(): void {
		closeNotes?.();
		const other = open('', '', 'popup,width=620,height=560');
		if (!other) return;
		other.document.title = 'Notes';
		other.addEventListener('keydown', press);
		const component = mount(Notes, { target: other.document.body, props: { show, ondone: endTyping } });
		closeNotes = () => {
			void unmount(component);
			other.close();
		};
	}

	const next = (): void => go(show.index + 1);
	const back = (): void => go(show.index - 1);
	const type = (): void => void (show.typing = show.compares);
	const darken = (): void => void (blank = !blank);
	/** These work while typing too. A clicker's third button sends F5, which would reload the model. */
	const ALWAYS: Record<string, () => void> = { pagedown: next, pageup: back, f5: fill };
	const ACTIONS: Record<string, () => void> = {
		...ALWAYS,
		...{ arrowright: next, arrowdown: next, ' ': next, arrowleft: back, arrowup: back },
		...{ t: type, r: reset, n: notes, f: fill, b: darken, '.': darken },
		home: () => go(0),
		end: () => go(stories.story.scenes.length - 1),
		m: () => show.toggle(),
		d: () => show.draw()
	};

	function press(event: KeyboardEvent): void {
		const key = event.key.toLowerCase();
		const target = event.target as Element;
		if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
		// Space presses a button, and a dialog that has opened over the stage keeps its own keys.
		if ((key === ' ' && target.matches('button')) || target.closest('dialog')?.contains(screen) === false)
			return;
		const free = /^[1-9]$/.test(key) ? () => show.toggle(Number(key) - 1) : ACTIONS[key];
		// While the boxes are open a letter is meant as text, even if the focus has strayed from them.
		const action = !show.typing ? free : key === 'escape' ? endTyping : ALWAYS[key];
		if (!action) return;
		event.preventDefault();
		action();
	}

	function stir(): void {
		stirred = true;
		clearTimeout(idle);
		idle = setTimeout(() => (stirred = false), IDLE_MS);
	}

	onMount(stayAwake);
	onDestroy(() => closeNotes?.());
</script>

<svelte:window onkeydown={press} onpagehide={() => closeNotes?.()} />

<dialog
	aria-label={stories.story.title || 'Talk'}
	onclose={() => onclose(show.index)}
	onpointermove={stir}
	onpointerdown={stir}
	{@attach (dialog) => {
		dialog.showModal();
		screen.focus();
		// After a reload there has been no click, and asking would only log a warning.
		if (navigator.userActivation?.isActive) fill();
	}}
>
	<div
		class={{ stirred, blank }}
		tabindex="-1"
		bind:this={screen}
		bind:clientWidth={wide}
		bind:clientHeight={high}
	>
		<Slide slide={show.slide} {width} />
		<p aria-live="polite">{show.slide.place}: {shownTitle(show.slide.scene)}</p>
		{#if show.typing}<Suggestion {show} ondone={endTyping} />{/if}
		<form method="dialog" aria-label="Controls">
			<button type="button" onclick={back}>← Back</button>
			<button type="button" onclick={next}>Next →</button>
			<button type="button" disabled={!show.compares} onclick={() => show.toggle()}>
				Masks <kbd>M</kbd>
			</button>
			<button type="button" disabled={!show.compares} onclick={type}>Type <kbd>T</kbd></button>
			<button type="button" onclick={reset}>Reset <kbd>R</kbd></button>
			<button type="button" onclick={notes}>Notes <kbd>N</kbd></button>
			<button>Leave <kbd>Esc</kbd></button>
		</form>
	</div>
</dialog>

<style>
	:global(html):has(dialog) {
		overflow: hidden;
	}
	dialog {
		width: 100%;
		max-width: none;
		height: 100%;
		max-height: none;
		padding: 0;
		border: 0;
		color: var(--ink);
		overflow: hidden;
	}
	div {
		position: relative;
		height: 100%;
		background: var(--panel);
		outline: none;
		cursor: none;
	}
	.stirred {
		cursor: auto;
	}
	.blank::after {
		position: absolute;
		inset: 0;
		background: #000;
		content: '';
	}
	p {
		position: absolute;
		top: 0;
		clip-path: inset(50%);
	}
	form {
		position: absolute;
		bottom: 8px;
		left: 8px;
		display: flex;
		flex-wrap: wrap;
		gap: 4px;
		padding: 5px;
		border-radius: 10px;
		background: var(--panel);
		box-shadow: var(--shadow);
		opacity: 0;
		transition: opacity var(--move);
	}
	form button {
		height: 34px;
	}
	kbd {
		color: var(--soft);
		font: inherit;
	}
	.stirred form,
	form:has(:focus-visible) {
		opacity: 1;
	}
</style>
