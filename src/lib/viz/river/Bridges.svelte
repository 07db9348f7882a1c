<!-- The names on a river's bridges. With `onbridge` they are buttons, and the arrow keys walk along the route. -->
<script lang="ts">
	import { signed } from '$lib/format/numbers';
	import { ARROWS, type Handlers } from '../frame';
	import Label from '../parts/Label.svelte';
	import { PILL, type Bridge } from './layout';
	import type { RiverChart } from './river';

	interface Props extends Handlers {
		chart: RiverChart;
		bridges: Bridge[];
		unit: number;
		/** The key of the bridge under the pointer or the focus. */
		pointed?: string;
	}

	let { chart, bridges, unit, name, onbridge, onbridgepoint, pointed = $bindable() }: Props = $props();

	const byEdge = $derived(chart.bridges === 'edges');
	let group: SVGGElement;
	let focused = $state<string>();
	const tabStop = $derived((bridges.find(({ key }) => key === focused) ?? bridges[0])?.key);
	const isOff = ({ strands }: Bridge): boolean => strands[0].off === (byEdge ? 'edge' : 'head');

	function nameOf({ strands: [{ head, share, rows }] }: Bridge): string {
		const way = `from ${rows[0].label} to ${rows[1].label}`;
		return byEdge ? `Cut ${head} ${way}, share ${signed(share)}` : `${head}, moves ${signed(share)} ${way}`;
	}

	function point(bridge?: Bridge): void {
		pointed = bridge?.key;
		onbridgepoint?.(bridge?.strands[0].move);
	}

	/** The whole river is about to change, so nothing stays dimmed. */
	function pick({ strands }: Bridge): void {
		point();
		onbridge!(strands[0].move);
	}

	function press(event: KeyboardEvent, index: number): void {
		const [down, across] = ARROWS[event.key] ?? [];
		if (down !== undefined)
			group.querySelectorAll<SVGElement>('[role="button"]')[index + down + across!]?.focus();
		else if (event.key === 'Enter' || event.key === ' ') pick(bridges[index]);
		else return;
		event.preventDefault();
	}
</script>

{#snippet pill(bridge: Bridge)}
	{const off = $derived(isOff(bridge))}
	<rect
		class="pill"
		x={-bridge.width / 2}
		y={-PILL.height / 2}
		width={bridge.width}
		height={PILL.height}
		rx={PILL.height / 2}
		fill={off ? 'var(--down)' : 'var(--panel)'}
		stroke={off ? 'var(--down)' : 'var(--ghost)'}
		stroke-width="0.8"
	/>
	<g text-decoration={off ? 'line-through' : undefined}>
		<Label
			text={bridge.strands[0].head}
			x={0}
			y={0}
			anchor="middle"
			size={PILL.size}
			colour={off ? 'var(--panel)' : 'var(--ink)'}
			bold
		/>
	</g>
{/snippet}

{#if onbridge}
	<!-- A name is the same control for the keyboard. The largest strands come last, and so lie on top. -->
	<g aria-hidden="true" fill="none" stroke="transparent">
		{#each bridges as bridge (bridge.key)}
			{#each bridge.strands.toReversed() as { key, path, share } (key)}
				<path
					role="presentation"
					d={path}
					stroke-width={Math.max(6, Math.abs(share) * unit)}
					onclick={() => pick(bridge)}
					onpointerenter={() => point(bridge)}
					onpointerleave={() => point()}
				/>
			{/each}
		{/each}
	</g>
{/if}
<g bind:this={group} role={onbridge && 'group'} aria-label={onbridge && name}>
	{#each bridges as bridge, i (bridge.key)}
		{#if onbridge}
			<g
				transform="translate({bridge.x} {bridge.y})"
				role="button"
				aria-label={nameOf(bridge)}
				aria-pressed={isOff(bridge)}
				tabindex={bridge.key === tabStop ? 0 : -1}
				onclick={() => pick(bridge)}
				onkeydown={(event) => press(event, i)}
				onpointerenter={() => point(bridge)}
				onpointerleave={() => point()}
				onfocus={() => {
					focused = bridge.key;
					point(bridge);
				}}
				onblur={() => point()}
			>
				<rect
					x={-bridge.width / 2}
					y={-PILL.reach / 2}
					width={bridge.width}
					height={PILL.reach}
					fill="transparent"
				/>
				{@render pill(bridge)}
			</g>
		{:else}
			<g transform="translate({bridge.x} {bridge.y})">
				<title>{nameOf(bridge)}</title>{@render pill(bridge)}
			</g>
		{/if}
	{/each}
</g>

<style>
	[role='button'],
	path {
		outline: none;
		cursor: pointer;
	}
	[role='button']:hover .pill {
		stroke: var(--ink);
		stroke-width: 1.5;
	}
	[role='button']:focus-visible .pill {
		stroke: var(--first);
		stroke-width: 3;
	}
</style>
