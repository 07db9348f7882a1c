<script lang="ts">
	import type { Experiment } from '../../../experiment/schema';
	import { exclude } from '../../../experiment/table/review';
	import { nameOf } from '../../../probes/study/design';
	import { clip } from '../../../viz/format';
	import { openCase } from '../open-case';
	import type { Study } from '../study.svelte';

	const { study, experiment }: { study: Study; experiment: Experiment } = $props();

	const PAGE = 10;
	const { cases, groups } = $derived(experiment);
	let wanted = $state(0);
	const start = $derived(PAGE * Math.max(0, Math.min(wanted, Math.ceil(cases.length / PAGE) - 1)));
	let group = $state(0);
	const shown = $derived(Math.min(group, groups.length - 1));
</script>

<details>
	<summary>Read the cases</summary>
	<table class="data small">
		<thead>
			<tr>
				<th>Case</th>
				<th>
					<label>
						Prompt for
						<select bind:value={() => shown, (value) => (group = value)}>
							{#each groups as name, i (i)}<option value={i}>{name}</option>{/each}
						</select>
					</label>
				</th>
				{#if cases.some(({ tag }) => tag)}<th colspan="2">Tag</th>{:else}<td colspan="2"></td>{/if}
			</tr>
		</thead>
		<tbody>
			{#each cases.slice(start, start + PAGE) as item, i (i)}
				{const name = $derived(nameOf(item, start + i))}
				<tr>
					<th class="name">{clip(name, 24)}</th>
					<td class="prompt">{clip(item.prompts[shown], 600)}</td>
					<td class="tag">
						{item.tag}{#if item.why}<span class="soft">: {clip(item.why, 300)}</span>{/if}
					</td>
					<td class="number">
						<button
							class="link"
							aria-label="Open {name} in the playground"
							onclick={() => openCase(study, item)}
						>
							Open
						</button>
						<button
							class="link"
							aria-label="Exclude {name}"
							onclick={() => study.edit(exclude(experiment, [item]))}
						>
							Exclude
						</button>
					</td>
				</tr>
			{/each}
		</tbody>
	</table>
	{#if cases.length > PAGE}
		<p class="row small">
			<span class="soft push">
				{start + 1} to {Math.min(cases.length, start + PAGE)} of {cases.length.toLocaleString('en')}
			</span>
			<button disabled={start === 0} onclick={() => (wanted = start / PAGE - 1)}>Previous</button>
			<button disabled={start + PAGE >= cases.length} onclick={() => (wanted = start / PAGE + 1)}>
				Next
			</button>
		</p>
	{/if}
</details>

<style>
	table.data thead th {
		vertical-align: middle;
	}
	.name {
		width: 12%;
	}
	.prompt {
		font: 13.5px/1.4 var(--serif);
		white-space: pre-line;
	}
	.tag {
		width: 20%;
	}
	.link + .link {
		margin-left: 6px;
	}
	p {
		margin-top: 8px;
	}
</style>
