<!-- A list, an item to a line. -->
<script lang="ts">
	import Field from './Field.svelte';

	const { label, items, onedit }: { label: string; items: string[]; onedit: (items: string[]) => void } =
		$props();

	const itemsIn = (text: string): string[] =>
		text
			.split('\n')
			.map((item) => item.trim())
			.filter(Boolean);

	// The text stays as it was typed, or a new line would vanish before anything could be put on it.
	let typed = $state('');
	const value = $derived(itemsIn(typed).join('\n') === items.join('\n') ? typed : items.join('\n'));
</script>

<Field
	label="{label}, one on each line"
	rows={3}
	{value}
	onedit={(text) => onedit(itemsIn((typed = text)))}
/>
