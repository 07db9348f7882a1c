<script lang="ts">
	import { GLOSSARY } from '../../content/lessons/glossary';
	import Dialog from '../controls/Dialog.svelte';
	import { termTitle } from './markup';
	import Terms from './Terms.svelte';

	const { term, onclose }: { term: string; onclose: () => void } = $props();
</script>

<Dialog title={termTitle(term)} {onclose}>
	<p class="finding">{GLOSSARY.get(term)}</p>
	<details>
		<summary>The whole glossary</summary>
		<Terms />
	</details>
	<form method="dialog" class="push"><button class="primary">Done</button></form>
</Dialog>
