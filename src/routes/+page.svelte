<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { PlaygroundPage } from '$lib/features/playground/ui';
	import { SaveScene } from '$lib/features/stories/ui';
	import { TestOnManyCases } from '$lib/features/study/ui';

	const session = getSession();
</script>

<PlaygroundPage>
	{#snippet testWidely()}<TestOnManyCases />{/snippet}
	{#snippet keep()}<SaveScene offer={() => session.offers.at(-1)?.() ?? { view: 'pair' }} />{/snippet}
</PlaygroundPage>
