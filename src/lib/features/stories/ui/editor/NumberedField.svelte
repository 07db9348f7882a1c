<!-- A text whose numbers are picked from the scene. Each stands as a name in braces, and is measured whenever it is shown. -->
<script lang="ts">
	import { tick } from 'svelte';
	import { clip } from '$lib/format/numbers';
	import { caseFault } from '../../faults';
	import { formatValue, readClaim } from '../../lessons/readings';
	import { MAX_TEXT, type Claim } from '../../lessons/step';
	import { numbersOffered } from '../../lessons/wording';
	import Prose from '../lessons/text/Prose.svelte';
	import type { Stories } from '../stories.svelte';
	import Field from './Field.svelte';

	interface Props {
		stories: Stories;
		label: string;
		value: string;
		most?: number;
		onedit: (value: string) => void;
	}

	const { stories, label, value, most = MAX_TEXT, onedit }: Props = $props();
	const { scene } = $derived(stories);
	const offered = $derived(caseFault(scene) ? [] : numbersOffered(scene));
	const { find, layers } = $derived(stories.results.finderFor(scene));
	let box = $state<HTMLTextAreaElement>();

	function valueOf(claim: Claim): string | undefined {
		const measured = readClaim(claim, scene, { model: scene.draft.model, layers }, find);
		return measured === undefined ? undefined : formatValue(claim.measure, measured);
	}

	/** A name that the step's own claims use means what they say. */
	const named = (name: string): Claim | undefined =>
		[...(scene.step?.claims ?? []), ...offered].find((each) => each.name === name);

	async function insert(select: HTMLSelectElement): Promise<void> {
		const { selectionStart: from, selectionEnd: to } = box!;
		const before = value.slice(0, from);
		const head = `${before}${/[^\s(“]$/.test(before) ? ' ' : ''}{${select.value}}`;
		select.value = '';
		if (head.length + value.length - to > most) return;
		onedit(head + value.slice(to));
		await tick();
		box!.focus();
		box!.setSelectionRange(head.length, head.length);
	}
</script>

<div class="stack tight">
	<Field {label} rows={3} {most} {value} {onedit} bind:box />
	{#if offered.length > 0}
		<select
			class="small"
			aria-label="Insert a number: {label}"
			onchange={(event) => insert(event.currentTarget)}
		>
			<option value="">Insert a number from the scene…</option>
			{#each offered.filter((each) => named(each.name) === each) as number (number.name)}
				{const now = $derived(valueOf(number))}
				<option value={number.name}>{number.label}{now ? `: ${clip(now, 24)}` : ''}</option>
			{/each}
		</select>
	{/if}
	{#if /\{[^{}]+\}/.test(value)}
		<div class="well" role="group" aria-label="As it reads: {label}">
			<Prose text={value} fill={(name) => named(name) && (valueOf(named(name)!) ?? '…')} />
		</div>
	{/if}
</div>

<style>
	select {
		width: 220px;
		max-width: 100%;
	}
	.well {
		padding: 8px 10px;
	}
</style>
