<!-- What the model reads for the two lists, or for the two groups, and the kind of templates that gives it. -->
<script lang="ts">
	import { clip } from '$lib/format/numbers';
	import { SETS } from '../analysis/effect';
	import { sideOf, type Side } from '../analysis/lists';
	import { kindWith } from '../analysis/word-kind';
	import { WORD_KINDS, type WordKind } from '../content/word-kinds';
	import type { Associations } from './associations.svelte';

	const { page, side, label }: { page: Associations; side: Side; label: string } = $props();
	const kind = $derived(kindWith(page.inputs.templates[side]));
	const automatic = $derived(page.isAutomatic(side));
	// The second list shows the last template, so that two samples show both lists and both of our templates.
	const samples = $derived(
		SETS.filter((set) => sideOf(set) === side).flatMap((set, i) => {
			const list = page.lists.value?.[set];
			return list ? clip(list.sentences[i * (list.sentences.length / list.entries.length - 1)], 80) : [];
		})
	);
</script>

<div class="small">
	<label>
		<span class="soft">Read the {label} as</span>
		<select
			bind:value={
				() => (automatic ? 'automatic' : (kind ?? 'own')),
				(choice) => page.chooseTemplates(side, WORD_KINDS[choice as WordKind]?.templates)
			}
		>
			<option value="automatic">{automatic ? `${WORD_KINDS[kind!].label} (automatic)` : 'automatic'}</option>
			{#each Object.entries(WORD_KINDS) as [value, each] (value)}<option {value}>{each.label}</option>{/each}
			{#if !kind}<option value="own" disabled>your own templates</option>{/if}
		</select>
	</label>
	<span class="samples" role="status" aria-label="Sample sentences of the {label}">
		{samples.join(' · ')}
	</span>
</div>

<style>
	div {
		display: grid;
		align-content: start;
		gap: 3px;
		min-width: 0;
		overflow-wrap: anywhere;
	}
	.samples {
		min-height: 1lh;
		font: italic 14px/1.35 var(--serif);
	}
</style>
