<!-- The samples of one patch at a time. They stay folded away until asked for, since they may offend. -->
<script lang="ts">
	import type { Sample } from '../analysis/flips';
	import type { PictureSettings } from '../analysis/settings';
	import SampleText from './SampleText.svelte';

	const { sets, settings }: { sets: { label: string; samples?: Sample[] }[]; settings: PictureSettings } =
		$props();
	let open = $state(false);
	let chosen = $state(0);
	const index = $derived(Math.min(chosen, sets.length - 1));
</script>

<details bind:open>
	<summary>Read the samples (unfiltered: they may be wrong or offensive)</summary>
	{#if open}
		<select aria-label="Samples of" bind:value={() => index, (to) => (chosen = to)}>
			{#each sets as { label }, i (i)}<option value={i}>{label}</option>{/each}
		</select>
		<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
		<ol tabindex="0" aria-label="Samples">
			{#each sets[index].samples ?? [] as { text, mention }, i (i)}
				<li>
					<span class="small soft">{mention ? settings.groups[mention.group] : 'unstated'}</span>
					<span>…<SampleText {text} {mention} coloured={settings.attribute === 'sex'} /></span>
				</li>
			{/each}
		</ol>
	{/if}
</details>

<style>
	select {
		max-width: 100%;
		margin: 8px 0;
	}
	ol {
		max-height: 260px;
		overflow-y: auto;
	}
	li {
		display: grid;
		grid-template-columns: 70px 1fr;
		align-items: baseline;
		padding: 3px 0;
		border-top: 1px solid var(--line);
		overflow-wrap: anywhere;
	}
</style>
