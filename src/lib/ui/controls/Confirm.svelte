<!-- A button for something that cannot be undone. -->
<script lang="ts">
	import Dialog from './Dialog.svelte';

	const { label, question, onconfirm }: { label: string; question: string; onconfirm: () => void } = $props();
	let asking = $state(false);
</script>

<button aria-haspopup="dialog" onclick={() => (asking = true)}>{label}…</button>
{#if asking}
	<Dialog title="{label}?" onclose={() => (asking = false)}>
		<p>{question}</p>
		<form method="dialog" class="row push">
			<button>Cancel</button>
			<button class="primary" onclick={onconfirm}>{label}</button>
		</form>
	</Dialog>
{/if}
