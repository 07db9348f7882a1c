<!-- The top of every view but the list: the way back, the title, and whether the numbers below are this browser's own. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import type { Snippet } from 'svelte';
	import { routeOf, type Place } from './address';

	interface Props {
		title: string;
		/** Where the numbers on screen were computed, unless it was here. */
		recorded?: string | false;
		back?: { label: string; place?: Place };
		children?: Snippet;
	}

	const { title, recorded, back = { label: 'All lessons' }, children }: Props = $props();
</script>

<div class="row">
	<a class="soft" href={resolve(routeOf(back.place))}>← {back.label}</a>
	<h2>{title}</h2>
	{#if recorded}<b class="badge" title={recorded}>Recorded</b>{/if}
	<span class="row push tools">{@render children?.()}</span>
</div>

<style>
	div {
		min-height: 28px;
	}
	a {
		text-decoration: none;
	}
	h2 {
		font: 600 18px/1.2 var(--serif);
		overflow-wrap: anywhere;
	}
	@media print {
		a,
		.tools {
			display: none;
		}
	}
</style>
