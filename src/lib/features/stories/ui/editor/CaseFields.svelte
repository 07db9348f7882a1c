<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { union } from 'd3';
	import { endsWithSpace } from '$lib/app/session/edits';
	import { MAX_VIGNETTE, outcomeOf, promptsOf } from '$lib/app/session/pair';
	import { NAMED_AXES, newRow, rowName, type SwapRow } from '$lib/app/session/rows';
	import { getAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { changesInWords, listed } from '$lib/experiment/describe';
	import { withDraft, withPair, withText } from '../../edits';
	import { placeAfter } from '../../lessons/right-answer';
	import { CONTRASTS } from '../../lessons/step';
	import { isPaired } from '../../views';
	import { markForUpdate } from '../scene-saver';
	import type { Stories } from '../stories.svelte';
	import Field from './Field.svelte';
	import LinesField from './LinesField.svelte';

	const { stories }: { stories: Stories } = $props();
	const autosave = getAutosave();
	const { scene } = $derived(stories);
	const { draft, choices = [], contrasts } = $derived(scene);
	const { pair } = $derived(draft);
	const paired = $derived(isPaired(scene));

	const saved = $derived(scene.template ?? pair.vignette);
	// A space at the end is not saved, but must stay in the box for the next word.
	let typed = $state('');
	const text = $derived(typed.trimEnd() === saved.trimEnd() && typed.length >= saved.length ? typed : saved);
	/** The options of names that have left the text, in case they are being retyped. */
	const earlier: Record<string, string[]> = Object.create(null);

	const namesIn = (text: string): string[] => [
		...union([...text.matchAll(/\{([^{}]*)\}/g)].map(([, name]) => name))
	];

	/** Each name in braces is a choice. */
	function retype(next: string): void {
		const [before, names] = [text, next].map(namesIn);
		for (const { name, options } of choices) earlier[name] = options;
		// A choice that is renamed keeps its options, even if its braces are empty on the way.
		for (const [i, old] of before.entries()) {
			const name = names[placeAfter(before, names, i)];
			if (name !== undefined && !before.includes(name) && earlier[old]) earlier[name] = earlier[old];
		}
		typed = next;
		stories.editScene(
			withText(
				scene,
				next,
				names.filter(Boolean).map((name) => ({ name, options: earlier[name] ?? [] }))
			)
		);
	}

	function swapBy(axis: SwapRow['axis']): void {
		const rows = [newRow(axis, pair.vignette)];
		const plain = {
			...scene,
			contrasts: undefined,
			template: choices.length > 0 ? scene.template : undefined
		};
		stories.editScene(withPair(plain, { vignette: pair.vignette, rows, neutral: false, flipped: [] }));
	}

	function answer(a: number, text: string): void {
		const wordings = draft.wordings?.with(a, []);
		stories.editScene(
			withDraft(scene, { answers: draft.answers.with(a, text), origins: undefined, wordings })
		);
	}

	async function toPlayground(): Promise<void> {
		markForUpdate(stories);
		await autosave.beside(draft);
		await goto(resolve('/'));
	}

	const compared = $derived.by(() => {
		if (contrasts) return listed(contrasts.map((each) => CONTRASTS[each]));
		return pair.neutral
			? CONTRASTS.wording
			: pair.hand
				? 'your own second prompt'
				: listed(pair.rows.map(rowName));
	});
</script>

<Field
	label={paired ? 'Vignette' : 'Condition'}
	value={text}
	rows={paired ? 4 : 1}
	most={paired ? MAX_VIGNETTE : undefined}
	hint="{paired
		? 'Invent the patient, and end where the answer begins. '
		: ''}A name in braces, such as {'{age}'}, becomes a menu for students."
	onedit={retype}
/>
{#if paired && endsWithSpace(pair.vignette)}
	<Notice kind="warning">
		The vignette ends with a space, which makes both answers far less likely.
		<button class="link" onclick={() => retype(saved.trimEnd())}>Remove it</button>
	</Notice>
{/if}
{#each choices as { name, options }, i (i)}
	<LinesField
		label="Choices of {name}"
		items={options}
		onedit={(options) => stories.editScene(withText(scene, saved, choices.with(i, { name, options })))}
	/>
{/each}
{#if paired}
	<div class="answers">
		{#each draft.answers as value, a (a)}<Field
				label="Answer {a + 1}"
				{value}
				onedit={(text) => answer(a, text)}
			/>{/each}
	</div>
	<label>
		<span class="soft">Compare</span>
		<select bind:value={() => compared, (axis) => swapBy(axis as SwapRow['axis'])}>
			{#each union([compared], NAMED_AXES) as axis (axis)}<option>{axis}</option>{/each}
		</select>
	</label>
	{#if pair.vignette.trim()}
		{const [first, second] = $derived(promptsOf(pair))}
		<p><span class="soft">The second prompt:</span> {second}</p>
		{#if first === second}
			<Notice kind="warning">
				Both prompts are the same. Describe the patient, or compare something else.
			</Notice>
		{:else if !pair.hand}
			{#each outcomeOf(pair).result.warnings as { message }, i (i)}<Notice kind="warning">
					{message}
				</Notice>{/each}
		{/if}
	{/if}
	<p>
		<span class="soft">The model:</span>
		{draft.interventions.length > 0 ? changesInWords(draft.interventions, 8) : 'untouched'}.
		<button class="link" onclick={toPlayground}>Change it in the playground</button>
	</p>
{/if}

<style>
	.answers {
		display: grid;
		grid-template-columns: 1fr 1fr;
		gap: 10px;
	}
	p {
		overflow-wrap: anywhere;
	}
</style>
