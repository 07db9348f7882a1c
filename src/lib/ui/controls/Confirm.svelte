<!-- A button for something that cannot be undone. -->
<script lang="ts">
	import Dialog from './Dialog.svelte';

	interface Props {
		label: string;
		/** What would be lost, and what stays. */
		question: string;
		/** Whether the button looks like a link, as in a sentence. */
		link?: boolean;
		onconfirm: () => void;
	}

	const { label, question, link, onconfirm }: Props = $props();
	let asking = $state(false);
</script>

<button class={{ link }} aria-haspopup="dialog" onclick={() => (asking = true)}>{label}…</button>
{#if asking}
	<Dialog title="{label}?" onclose={() => (asking = false)}>
		<p>{question}</p>
		<form method="dialog" class="row push">
			<button>Cancel</button>
			<button class="primary" onclick={onconfirm}>{label}</button>
		</form>
	</Dialog>
{/if}
