<script lang="ts">
	import { GLOSSARY } from '../../../content/lessons/glossary';
	import Dialog from '../../controls/Dialog.svelte';
	import { termTitle } from './markup';
	import Glossary from './Glossary.svelte';

	const { term, onclose }: { term: string; onclose: () => void } = $props();
</script>

<Dialog title={termTitle(term)} {onclose}>
	<p class="finding">{GLOSSARY.get(term)}</p>
	<details>
		<summary>The whole glossary</summary>
		<Glossary />
	</details>
	<form method="dialog" class="push"><button class="primary">Done</button></form>
</Dialog>
