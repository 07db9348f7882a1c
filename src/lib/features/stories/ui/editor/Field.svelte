<script lang="ts">
	import { MAX_LINE, MAX_TEXT } from '../../lessons/step';

	interface Props {
		label: string;
		value: string;
		/** More than one makes it a box for longer text. */
		rows?: number;
		hint?: string;
		most?: number;
		/** The box itself, for inserting at its cursor. */
		box?: HTMLTextAreaElement;
		onedit: (value: string) => void;
	}

	let { label, value, rows = 1, hint, most, box = $bindable(), onedit }: Props = $props();
	const id = $props.id();
	const common = $derived({ id, value, 'aria-describedby': hint && `${id}-hint` });
</script>

<div>
	<label class="soft" for={id}>{label}</label>
	{#if rows > 1}
		<textarea
			{...common}
			{rows}
			style:min-height="calc({rows}lh + 10px)"
			maxlength={most ?? MAX_TEXT}
			bind:this={box}
			oninput={(event) => onedit(event.currentTarget.value)}></textarea>
	{:else}
		<input
			{...common}
			type="text"
			maxlength={most ?? MAX_LINE}
			oninput={(event) => onedit(event.currentTarget.value)}
		/>
	{/if}
	{#if hint}<span id="{id}-hint" class="small soft">{hint}</span>{/if}
</div>

<style>
	div {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		align-content: start;
		gap: 3px;
	}
	textarea {
		field-sizing: content;
	}
	/* Safari before 26.2 cannot fit a box to its text. */
	@supports not (field-sizing: content) {
		textarea {
			height: calc(6lh + 10px);
		}
	}
</style>
