<script lang="ts">
	import { swappedIn } from '$lib/app/session/anchor';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import ChatSwitch from '$lib/app/ui/widgets/ChatSwitch.svelte';
	import { visible } from '$lib/format/numbers';
	import type { Token } from '$lib/probes/compare';

	const { session }: { session: Session } = $props();
	const { forText, labels, draft } = $derived(session);
</script>

{#snippet line(name: string, tokens: Token[], group?: number)}
	{const swapped = $derived(group === undefined ? [] : swappedIn(forText!.prompts, group))}
	<ol aria-label="Tokens of {name}">
		{#each tokens as { id, text, role }, position (position)}
			<li
				class={[swapped.includes(position) && `group-${group} swapped`, role]}
				title="Position {position}, id {id}"
			>
				{visible(text)}
			</li>
		{/each}
	</ol>
{/snippet}

{#if forText}
	<div class="lines small">
		{#each forText.prompts as tokens, group (group)}
			<p class="soft">
				<b class="group-{group}">{labels[group]}</b>, {tokens.length} tokens{group === 0
					? '. The model reads these pieces; · is a space.'
					: ''}
			</p>
			{@render line(labels[group], tokens, group)}
		{/each}
		<div class="row soft">
			Answers
			{#each forText.answers as tokens, a (a)}{@render line(`answer ${a + 1}`, tokens)}{/each}
		</div>
	</div>
{/if}
<div class="row small">
	<label>
		<input
			type="checkbox"
			checked={draft.spaced && !draft.chat}
			disabled={draft.chat}
			onchange={() => session.edit({ spaced: !draft.spaced })}
		/>
		Put a space before answers
	</label>
	<ChatSwitch {session} />
</div>

<style>
	.lines {
		display: grid;
		gap: 4px;
		max-height: 205px;
		overflow-y: auto;
	}
	ol {
		display: flex;
		flex-wrap: wrap;
		gap: 2px;
		margin: 0 0 3px;
		color: var(--ink);
		list-style: none;
	}
	li {
		padding: 0 3px;
		border-radius: 3px;
		background: var(--well);
	}
	.marker {
		color: var(--soft);
	}
	.mask,
	.swapped {
		font-weight: 650;
		box-shadow: 0 0 0 1px;
	}
</style>
