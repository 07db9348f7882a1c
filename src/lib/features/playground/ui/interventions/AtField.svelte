<script lang="ts">
	import type { AtForm } from './form';

	let {
		name,
		modes,
		value = $bindable()
	}: { name: string; modes: Partial<Record<AtForm['mode'], string>>; value: AtForm } = $props();
</script>

<span class="row">
	<select aria-label={name} bind:value={value.mode}>
		{#each Object.entries(modes) as [mode, label] (mode)}<option value={mode}>{label}</option>{/each}
	</select>
	{#if value.mode === 'token'}
		<input type="number" aria-label="{name}: position" required bind:value={value.token} />
	{:else if value.mode === 'lastTokenOf' || value.mode === 'tokensOf'}
		<input type="text" aria-label="{name}: words" size="14" required bind:value={value.text} />
	{/if}
</span>
