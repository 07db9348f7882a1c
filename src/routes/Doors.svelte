<!-- Three doors, and the pages behind the one that is open. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { DOORS } from './pages';

	const { route }: { route: string } = $props();
	const open = $derived(DOORS.find(({ links }) => links.some(([path]) => path === route)));
</script>

<!-- The focus stays on a door, so that Tab goes on to its pages. -->
<nav aria-label="Pages" data-sveltekit-keepfocus>
	<div class="doors">
		{#each DOORS as door (door.name)}
			<a href={resolve(door.links[0][0])} aria-current={door === open ? 'true' : undefined}>{door.name}</a>
		{/each}
	</div>
	{#if open}
		<div class="pages" role="group" aria-label={open.name}>
			{#each open.links as [path, title] (path)}
				<a href={resolve(path)} aria-current={path === route ? 'page' : undefined}>{title}</a>
			{/each}
		</div>
	{/if}
</nav>

<style>
	nav {
		display: contents;
	}
	div {
		display: flex;
		white-space: nowrap;
	}
	a {
		display: grid;
		place-items: center;
		min-height: 26px;
		padding: 0 10px;
		border-radius: 8px;
		color: var(--soft);
		text-decoration: none;
		&:hover,
		&[aria-current] {
			color: var(--ink);
		}
	}
	.doors {
		grid-area: doors;
		border-radius: 8px;
		background: color-mix(in srgb, var(--line) 50%, transparent);
		a {
			color: var(--ink);
			font-weight: 600;
		}
		a:hover {
			background: var(--line);
		}
		a[aria-current] {
			background: var(--ink);
			color: var(--panel);
		}
	}
	.pages {
		grid-area: pages;
		a {
			padding: 0 8px;
			font-weight: 500;
		}
		[aria-current] {
			text-decoration: underline 2px;
			text-underline-offset: 7px;
		}
	}
	@media (pointer: coarse), (max-width: 640px) {
		a {
			min-height: 44px;
		}
	}
	@media (max-width: 640px) {
		.doors {
			justify-self: end;
			a {
				padding: 0 clamp(4px, 10vw - 27px, 14px);
			}
		}
		.pages {
			border-bottom: 1px solid var(--line);
			a {
				flex: auto;
			}
		}
	}
</style>
