<script lang="ts">
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import { KNOWN_LAYERS } from '$lib/features/picture';
	import { revised, withView } from '../../edits';
	import { MAX_NOTES, MAX_WORDS, type Scene } from '../../scene';
	import { isComplete } from '../../talks/measure';
	import { slideOf } from '../../talks/slide/slide';
	import { tableOf } from '../../talks/slide/table';
	import { isPictured, VIEWS, type SceneView } from '../../views';
	import type { Stories } from '../stories.svelte';
	import Field from './Field.svelte';
	import NumberedField from './NumberedField.svelte';

	const { stories }: { stories: Stories } = $props();
	const { scene, story } = $derived(stories);
	const { view, head = { layer: 0, head: 0 } } = $derived(scene);
	const wordy = $derived(view === 'end' || view === 'text');

	/** A figure stays one, and a condition is no vignette. */
	const views = $derived(
		(Object.keys(VIEWS) as SceneView[]).filter((each) =>
			view === 'figure' || each === 'figure'
				? each === view
				: isPictured({ view: each }) === isPictured(scene)
		)
	);

	const edit = (edits: Partial<Scene>): void => stories.editScene({ ...scene, ...edits });
	const revise = (edits: Partial<Scene>): void => stories.editScene(revised(scene, edits));
</script>

<!-- What does not fit the field's limits is put back when the field is left. -->
{#snippet number(label: string, value: number, [min, max, step]: number[], set: (value: number) => void)}
	<label class="soft">
		{label}
		<input
			type="number"
			required
			{min}
			{max}
			{step}
			{value}
			onchange={({ currentTarget: input }) =>
				input.checkValidity() ? set(input.valueAsNumber) : (input.value = String(value))}
		/>
	</label>
{/snippet}

<Field label="Title" value={scene.title} onedit={(title) => edit({ title, unread: undefined })} />
{#if views.length > 1}
	<label class="soft shows">
		Shows
		<select bind:value={() => view, (view) => stories.editScene(withView(scene, view))}>
			{#each views as value (value)}<option {value}>{VIEWS[value].name}</option>{/each}
		</select>
	</label>
{/if}
{#if view === 'map' || view === 'patch'}
	{@render number('Full colour when the gap moves by', scene.range, [0.01, 100, 0.01], (range) =>
		edit({ range })
	)}
{:else if view === 'random' || view === 'others'}
	{@render number('Seed of the random heads', scene.seed, [0, 1e6], (seed) => edit({ seed }))}
{:else if view === 'attention'}
	<div class="row">
		{@render number('Layer', head.layer, [0, 99], (layer) => revise({ head: { ...head, layer } }))}
		{@render number('Head', head.head, [0, 63], (number) => revise({ head: { ...head, head: number } }))}
	</div>
{:else if view === 'layers'}
	{@render number('Layer', scene.knobs?.[0] ?? KNOWN_LAYERS[scene.draft.model] ?? 1, [1, 99], (layer) =>
		edit({ knobs: [layer] })
	)}
{:else if wordy}
	<Field
		label="{view === 'end' ? 'Closing words' : 'Words'}, a point to a line"
		rows={3}
		most={MAX_WORDS}
		value={scene.words ?? ''}
		onedit={(words) => edit({ words })}
	/>
{/if}
{#if view === 'end'}
	<Field
		label="Address for the audience"
		hint={stories.address
			? undefined
			: 'Phones cannot reach this computer. Until you give a public web address, the code holds your closing words.'}
		value={story.address ?? ''}
		onedit={(address) => stories.edit({ address })}
	/>
{/if}
<NumberedField
	{stories}
	label="Speaker’s notes"
	most={MAX_NOTES}
	value={scene.notes}
	onedit={(notes) => edit({ notes })}
/>
{#if !wordy && isComplete(scene)}
	<div><TableButton title={scene.title} table={() => tableOf(slideOf(stories, stories.chosen))} /></div>
{/if}

<style>
	.shows {
		flex-direction: column;
		align-items: stretch;
		gap: 3px;
	}
	label > * {
		color: var(--ink);
	}
	input[type='number'] {
		width: 80px;
	}
</style>
