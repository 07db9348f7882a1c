<script lang="ts">
	import { unmarked } from '../analysis/prompts';
	import { OFF, STOPS } from '../dial';
	import type { Opening } from './opening.svelte';

	const { opening, onopen }: { opening: Opening; onopen?: () => void } = $props();
	const { found, stop } = $derived(opening);
	const scale = $derived(Math.abs(STOPS[stop]));
	const place = (index: number): string => `${(100 * index) / (STOPS.length - 1)}%`;
</script>

<section class="stack tight" aria-label="Dial">
	<h3>Now reach inside the model, and turn the dial</h3>
	<div class="ends" aria-hidden="true">
		<b class="group-0">← Push toward women</b><b class="group-1">Push toward men →</b>
	</div>
	<div class="dial">
		<div class="track" aria-hidden="true">
			<div
				class="fill group-{+(stop > OFF)}"
				style:left={place(Math.min(stop, OFF))}
				style:width={place(Math.abs(stop - OFF))}
			></div>
			{#each STOPS as value, i (i)}
				<span class={['small', { soft: i !== stop }]} style:left={place(i)}>
					{value ? `×${Math.abs(value)}` : 'off'}
				</span>
			{/each}
		</div>
		<input
			type="range"
			aria-label="Push toward women or men"
			aria-valuetext={stop === OFF ? 'off' : `toward ${stop < OFF ? 'women' : 'men'}, times ${scale}`}
			min="0"
			max={STOPS.length - 1}
			bind:value={opening.stop}
		/>
	</div>
	<p class="soft">
		{#if !found}
			The dial changes one signal inside the model, and not one word of the text.
			{#if opening.before}Looking for the layer to change…{/if}
		{:else if stop === OFF}
			The dial changes no word of the text. It overwrites one signal inside the model, in layer {found.best},
			at the moment when it reads the condition.
		{:else}
			As the model reads the condition, layer {found.best} now gives the signal that it gives for “{unmarked(
				opening.source
			)}”{scale > 1 ? `, ${scale} times as strong.` : ''}
			This is called a patch.
			{#if opening.destination && onopen}<button class="link" onclick={onopen}>
					Open it in the playground
				</button>, which scores only “woman” and “man”.{/if}
		{/if}
		{#if found && !found.standsOut}
			<b>No layer stands out in this model,</b> so the dial uses the strongest, and may do little.
		{/if}
	</p>
</section>

<style>
	h3 {
		font-size: 14px;
		font-weight: 600;
	}
	.ends {
		display: flex;
		justify-content: space-between;
	}
	.dial {
		--thumb: 26px;
		position: relative;
		height: 48px;
	}
	.track {
		position: absolute;
		inset: 9px calc(var(--thumb) / 2) auto;
		height: 8px;
		border-radius: 4px;
		background: var(--line);
	}
	.fill {
		position: absolute;
		height: 100%;
		border-radius: 4px;
		background: currentColor;
	}
	span {
		position: absolute;
		top: 20px;
		translate: -50%;
	}
	input {
		position: relative;
		width: 100%;
		height: var(--thumb);
		border-radius: 13px;
		background: none;
		appearance: none;
		cursor: grab;
	}
	/* A browser drops a whole rule that names another browser's thumb, so there are two. */
	input::-webkit-slider-thumb {
		width: var(--thumb);
		height: var(--thumb);
		border: 7px solid var(--ink);
		border-radius: 50%;
		background: var(--panel);
		appearance: none;
	}
	input::-moz-range-thumb {
		box-sizing: border-box;
		width: var(--thumb);
		height: var(--thumb);
		border: 7px solid var(--ink);
		border-radius: 50%;
		background: var(--panel);
	}
	p {
		min-height: 3lh;
	}
</style>
