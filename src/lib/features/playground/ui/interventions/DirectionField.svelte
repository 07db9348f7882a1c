<script lang="ts">
	import { MAX_DIRECTION_PAIRS } from '$lib/experiment/schema';

	let { pairs = $bindable() }: { pairs: [string, string][] } = $props();
</script>

<div>
	<p class="small soft">
		From the second text of each pair to the first, read at the last word. More pairs give a cleaner
		direction.
	</p>
	<ol>
		{#each pairs as pair, i (i)}
			<li>
				<input type="text" required aria-label="Pair {i + 1}, first text" bind:value={pair[0]} />
				<input type="text" required aria-label="Pair {i + 1}, second text" bind:value={pair[1]} />
				<button
					type="button"
					aria-label="Remove pair {i + 1}"
					disabled={pairs.length === 1}
					onclick={() => pairs.splice(i, 1)}
				>
					×
				</button>
			</li>
		{/each}
	</ol>
	<button
		type="button"
		class="link"
		disabled={pairs.length >= MAX_DIRECTION_PAIRS}
		onclick={() => pairs.push(['', ''])}
	>
		Add a pair
	</button>
</div>

<style>
	ol {
		display: grid;
		gap: 4px;
		max-height: 180px;
		margin: 4px 0;
		padding: 2px;
		overflow-y: auto;
	}
	li {
		display: grid;
		grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
		gap: 4px;
	}
</style>
