<script lang="ts">
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();
	const { draft, engine } = $derived(session);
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
		onchange={() => session.edit({ chat: !draft.chat })}
	/>
	Chat template
</label>
