<!-- A short switcher. The rest is on the Models page. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { megabytes } from '$lib/app/session/download-wording';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import BackendField from './BackendField.svelte';
	import { byKind } from './kinds';

	const { session, onclose }: { session: Session; onclose: () => void } = $props();
	const { engine, models } = $derived(session);
	/** Undo can lead to a model that has left the list. */
	const entries = $derived(
		models.entries.includes(engine.entry) ? models.entries : [...models.entries, engine.entry]
	);
</script>

<Dialog title="Choose a model" {onclose}>
	<label>
		Model
		<select value={session.draft.model} onchange={(event) => session.chooseModel(event.currentTarget.value)}>
			{#each byKind(entries) as kind (kind.label)}
				<optgroup label={kind.label}>
					{#each kind.entries as entry (entry.id)}
						<option value={entry.id}>{entry.title} ({megabytes(totalBytes(entry))})</option>
					{/each}
				</optgroup>
			{/each}
		</select>
	</label>
	<p class="small soft">
		{engine.entry.about} Another model has other heads, so your changes are kept aside until you switch back.
	</p>
	{#if session.encoder}
		<p class="small soft">
			This model reads the whole vignette at once and fills in one blank, so each answer must be one common
			word.
		</p>
	{/if}
	<BackendField {session} />
	<form method="dialog" class="row">
		<a href={resolve('/models')} onclick={onclose}>Compare, add or delete models</a>
		{#if engine.loading}<button class="push" onclick={() => session.loader.stop()}>
				Pause loading
			</button>{/if}
		<button class={['primary', { push: !engine.loading }]}>Done</button>
	</form>
</Dialog>
