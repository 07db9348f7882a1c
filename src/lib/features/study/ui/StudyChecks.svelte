<!-- The checks that the user adds to the price, from the study's cases, the playground or the gallery. -->
<script lang="ts">
	import { checkOf, checkOfDraft } from '$lib/app/session/price';
	import OwnChecks from '$lib/app/ui/price/OwnChecks.svelte';
	import { counted } from '$lib/format/numbers';
	import type { Design } from '../analysis/design';
	import type { Study } from './study.svelte';

	const { study, design }: { study: Study; design: Design } = $props();
	const { checks, chat, model } = $derived(design.experiment);
	let open = $state(false);

	/** More would make the menu slow, and too long to read. */
	const MOST_OFFERED = 200;
	// Not the test half, which a check would let the search see.
	const cases = $derived.by(() => {
		const held = new Set(design.test);
		const rows = design.rows.filter((row) => !held.has(row)).slice(0, MOST_OFFERED);
		return rows.map(({ item, name, answers }) => {
			const prompts = design.sides.map((side) => item.prompts[side]);
			const check = checkOf(prompts, answers, chat);
			return { ...check, label: `${name} (${check.label})` };
		});
	});
</script>

<details bind:open>
	<summary class="small soft">
		Your own checks in the price{checks?.length ? `: ${counted(checks.length, 'case')}` : ''}
	</summary>
	{#if open}
		<OwnChecks
			{checks}
			offers={{ 'This study': cases, 'The playground': [checkOfDraft(study.session.draft)] }}
			{model}
			onchange={(checks) => study.edit({ checks })}
		/>
	{/if}
</details>
