<!-- Warns when an edit of the text has put another word under an intervention that is tied to a token's number. -->
<script lang="ts">
	import { shortLabel } from '../../experiment/describe';
	import type { Intervention } from '../../experiment/schema';
	import { bare } from '../../viz/format';
	import Notice from '../controls/Notice.svelte';
	import { GROUPS } from '../state/draft';
	import type { Playground } from '../state/playground.svelte';
	import { tokenNumberOf } from './anchor';

	const { playground }: { playground: Playground } = $props();

	/** The token that each intervention first met. Drafts share their interventions, so this holds through undo. */
	const firstMet = new WeakMap<Intervention, string>();
	const moved = $derived(
		playground.draft.interventions.flatMap((item) => {
			const tokens = playground.forText?.prompts[GROUPS.indexOf(item.groups?.[0] ?? GROUPS[0])];
			const now = tokens?.[tokenNumberOf(item) ?? Infinity]?.text;
			if (now === undefined) return [];
			const was = firstMet.get(item) ?? now;
			firstMet.set(item, was);
			return was === now ? [] : [{ item, was, now }];
		})
	);
</script>

{#if moved.length > 0}
	{const { item, was, now } = $derived(moved[0])}
	<Notice kind="warning">
		{shortLabel(item)} was on “{bare(was)}”, and is now on “{bare(now)}”, because it is tied to token
		{tokenNumberOf(item)}. Remove it, or click it and choose other words.
	</Notice>
{/if}
