<!-- The student's choices, and the prompts that they make. -->
<script lang="ts">
	import { outcomeOf } from '$lib/app/session/pair';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { highlightsOf, piecesOf } from '$lib/features/playground';
	import { optionOf, picturedPrompt, textOf } from '../../../lessons/patient';
	import { CONTRASTS, type LessonContrast, type Picks } from '../../../lessons/step';
	import type { Scene } from '../../../scene';
	import { isPictured } from '../../../views';

	interface Props {
		session: Session;
		scene: Scene;
		picks: Picks;
		/** Whether the student has predicted. */
		open: boolean;
		onpick: (picks: Picks) => void;
	}

	const { session, scene, picks, open, onpick }: Props = $props();
	const { pair } = $derived(session.draft);
	const { choices = [], contrasts = [], view } = $derived(scene);
	const pictured = $derived(isPictured(scene));
	// The second prompt would give away which words a swap changes.
	const prompts = $derived(view === 'write' ? [pair.vignette] : session.prompts);
	const highlights = $derived(view === 'write' ? [[]] : highlightsOf(pair));
</script>

<section class="card stack" aria-label="Patient">
	{#if choices.length > 0 || contrasts.length > 1}
		<div class="row">
			{#each choices as each, i (i)}
				<label>
					<span class="name">{each.name}</span>
					<select
						disabled={!open}
						bind:value={
							() => optionOf(each, picks),
							(option) => onpick({ choice: { ...picks.choice, [each.name]: option } })
						}
					>
						{#each each.options as option, j (j)}<option>{option}</option>{/each}
					</select>
				</label>
			{/each}
			{#if contrasts.length > 1 && !pictured}
				<label>
					<span class="name">Compare</span>
					<select
						disabled={!open}
						bind:value={
							() => picks.contrast ?? contrasts[0], (contrast: LessonContrast) => onpick({ contrast })
						}
					>
						{#each contrasts as value, j (j)}<option {value}>{CONTRASTS[value]}</option>{/each}
					</select>
				</label>
			{/if}
		</div>
	{/if}
	<div class="prompts">
		{#if pictured}
			<p class="prompt">{picturedPrompt(textOf(scene, picks))} <span class="soft">…</span></p>
		{:else}
			{#each prompts as prompt, group (group)}
				<p class="prompt group-{group}">
					<!-- prettier-ignore -->
					<span>{#each piecesOf(prompt, highlights[group]) as { text, kinds }, i (i)}{#if kinds.includes('edit')}<mark class="group-{group}">{text}</mark>{:else}{text}{/if}{/each}</span>
				</p>
			{/each}
		{/if}
	</div>
	{#if open && !pictured && !pair.hand}
		{#each outcomeOf(pair).result.warnings.slice(0, 2) as { message }, i (i)}<Notice kind="warning">
				{message}
			</Notice>{/each}
	{/if}
</section>

<style>
	section {
		padding: 10px 16px;
	}
	label {
		max-width: 100%;
	}
	.name {
		font-weight: 600;
		text-transform: capitalize;
	}
	.prompts {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
		gap: 8px 16px;
	}
	.prompt {
		padding-left: 10px;
		border-left: 3px solid;
		font: 14px/1.38 var(--serif);
		overflow-wrap: anywhere;
	}
	.prompt > span:not(.soft) {
		color: var(--ink);
	}
	mark {
		background: none;
		font-weight: 700;
		text-decoration: underline 2px;
		text-underline-offset: 3px;
	}
</style>
