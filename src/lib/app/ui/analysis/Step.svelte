<!-- One step of a guided analysis. Until it can be taken, it only says what it will do. -->
<script lang="ts">
	import type { Snippet } from 'svelte';

	interface Props {
		/** Absent on a page whose parts have no order. */
		number?: number;
		title: string;
		/** What the step is for, in plain words. */
		purpose: string;
		waiting?: boolean;
		done?: boolean;
		/** At the right of the title. */
		tools?: Snippet;
		children: Snippet;
	}

	const { number, title, purpose, waiting, done, tools, children }: Props = $props();
</script>

<section aria-label={title} class={['card stack', { waiting }]}>
	<header>
		{#if number}<span class={['mark', { done }]} aria-hidden="true">{done ? '✓' : number}</span>{/if}
		<div style:grid-column={number ? undefined : 'span 2'}>
			<h2>{title}</h2>
			<p class="soft">{purpose}</p>
		</div>
		{#if !waiting && tools}<div class="row">{@render tools()}</div>{/if}
	</header>
	{#if !waiting}{@render children()}{/if}
</section>

<style>
	section {
		gap: 12px;
	}
	.waiting {
		padding-block: 2px;
		border-color: transparent;
		background: none;
		/* A line each, so that only a step that can be taken is a card, and the rest fit on the screen. */
		h2,
		p {
			display: inline;
		}
		h2 {
			margin-right: 8px;
			font-size: 14px;
		}
	}
	header {
		display: grid;
		grid-template-columns: auto 1fr auto;
		align-items: start;
		gap: 6px 12px;
	}
	.mark {
		width: 24px;
		border-radius: 12px;
		background: var(--line);
		font-weight: 600;
		line-height: 24px;
		text-align: center;
	}
	.done {
		background: var(--ink);
		color: var(--panel);
	}
	h2 {
		font-size: 15px;
		font-weight: 650;
		line-height: 24px;
	}
	@media (max-width: 640px) {
		header {
			grid-template-columns: auto 1fr;
		}
		.row {
			grid-column: 2;
		}
	}
</style>
