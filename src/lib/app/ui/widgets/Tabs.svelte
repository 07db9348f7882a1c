<script lang="ts" generics="T extends string">
	let { name, tabs, value = $bindable() }: { name: string; tabs: Record<T, string>; value: T } = $props();

	const keys = $derived(Object.keys(tabs) as T[]);
	const buttons: HTMLButtonElement[] = $state([]);

	function press({ key }: KeyboardEvent, from: number): void {
		const move = { ArrowLeft: keys.length - 1, ArrowRight: 1 }[key];
		if (!move) return;
		const to = (from + move) % keys.length;
		value = keys[to];
		buttons[to].focus();
	}
</script>

<div class="well" role="tablist" aria-label={name}>
	{#each keys as key, i (key)}
		<button
			role="tab"
			aria-selected={key === value}
			tabindex={key === value ? 0 : -1}
			bind:this={buttons[i]}
			onclick={() => (value = key)}
			onkeydown={(event) => press(event, i)}
		>
			{tabs[key]}
		</button>
	{/each}
</div>

<style>
	div {
		display: flex;
		flex-wrap: wrap;
		padding: 2px;
	}
	div > button[role='tab'] {
		height: 22px;
		border-color: transparent;
		background: none;
		color: var(--soft);
		font-size: 12px;
		&[aria-selected='true'] {
			border-color: var(--line);
			background: var(--panel);
			color: var(--ink);
		}
	}
	@media (max-width: 420px) {
		div > button[role='tab'] {
			padding: 0 5px;
		}
	}
</style>
