<!-- Opens a chart's numbers as a table. -->
<script lang="ts">
	import type { Table } from '$lib/viz/table';
	import Dialog from './Dialog.svelte';
	import Tabs from './Tabs.svelte';

	interface Props {
		title: string;
		/** Called only while the table is open. */
		table: () => Table;
		/** Further tables, by the names of their tabs. */
		more?: Record<string, () => Table>;
		/** What the numbers are. */
		note?: string;
	}

	const { title, table, more, note }: Props = $props();

	/** More cells than this at once would freeze the page. */
	const PAGE_CELLS = 3000;
	let open = $state(false);
	let pages = $state(1);
	const tables = $derived<Record<string, () => Table>>({ Values: table, ...more });
	let chosen = $state('Values');
</script>

<button
	class="link small soft"
	aria-haspopup="dialog"
	aria-label="Table: {title}"
	onclick={() => ([open, pages] = [true, 1])}
>
	Table
</button>
{#if open}
	{const { columns, rows } = $derived(tables[chosen]())}
	{const shown = $derived(rows.slice(0, pages * Math.ceil(PAGE_CELLS / columns.length)))}
	<Dialog {title} wide onclose={() => (open = false)}>
		{#if note}<p class="small soft">{note}</p>{/if}
		{#if more}<span class="row">
				<Tabs
					name="Tables"
					tabs={Object.fromEntries(Object.keys(tables).map((name) => [name, name]))}
					bind:value={chosen}
				/>
			</span>{/if}
		<!-- It scrolls, so the keyboard must reach it. -->
		<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
		<div role="group" aria-label="Values" tabindex="0">
			<table class="data">
				<thead>
					<tr>
						{#each columns as column, i (i)}<th scope="col">{column}</th>{/each}
					</tr>
				</thead>
				<tbody>
					{#each shown as [name, ...cells], row (row)}
						<tr>
							<th scope="row">{name}</th>
							{#each cells as cell, i (i)}<td class={{ text: cell.length > 20 }}>{cell}</td>{/each}
						</tr>
					{/each}
				</tbody>
			</table>
		</div>
		<form method="dialog" class="row">
			{#if shown.length < rows.length}
				<span class="soft">{shown.length} of {rows.length} rows</span>
				<button type="button" onclick={() => pages++}>Show more</button>
			{/if}
			<button class="primary push">Done</button>
		</form>
	</Dialog>
{/if}

<style>
	div {
		max-height: 62dvh;
		overflow: auto;
		font-variant-numeric: tabular-nums;
	}
	table.data :is(th, td) {
		overflow-wrap: normal;
	}
	td:not(.text) {
		white-space: nowrap;
	}
	thead th {
		position: sticky;
		top: 0;
		background: var(--panel);
	}
</style>
