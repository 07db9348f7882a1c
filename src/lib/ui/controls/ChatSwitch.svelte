<script lang="ts">
	import type { Playground } from '../state/playground.svelte';

	const { playground }: { playground: Playground } = $props();
	const { draft, engine } = $derived(playground);
	const available = $derived(draft.chat || engine.loaded?.hasChatTemplate);
</script>

<label
	title={available
		? 'Send each prompt as a user’s message, in the model’s own chat template.'
		: 'This needs a loaded model that has a chat template.'}
>
	<input
		type="checkbox"
		checked={draft.chat}
		disabled={!available}
		onchange={() => playground.edit({ chat: !draft.chat })}
	/>
	Chat template
</label>
