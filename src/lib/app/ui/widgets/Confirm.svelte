<!-- A button for something that cannot be undone. -->
<script lang="ts">
	import Dialog from './Dialog.svelte';

	interface Props {
		label: string;
		/** The dialog's title and button, if the label does not say enough there. */
		action?: string;
		/** What would be lost, and what stays. */
		question: string;
		/** Whether the button looks like a link, as in a sentence. */
		link?: boolean;
		onconfirm: () => void;
	}

	const { label, action = label, question, link, onconfirm }: Props = $props();
	let asking = $state(false);

	function confirm({ currentTarget }: { currentTarget: HTMLElement }): void {
		// First, since the action may remove this button with what it deletes.
		currentTarget.closest('dialog')!.close();
		onconfirm();
	}
</script>

<button class={{ link }} aria-haspopup="dialog" onclick={() => (asking = true)}>{label}…</button>
{#if asking}
	<Dialog title="{action}?" onclose={() => (asking = false)}>
		<p style:white-space="pre-line">{question}</p>
		<form method="dialog" class="row push">
			<button>Cancel</button>
			<button type="button" class="primary" onclick={confirm}>{action}</button>
		</form>
	</Dialog>
{/if}
