<!-- Open for as long as it is mounted. -->
<script lang="ts">
	import type { Snippet } from 'svelte';

	const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<dialog aria-label={title} closedby="any" {onclose} {@attach (dialog) => dialog.showModal()}>
	<h2>{title}</h2>
	{@render children()}
</dialog>

<style>
	dialog {
		display: grid;
		gap: 12px;
		width: min(500px, 94vw);
		padding: 18px 20px;
		border: 1px solid var(--line);
		border-radius: 12px;
		background: var(--panel);
		color: inherit;
		box-shadow: var(--shadow);
		overflow-wrap: anywhere;
	}
	dialog::backdrop {
		background: #0003;
	}
	h2 {
		font-size: 15px;
	}
</style>
