<script lang="ts">
	import { sort } from 'd3';
	import { digest } from '$lib/app/results/ledger';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { changesInWords, isPlainMask } from '$lib/experiment/describe';
	import { partLabel } from '$lib/experiment/part';
	import type { Intervention } from '$lib/experiment/schema';

	interface Props {
		session: Session;
		changes: Intervention[];
		/** Changes act in their order, which must not depend on that of the clicks. */
		order?: Intervention[];
	}

	const { session, changes, order = [] }: Props = $props();
	const { interventions } = $derived(session.draft);
	const own = $derived(changes.map(digest));
	const rest = $derived(interventions.filter((item) => !own.includes(digest(item))));
	const on = $derived(interventions.length - rest.length >= changes.length);
	const isMask = $derived(changes.length === 1 && isPlainMask(changes[0]));

	function toggle(): void {
		const places = order.map(digest);
		session.edit({
			interventions: on ? rest : sort([...rest, ...changes], (item) => places.indexOf(digest(item)))
		});
	}
</script>

<label>
	<input type="checkbox" checked={on} onchange={toggle} />
	<b>{isMask ? `Mask ${partLabel(changes[0])}` : changesInWords(changes)}</b>
</label>
