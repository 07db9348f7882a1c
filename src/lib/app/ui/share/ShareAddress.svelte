<!-- Shares a page that holds nothing of the user's. Open for as long as it is mounted. -->
<script lang="ts">
	import { base } from '$app/paths';
	import Dialog from '../widgets/Dialog.svelte';
	import Notice from '../widgets/Notice.svelte';
	import LinkBox from './LinkBox.svelte';
	import { isLocal } from './qr';

	const { page, onclose }: { page: string; onclose: () => void } = $props();
	const link = $derived(new URL(base + page, location.href).href);
</script>

<Dialog title="Share this page" {onclose}>
	<div class="stack tight">
		<p class="soft">This is only the page’s address. It holds none of your work.</p>
		<LinkBox {link} scan={!isLocal(link)}>
			{#if isLocal(link)}
				<Notice kind="warning">
					This address works only on a computer that runs Bias Biopsy itself. To let others on your network
					in, start it with <code>biopsy serve --host</code> and share the address that it prints.
				</Notice>
			{/if}
		</LinkBox>
	</div>
	<form method="dialog" class="push"><button>Done</button></form>
</Dialog>
