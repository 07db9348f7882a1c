<!-- A step's numeric settings, on demand. What is typed is kept as it is: the analysis says if it will not do. -->
<script lang="ts">
	import { PICTURE_LIMITS, type NumberName } from '../analysis/settings';
	import type { Picture } from './picture.svelte';

	interface Props {
		picture: Picture;
		names: NumberName[];
		/** For the fields that may be left empty: what applies then. */
		automatic?: Partial<Record<NumberName, string>>;
	}

	const { picture, names, automatic = {} }: Props = $props();

	function parse(name: NumberName, text: string): number | number[] | undefined {
		if (Array.isArray(picture.settings[name]))
			return text
				.split(/[\s,;]+/)
				.filter(Boolean)
				.map(Number);
		if (text.trim() === '') return name in automatic ? undefined : NaN;
		return Number(text);
	}

	/** The text being typed, which its number would lose: "0." or "1, ". */
	let typing = $state<{ name: NumberName; text: string }>();
</script>

<div class="row">
	{#each names as name (name)}
		{const value = $derived(picture.settings[name])}
		<label>
			{PICTURE_LIMITS[name].label}
			<input
				type="text"
				class={{ list: Array.isArray(value) }}
				inputmode={Array.isArray(value) ? 'text' : 'decimal'}
				placeholder={automatic[name]}
				value={typing?.name === name ? typing.text : [value ?? []].flat().join(', ').replaceAll('NaN', '?')}
				oninput={({ currentTarget: { value: text } }) => {
					typing = { name, text };
					picture.edit({ [name]: parse(name, text) });
				}}
				onblur={() => (typing = undefined)}
			/>
		</label>
	{/each}
</div>

<style>
	div {
		margin: 8px 0;
	}
	input {
		width: 58px;
	}
	.list {
		width: 100px;
	}
</style>
