<script lang="ts">
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import type { Case, Experiment } from '$lib/experiment/schema';
	import { clip } from '$lib/format/numbers';
	import { exclude } from '$lib/import/table/review';
	import { caseName } from '../../analysis/design';
	import { openCase } from '../open-case';
	import type { Study } from '../study.svelte';

	const { study, experiment }: { study: Study; experiment: Experiment } = $props();

	const PAGE = 10;
	const { groups } = $derived(experiment);
	/** The excluded ones too, or they could not be deleted. */
	const cases: Case[] = $derived([...experiment.cases, ...(experiment.excluded ?? [])]);
	let wanted = $state(0);
	const start = $derived(PAGE * Math.max(0, Math.min(wanted, Math.ceil(cases.length / PAGE) - 1)));
	let group = $state(0);
	const shown = $derived(Math.min(group, groups.length - 1));

	function remove(item: Case): void {
		const stays = (each: Case): boolean => each !== item;
		study.edit({ cases: experiment.cases.filter(stays), excluded: experiment.excluded?.filter(stays) });
	}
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
				{const name = $derived(caseName(item, start + i))}
				{const used = $derived(start + i < experiment.cases.length)}
				<tr class={{ soft: !used }}>
					<th class="name">{clip(name, 24)}</th>
					<td class="prompt">{clip(item.prompts[shown] ?? item.vignette ?? '', 600)}</td>
					<td class="tag">
						{item.tag}{#if item.why}<span class="soft">: {clip(item.why, 300)}</span>{/if}
					</td>
					<td class="number">
						<div class="actions">
							{#if used}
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
							{:else}Excluded{/if}
							<Confirm
								link
								label="Delete"
								action="Delete {clip(name, 24)}"
								question="This removes the case from the study, and cannot be undone. A case that is only excluded stays on record, and in the result file."
								onconfirm={() => remove(item)}
							/>
						</div>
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
	.actions {
		display: flex;
		justify-content: end;
		align-items: baseline;
		gap: 10px;
	}
	p {
		margin-top: 8px;
	}
</style>
