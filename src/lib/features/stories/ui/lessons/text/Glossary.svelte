<script lang="ts">
	import { termTitle } from '../../../lessons/markup';
	import { GLOSSARY } from '../../../shipped/glossary';

	const { terms = [...GLOSSARY.keys()] }: { terms?: string[] } = $props();
</script>

<dl class="stack tight">
	{#each terms as term (term)}
		<div>
			<dt>{termTitle(term)}.</dt>
			<dd>{GLOSSARY.get(term)}</dd>
		</div>
	{/each}
</dl>

<style>
	dl {
		margin: 6px 0 0;
	}
	dt,
	dd {
		display: inline;
	}
	dt {
		font-weight: 600;
	}
</style>
