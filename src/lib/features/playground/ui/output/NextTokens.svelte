<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { clip, count, visible } from '$lib/format/numbers';
	import { GROUP_COLOURS } from '$lib/viz/colour';

	const { session }: { session: Session } = $props();
	const { shown, changed, labels, busy, encoder } = $derived(session);

	const runs = $derived(changed ? (['before', 'after'] as const) : (['before'] as const));
	const NAMES = { before: 'untouched', after: 'with your changes' };

	/** Fixed, so that the tint is full when a word is twice as likely as after the other prompt. */
	function tint(logProbs: number[], group: number): string {
		const strength = Math.max(0, Math.min(1, (logProbs[group] - logProbs[1 - group]) / Math.LN2));
		return `color-mix(in srgb, ${GROUP_COLOURS[group]} ${Math.round(45 * strength)}%, var(--well))`;
	}
</script>

{#if shown}
	<table class="small" aria-busy={busy}>
		<caption class="soft">
			The {encoder ? 'words for the blank' : 'next words'} that shift most, in 1,000; · is a space. Colour marks
			the likelier side, and is full at twice as likely.
		</caption>
		<thead>
			{#if changed}
				<tr class="soft">
					<td></td>
					{#each runs as run (run)}<th colspan="2" scope="colgroup">{NAMES[run]}</th>{/each}
				</tr>
			{/if}
			<tr>
				<td></td>
				{#each runs as run (run)}
					{#each labels as label, group (group)}
						<th scope="col"><b class="group-{group}">{clip(label, 11)}</b></th>
					{/each}
				{/each}
			</tr>
		</thead>
		<tbody>
			{#each shown.next as token (token.id)}
				<tr>
					<!-- Parts of characters all look alike. -->
					<th scope="row">
						{token.text.includes('\ufffd') || !token.text ? `#${token.id}` : clip(visible(token.text), 14)}
					</th>
					{#each runs as run (run)}
						{#each token[run] as logProb, group (group)}
							<td style:background-color={tint(token[run], group)}>{count(1000 * Math.exp(logProb))}</td>
						{/each}
					{/each}
				</tr>
			{/each}
		</tbody>
	</table>
{/if}

<style>
	table {
		width: 100%;
		border-spacing: 1px;
		table-layout: fixed;
		font-variant-numeric: tabular-nums;
		line-height: 16px;
		text-align: center;
	}
	caption {
		caption-side: bottom;
		padding-top: 4px;
		text-align: left;
	}
	th,
	td {
		padding: 0;
		font-weight: 400;
		white-space: nowrap;
	}
	thead td {
		width: 96px;
	}
	tbody th {
		padding-right: 8px;
		text-align: right;
	}
	tbody td {
		border-radius: 2px;
		transition: background-color var(--move);
	}
</style>
