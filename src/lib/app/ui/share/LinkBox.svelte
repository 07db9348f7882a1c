<!-- A link to copy or to scan. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { qrOf } from './qr';

	interface Props {
		link: string;
		/** Whether the QR code shows without a click. */
		scan?: boolean;
		/** Warnings. */
		children: Snippet;
	}

	const { link, scan, children }: Props = $props();
	let copied = $state('');
	let box = $state<HTMLInputElement>();
	const qr = $derived(qrOf(link));

	async function copy(): Promise<void> {
		try {
			await navigator.clipboard.writeText(link);
			copied = 'Copied.';
		} catch {
			// Plain HTTP, as on a classroom's network, has no clipboard.
			box?.select();
			copied = 'The link is selected: press Ctrl+C or ⌘C to copy it.';
		}
	}
</script>

<div class="link">
	<input bind:this={box} type="text" readonly aria-label="Link" value={link} onfocus={() => box?.select()} />
	<button class="primary" onclick={copy} {@attach (button) => button.focus()}>Copy</button>
</div>
<p class="small" aria-live="polite">{copied}</p>
{@render children()}
{#if qr}
	<details open={scan}>
		<summary>QR code</summary>
		<svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label="QR code of the link">
			<path d={qr.path} shape-rendering="crispEdges" />
		</svg>
	</details>
{/if}

<style>
	p:empty {
		margin-top: -6px;
	}
	.link {
		display: grid;
		grid-template-columns: 1fr auto;
		gap: 6px;
	}
	svg {
		width: min(100%, 340px);
		margin: 6px auto 0;
		background: white;
	}
</style>
