<!-- Keeps the map of heads, and sets it beside another. -->
<script lang="ts">
	import { typedForm } from '$lib/app/session/answers';
	import { shelfOf } from '$lib/app/ui/saved/shelf.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { weightsSha256 } from '$lib/model/checkpoint/catalogue';
	import type { ColourScale } from '$lib/viz/colour';
	import { SAVED_MAPS, type KeptMap } from '../../compare/kept-map';
	import { wayOf } from '../inside/MaskControls.svelte';
	import CompareDialog from './CompareDialog.svelte';

	const { session, cells, scale }: { session: Session; cells: KeptMap['cells']; scale: ColourScale } =
		$props();
	const { draft, engine, labels, prompts, method, recorded, forText } = $derived(session);
	const shelf = shelfOf(SAVED_MAPS);
	let open = $state(false);

	const present = $derived<KeptMap | undefined>(
		forText && {
			subject: {
				model: engine.entry.title,
				weightsSha256: weightsSha256(engine.entry),
				chat: draft.chat,
				labels,
				prompts,
				answers: draft.answers.map((_, a) => typedForm(draft, a)),
				way: wayOf(method, labels)
			},
			recorded,
			logProbs: forText.before,
			cells
		}
	);
</script>

<button class="link small soft" aria-haspopup="dialog" onclick={() => (open = true)}>Compare…</button>
{#if open && present}<CompareDialog {shelf} {present} {scale} onclose={() => (open = false)} />{/if}
