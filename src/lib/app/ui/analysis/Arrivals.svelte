<!-- Above an analysis: opens its links, and lists the work that they took the place of. -->
<script lang="ts" generics="State, Input, Result, Step extends string">
	import { quote } from '$lib/experiment/errors';
	import { getAutosave } from '../saved/autosave.svelte';
	import EarlierWork from '../saved/EarlierWork.svelte';
	import { IncomingLink } from '../share/incoming.svelte';
	import Notice from '../widgets/Notice.svelte';
	import type { AnalysisHost } from './host.svelte';

	const { page }: { page: AnalysisHost<State, Input, Result, Step> } = $props();
	const { arrivals, analysis } = $derived(page);
	const { latest, displaced } = $derived(arrivals);
	const autosave = getAutosave();
	const link = new IncomingLink((input) => arrivals.open(input, autosave));
	const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#if link.error}<Notice kind="error">{link.error} Your own work is unchanged.</Notice>{/if}
{#if latest}
	<section class="row small arrival" aria-label="Shared settings">
		<p aria-live="polite">
			You opened shared settings, which hold no results.
			{#if latest.displaced || latest.playground?.displaced}
				Your own work is kept.
				<button class="link" onclick={() => arrivals.goBack(autosave)}>Go back to mine</button>
			{/if}
		</p>
		<button class="link soft push" onclick={() => (arrivals.latest = undefined)}>Dismiss</button>
	</section>
	{#if latest.playground?.missing}
		<Notice kind="warning">
			They were made with {quote(latest.playground.missing)}. You see them on {page.model.entry.title}, so the
			numbers are not their maker’s.
		</Notice>
	{/if}
{:else if displaced.length > 0}
	<details class="small">
		<summary>Your work from before a link ({displaced.length})</summary>
		<EarlierWork
			works={displaced}
			describe={({ content, time }) => ({
				title: analysis.sharing!.describe(content),
				detail: when.format(time)
			})}
			onresume={(work) => arrivals.bringBack(work)}
			ondelete={({ id }) => page.storage.remove(id)}
		/>
	</details>
{/if}
