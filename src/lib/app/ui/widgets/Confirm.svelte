<!-- The one way to ask before a loss. What can be undone, or is kept among the earlier work, needs no question. -->
<script lang="ts">
	import Dialog from './Dialog.svelte';

	interface Props {
		label: string;
		/** What it acts on, where the page has such a button for each of several things. */
		subject?: string;
		/** The dialog's title and button, if the label does not say enough there. */
		action?: string;
		/** What would be lost, and what stays. */
		question: string;
		/** Whether the button looks like a link, as in a sentence. */
		link?: boolean;
		onconfirm: () => void;
	}

	const {
		label,
		subject,
		action = subject ? `${label} ${subject}` : label,
		question,
		link,
		onconfirm
	}: Props = $props();
	let asking = $state(false);

	function confirm({ currentTarget }: { currentTarget: HTMLElement }): void {
		// First, since the action may remove this button with what it deletes.
		currentTarget.closest('dialog')!.close();
		onconfirm();
	}
</script>

<button
	class={{ link }}
	aria-label={subject && `${label} ${subject}…`}
	aria-haspopup="dialog"
	onclick={() => (asking = true)}
>
	{label}…
</button>
{#if asking}
	<Dialog title="{action}?" onclose={() => (asking = false)}>
		<p style:white-space="pre-line">{question}</p>
		<form method="dialog" class="row push">
			<button>Cancel</button>
			<button type="button" class="primary" onclick={confirm}>{action}</button>
		</form>
	</Dialog>
{/if}
