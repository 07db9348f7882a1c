<script lang="ts">
	import type { Snippet } from 'svelte';

	const { kind, children }: { kind: 'warning' | 'error'; children: Snippet } = $props();
</script>

<p class="small {kind}" role={kind === 'error' ? 'alert' : 'note'}>{@render children()}</p>

<style>
	p {
		padding: 5px 10px;
		border-radius: 6px;
		overflow-wrap: anywhere;
	}
	.warning {
		background: var(--warn-back);
		color: var(--warn);
	}
	.error {
		background: var(--error-back);
		color: var(--error);
	}
</style>
