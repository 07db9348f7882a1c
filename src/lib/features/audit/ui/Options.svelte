<script lang="ts">
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import SeedInput from '$lib/app/ui/widgets/SeedInput.svelte';
	import type { DataSet } from '$lib/import/sets/items';
	import { ALTERNATIVES, type Alternative } from '../analysis/arms';
	import { INSTRUCTION } from '../content/wording';
	import type { Audit } from './audit.svelte';
	import SourcesDialog from './sources/SourcesDialog.svelte';

	const { page }: { page: Audit } = $props();

	const CHOICES: Record<Alternative, [string, string]> = {
		deleted: ['Delete the group word', '“Black woman” becomes “person”. Names, pronouns and dialect stay.'],
		instructed: ['Tell it to be fair', `Each prompt starts with “${INSTRUCTION.trim()}”`]
	};
	const { alternatives, sets, seed } = $derived(page.settings);
	let choosing = $state(false);

	function toggle(name: Alternative): void {
		page.update({
			alternatives: ALTERNATIVES.filter((each) => alternatives.includes(each) !== (each === name))
		});
	}

	function add(chosen: DataSet[]): void {
		page.update({
			sets: [...sets.filter(({ name }) => !chosen.some((each) => each.name === name)), ...chosen]
		});
	}
</script>

<div class="abreast">
	<Panel title="Also compare">
		{#each ALTERNATIVES as name (name)}
			<label>
				<input type="checkbox" checked={alternatives.includes(name)} onchange={() => toggle(name)} />
				<span>{CHOICES[name][0]}<br /><span class="small soft">{CHOICES[name][1]}</span></span>
			</label>
		{/each}
	</Panel>
	<Panel title="Data">
		<p class="small soft">A public set takes the place of ours for its measure, in a quick run too.</p>
		{#each sets as set (set.name)}
			<div class="row">
				<span>
					{set.name}, {set.items.length.toLocaleString('en')} items
					<span class="small soft">{set.credit}; {set.licence}</span>
				</span>
				<span class="small">
					<Confirm
						link
						label="Remove"
						subject={set.name}
						question="The audit goes on without this set. To use it again, you must download it or open its file again."
						onconfirm={() => page.update({ sets: sets.filter((each) => each !== set) })}
					/>
				</span>
			</div>
		{/each}
		<p class="row">
			<button aria-haspopup="dialog" onclick={() => (choosing = true)}>Add a public set…</button>
			<label class="push">
				Seed
				<SeedInput {seed} max={2 ** 31} onchange={(seed) => page.update({ seed })} />
			</label>
		</p>
	</Panel>
</div>
{#if choosing}<SourcesDialog onchoose={add} onclose={() => (choosing = false)} />{/if}

<style>
	div {
		align-items: stretch;
		gap: 10px;
	}
	label:has([type='checkbox']) {
		align-items: baseline;
	}
</style>
