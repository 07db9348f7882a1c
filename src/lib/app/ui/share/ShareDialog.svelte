<!--
	Shares any document as a link (made only on request), a QR code or a file. Open for as long as it is mounted:
	<ShareDialog title="Share this lesson" page="/lessons" filename="lesson.json"
		document={() => stamp(LESSON, lesson)} onclose={() => (sharing = false)} />
	The page named reads the link with IncomingLink (incoming.svelte.ts), and the file with OpenFile.svelte.
-->
<script lang="ts">
	import { base } from '$app/paths';
	import type { Snippet } from 'svelte';
	import { messageOf } from '$lib/experiment/errors';
	import { packLink } from '$lib/experiment/link';
	import { download } from '../analysis/download';
	import Dialog from '../widgets/Dialog.svelte';
	import Notice from '../widgets/Notice.svelte';
	import LinkBox from './LinkBox.svelte';
	import { isLocal } from './qr';

	interface Props {
		title: string;
		/** What is shared, where the title does not say enough. */
		about?: string;
		/** The path below the site that the link opens, such as `/study`. */
		page: string;
		filename: string;
		document: () => unknown;
		/** What the file holds, if not the same. */
		file?: () => unknown;
		onclose: () => void;
		/** Further buttons beside "Download a file". */
		files?: Snippet;
		/** Further sections. */
		children?: Snippet;
	}

	const {
		title,
		about,
		page,
		filename,
		document,
		file = document,
		onclose,
		files,
		children
	}: Props = $props();

	/** Some mail and chat programs cut what is longer. */
	const SAFE_CHARACTERS = 2000;
	let link = $state<string>();
	let error = $state<string>();

	function make(): void {
		try {
			link = new URL(base + page, location.href).href + packLink(document());
		} catch (thrown) {
			error = messageOf(thrown);
		}
	}

	function save(): void {
		try {
			download(filename, JSON.stringify(file(), null, '\t'));
		} catch (thrown) {
			error = messageOf(thrown);
		}
	}
</script>

<Dialog {title} {onclose}>
	{#if about}<p>{about}</p>{/if}
	<div class="parts">
		<section>
			<h3>As a link</h3>
			<p class="soft">
				The link itself holds all of your text. Nothing is uploaded, but anyone who gets it can read it, and
				it cannot be taken back. <b>Leave out anything about a real patient.</b>
			</p>
			{#if link}
				<LinkBox {link}>
					{#if isLocal(link)}
						<Notice kind="warning">
							This address works only on a computer that runs Bias Biopsy itself. For anyone else, send the
							file.
						</Notice>
					{:else if link.length > SAFE_CHARACTERS}
						<Notice kind="warning">
							Some mail and chat programs cut a link this long. The file is safer.
						</Notice>
					{/if}
				</LinkBox>
			{:else if error}
				<Notice kind="error">{error}</Notice>
			{:else}
				<div><button class="primary" onclick={make}>Make a link</button></div>
			{/if}
		</section>
		<section>
			<h3>As a file</h3>
			<div class="row">
				<button onclick={save}>Download a file</button>
				{@render files?.()}
			</div>
		</section>
		{@render children?.()}
	</div>
	<form method="dialog" class="push"><button>Done</button></form>
</Dialog>

<style>
	/* Global, for the caller's sections too. */
	.parts :global(section) {
		display: grid;
		gap: 6px;
		padding: 12px 0;
		border-top: 1px solid var(--line);
	}
	.parts :global(h3) {
		font-size: 13px;
		font-weight: 600;
	}
	form {
		margin-top: -16px;
	}
	b {
		color: var(--ink);
	}
</style>
