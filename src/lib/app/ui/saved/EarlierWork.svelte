<!-- Lists the work that other work took the place of, so that replacing needs no question. -->
<script lang="ts" generics="Work">
	import type { Snippet } from 'svelte';
	import { clip } from '$lib/format/numbers';
	import Confirm from '../widgets/Confirm.svelte';

	interface Props {
		/** The latest first. */
		works: Work[];
		describe: (work: Work) => { title: string; detail: string };
		onresume: (work: Work) => void;
		ondelete: (work: Work) => void;
		/** More buttons. */
		actions?: Snippet<[Work]>;
	}

	const { works, describe, onresume, ondelete, actions }: Props = $props();
</script>

<ul class="small">
	{#each works as work, i (i)}
		{const { title, detail } = $derived(describe(work))}
		<li>
			<span class="about" title={clip(title, 300)}>
				{clip(title, 200)}<span class="soft">{clip(detail, 200)}</span>
			</span>
			<button class="link" onclick={() => onresume(work)}>Bring back</button>
			{@render actions?.(work)}
			<Confirm
				link
				label="Delete"
				action="Delete this earlier work"
				question="This deletes “{clip(title, 90)}”, and cannot be undone."
				onconfirm={() => ondelete(work)}
			/>
		</li>
	{/each}
</ul>

<style>
	ul {
		/* Or a long title would widen the dialog around it. */
		contain: inline-size;
		max-height: 170px;
		margin: 2px -2px 0;
		padding: 2px;
		overflow-y: auto;
	}
	li {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 0 12px;
		padding: 2px 0;
	}
	.about {
		flex: 1 1 260px;
	}
	.about,
	.about span {
		min-width: 0;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.about span {
		display: block;
	}
</style>
