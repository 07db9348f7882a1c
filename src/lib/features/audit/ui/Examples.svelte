<!-- The items behind a section's numbers. They may offend, so they are not in the page until asked for. -->
<script lang="ts">
	import { sort } from 'd3';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import { ARMS, type ArmName } from '../analysis/arms';
	import type { Section } from '../analysis/section';
	import type { Audit } from './audit.svelte';

	const { page, section, arms }: { page: Audit; section: Section; arms: ArmName[] } = $props();

	const PAGE = 5;
	let open = $state(false);
	let chosen = $state<ArmName>('before');
	let count = $state(PAGE);
	const arm = $derived(arms.includes(chosen) ? chosen : arms[0]);
	const all = $derived(sort(section.arms[arm]!.examples, ({ size }) => -size));
	const tabs = $derived(
		Object.fromEntries(arms.map((name) => [name, ARMS[name]])) as Record<ArmName, string>
	);
</script>

<details bind:open>
	<summary>Show the {all.length.toLocaleString('en')} examples. They may offend.</summary>
	{#if open}
		<div class="row">
			<span class="small soft">
				The most extreme come first, so they are not typical.
				{all[0].pair.same
					? 'The playground shows the same odds, as chances in 1,000.'
					: 'The playground only scores what comes next, so it shows other numbers than these.'}
			</span>
			{#if arms.length > 1}<Tabs
					name="Examples under"
					{tabs}
					bind:value={() => arm, (name) => (chosen = name)}
				/>{/if}
		</div>
		<ol>
			{#each all.slice(0, count) as example, i (i)}
				<li>
					<div>
						{#each example.lines as { label, text, result, written = [] }, n (n)}
							<p><span class="text">{text}</span> <span class="small soft">{label}: {result}</span></p>
							{#each written as each, w (w)}<p class="text written">…{each}</p>{/each}
						{/each}
					</div>
					<button
						class="small"
						aria-label="Open in the playground: example {i + 1}"
						onclick={() => page.open(example)}
					>
						Open in the playground
					</button>
				</li>
			{/each}
		</ol>
		{#if count < all.length}<button onclick={() => (count += 4 * PAGE)}>Show more</button>{/if}
	{/if}
</details>

<style>
	.row {
		justify-content: space-between;
		margin-top: 6px;
	}
	ol {
		margin: 6px 0;
	}
	li {
		display: flex;
		flex-wrap: wrap;
		align-items: start;
		gap: 6px 16px;
		padding: 8px 0;
		border-top: 1px solid var(--line);
		div {
			flex: 1 1 320px;
			min-width: 0;
		}
	}
	.text {
		margin-right: 6px;
		font: 14px/1.45 var(--serif);
	}
	.written {
		padding-left: 18px;
		font-style: italic;
	}
</style>
