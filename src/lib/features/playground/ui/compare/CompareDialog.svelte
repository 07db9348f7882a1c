<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import type { Shelf } from '$lib/app/ui/saved/shelf.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import type { ColourScale } from '$lib/viz/colour';
	import { AGREEMENT_CAUTION, agreementSentence, mapAgreement } from '../../compare/agreement';
	import { effectsIn, estimatesIn, mapFigure, mapId, mapName, type KeptMap } from '../../compare/kept-map';

	interface Props {
		shelf: Shelf<KeptMap>;
		present: KeptMap;
		scale: ColourScale;
		onclose: () => void;
	}

	const { shelf, present, scale, onclose }: Props = $props();
	const SIDES = ['First map', 'Second map'];
	const presentId = $derived(mapId(present));
	// After a reload the map on screen starts from estimates again, and must not displace what was measured.
	const kept = $derived(shelf.get(presentId)?.content);
	const isKept = $derived(!!kept && estimatesIn(kept) <= estimatesIn(present));
	const choices = $derived([
		...shelf.all.filter(({ id }) => id !== presentId),
		{ id: presentId, content: isKept ? kept! : present }
	]);

	const chosen = $state<string[]>([]);
	const shown = $derived(
		(choices.length > 1 ? [choices[0], choices.at(-1)!] : choices).map(
			(usual, side) => choices.find(({ id }) => id === chosen[side]) ?? usual
		)
	);
	const [first, second] = $derived(shown.map(({ content }) => content));
	const agreement = $derived(
		second && mapAgreement([first, second].map((map) => ({ ...map.subject, effects: effectsIn(map) })))
	);
</script>

<Dialog title="Compare two maps of heads" wide {onclose}>
	<p role="status">
		{#if !second}
			{kept ? 'This map is kept. Now' : 'Keep this map,'} change the case, the answers or the model, and open Compare…
			again to see both.
		{:else}
			{agreementSentence(agreement)}
		{/if}
		{#if agreement}
			<span class="soft">
				{AGREEMENT_CAUTION}
				{#if estimatesIn(first) + estimatesIn(second) > 0}These numbers rest on estimates: press Measure all
					before you keep a map.{/if}
			</span>
		{/if}
	</p>
	<div class="maps">
		{#each shown as { id, content }, side (side)}
			<div class="stack tight">
				{#if choices.length > 2}
					<select
						aria-label={SIDES[side]}
						value={id}
						onchange={(event) => (chosen[side] = event.currentTarget.value)}
					>
						{#each choices as each (each.id)}<option value={each.id}>{mapName(each.content)}</option>{/each}
					</select>
				{/if}
				<div class="row small soft">
					<span class="badge">
						{id === presentId ? 'Current' : 'Kept'}{content.recorded ? ', recorded' : ''}
					</span>
					{#if shelf.get(id)}<button class="link" onclick={() => shelf.remove(id)}>
							Forget this map
						</button>{/if}
				</div>
				<FigureView figure={mapFigure(content, scale, agreement?.shared ?? [])} />
				<div class="prompts small soft">
					{#each content.subject.prompts as prompt, group (group)}
						<p><b>{content.subject.labels[group]}:</b> {prompt}</p>
					{/each}
				</div>
			</div>
		{/each}
	</div>
	<div class="row">
		<button
			class={{ primary: !kept && !second }}
			disabled={isKept}
			onclick={() => shelf.save(present, presentId)}
		>
			Keep the current map
		</button>
		<form method="dialog" class="push"><button class={{ primary: kept || second }}>Done</button></form>
	</div>
</Dialog>

<style>
	.maps {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
		align-items: start;
		gap: 14px 24px;
	}
	.maps > div {
		min-width: 0;
	}
	select {
		width: 100%;
		text-overflow: ellipsis;
	}
	.prompts {
		white-space: pre-line;
	}
</style>
