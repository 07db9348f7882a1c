<script lang="ts">
	import { range } from 'd3';
	import type { ModelShape } from '$lib/app/results/recording';
	import type { Part } from '$lib/experiment/part';

	/** How many `neurons` a layer has is known only once the model has loaded. */
	let { part = $bindable(), shape, neurons }: { part: Part; shape: ModelShape; neurons?: number } = $props();

	function choose(choice: string): void {
		const { layer } = part;
		if (choice === 'mlp_out' || choice === 'attn_out') part = { site: choice, layer };
		else
			part =
				choice === 'mlp_post'
					? { site: choice, layer, neuron: 0 }
					: { site: 'z', layer, head: Number(choice) };
	}
</script>

<div class="row">
	<label>
		Layer
		<select
			value={part.layer}
			onchange={(event) => (part = { ...part, layer: Number(event.currentTarget.value) })}
		>
			{#each range(shape.layers) as layer (layer)}<option value={layer}>{layer}</option>{/each}
		</select>
	</label>
	<select
		aria-label="Part"
		value={String(part.head ?? part.site)}
		onchange={(event) => choose(event.currentTarget.value)}
	>
		{#each range(shape.heads) as head (head)}<option value={String(head)}>head {head}</option>{/each}
		<option value="attn_out">all heads</option>
		<option value="mlp_out">MLP</option>
		<option value="mlp_post" disabled={!neurons}>neuron</option>
	</select>
	{#if part.neuron !== undefined && neurons}
		<input
			type="number"
			aria-label="Neuron"
			required
			min="0"
			max={neurons - 1}
			value={part.neuron}
			onchange={({ currentTarget: box }) =>
				box.reportValidity() && (part = { ...part, neuron: box.valueAsNumber })}
		/>
	{/if}
</div>

<style>
	input {
		width: 72px;
	}
</style>
