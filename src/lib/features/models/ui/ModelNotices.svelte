<!-- What every page says when the model is not simply loading or running. -->
<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import type { Reason } from '$lib/app/ui/session/caution';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import { describeChange } from '$lib/model/checkpoint/made-with';
	import WantedDialog from './WantedDialog.svelte';

	const { session }: { session: Session } = $props();
	const { engine, models, recovery } = $derived(session.loader);
	const { entry, holding } = $derived(engine);
	const replaced = $derived(models.weights.replacedBy(entry));

	const WHY: Record<Reason, string> = {
		crash:
			'This page stopped the last time that it started this model. If you did not close it, memory may have run out.',
		paused: '',
		asked: '',
		metered: 'Your connection may be metered.',
		phone: 'That is a lot for a phone or tablet: use wifi.'
	};
</script>

<!-- A download that failed goes on by itself when the network is back. -->
<svelte:window
	ononline={() => engine.failure && !engine.crash && !engine.stored && session.loader.restart()}
/>

{#if recovery.note && !engine.failure}
	<div role="status">
		<Notice kind="warning">
			{recovery.note} Your work is kept.
			<button class="link" onclick={() => (recovery.note = undefined)}>Dismiss</button>
		</Notice>
	</div>
{/if}
{#if replaced}
	<Notice kind="warning">
		{entry.title} has changed since you last used it here ({describeChange(replaced, entry)}). Work that you
		saved with it may give other numbers, and the same heads may do other things.
		<button class="link" onclick={() => models.weights.accept(entry)}>Dismiss</button>
	</Notice>
{/if}
{#if engine.failure}
	<Notice kind="error">
		{engine.failure} Your work is kept.
		<button class="link" onclick={() => session.loader.restart()}>Try again</button>
	</Notice>
{:else if engine.asking}
	{const left = $derived(megabytes(totalBytes(entry) - holding.bytes))}
	<section class="row" aria-label="Load the model">
		<p>
			{#if holding.whole}{entry.title} is stored here, but not running.
			{:else}To compute results of your own, this page needs {entry.title}, a download of {left}.{/if}
			{WHY[engine.asking]}
			{#if engine.recording && engine.asking !== 'paused'}<span class="soft">
					The examples work without it.
				</span>{/if}
		</p>
		<button class="primary" onclick={() => models.agree(entry)}>
			{holding.whole ? 'Load it' : `Download ${left}`}
		</button>
	</section>
{/if}
{#if models.wanted}{#key models.wanted}<WantedDialog {models} />{/key}{/if}

<style>
	section {
		padding: 6px 6px 6px 12px;
		border: 1px solid var(--line);
		border-radius: 8px;
		background: var(--panel);
	}
	p {
		flex: 1 1 260px;
		overflow-wrap: anywhere;
	}
</style>
