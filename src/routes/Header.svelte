<script lang="ts">
	import OfflineStatus from '$lib/app/ui/offline/OfflineStatus.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { ModelButton } from '$lib/features/models/ui';
	import Doors from './Doors.svelte';
	import ShareButton from './ShareButton.svelte';

	const { session, route }: { session: Session; route: string } = $props();
	const { engine } = $derived(session);
</script>

<header>
	<h1>Bias Biopsy</h1>
	<Doors {route} />
	<div class="status">
		<OfflineStatus {engine} />
		{#if route === '/' && session.recorded}
			<b
				class="badge"
				title="Computed earlier by the same engine. Your browser takes over when the model has loaded."
			>
				Recorded
			</b>
		{/if}
		<ModelButton {session} />
		<ShareButton {route} />
	</div>
</header>

<style>
	header {
		display: grid;
		grid-template: 'name doors pages status' / auto auto auto minmax(0, 1fr);
		align-items: center;
		gap: 0 12px;
		min-height: 30px;
	}
	h1 {
		font: 650 20px/1 var(--serif);
		white-space: nowrap;
	}
	.status {
		display: flex;
		grid-area: status;
		align-items: center;
		justify-content: flex-end;
		gap: 8px;
		white-space: nowrap;
	}
	@media (max-width: 1180px) {
		header {
			grid-template: 'name status status' 'doors pages pages' / auto auto minmax(0, 1fr);
			row-gap: 4px;
		}
	}
	@media (max-width: 640px) {
		header {
			grid-template: 'name doors' 'pages pages' 'status status' / auto minmax(0, 1fr);
			gap: 0 6px;
		}
		h1 {
			font-size: 17px;
		}
		.status {
			flex-wrap: wrap;
			gap: 0 2px;
			margin-bottom: -8px;
			/* As tall as a finger, and quiet, so that they do not outweigh the doors. */
			> :global(button) {
				height: 44px;
				border-color: transparent;
				background: none;
			}
			> :global(label) {
				flex-basis: 100%;
				order: 1;
				margin-bottom: 8px;
			}
			.badge {
				margin-right: auto;
			}
		}
	}
</style>
