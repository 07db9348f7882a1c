<!-- What can be set of the chosen scene. -->
<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { getAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import { isComplete } from '../../talks/measure';
	import { slideOf } from '../../talks/slide/slide';
	import { tableOf } from '../../talks/slide/table';
	import {
		MAX_ADDRESS,
		MAX_NOTES,
		MAX_TITLE,
		MAX_WORDS,
		VIEWS,
		type Scene,
		type SceneView
	} from '../../talks/talk';
	import type { Talks } from './talks.svelte';

	const { talks }: { talks: Talks } = $props();
	const autosave = getAutosave();
	const slide = $derived(slideOf(talks, talks.chosen));
	const { scene } = $derived(slide);
	const complete = $derived(isComplete(scene));

	function edit(edits: Partial<Scene>): void {
		talks.edit({ scenes: talks.talk.scenes.with(talks.chosen, { ...scene, ...edits }) });
	}

	function setView(view: SceneView): void {
		edit({ view, title: scene.title === VIEWS[scene.view].title ? VIEWS[view].title : scene.title });
	}

	/** What does not fit the field's limits is put back when the field is left. */
	function setNumber(name: 'seed' | 'range', input: HTMLInputElement): void {
		if (input.checkValidity()) edit({ [name]: input.valueAsNumber });
		else input.value = String(scene[name]);
	}

	async function toPlayground(): Promise<void> {
		await autosave.beside(scene.draft);
		await goto(resolve('/'));
	}
</script>

<div class="stack loose fields">
	<label>
		Title
		<input
			type="text"
			maxlength={MAX_TITLE}
			value={scene.title}
			oninput={(event) => edit({ title: event.currentTarget.value })}
		/>
	</label>
	<label>
		Shows
		<select value={scene.view} onchange={(event) => setView(event.currentTarget.value as SceneView)}>
			{#each Object.entries(VIEWS) as [value, { name }] (value)}<option {value}>{name}</option>{/each}
		</select>
	</label>
	<p class="small soft hint">Attention, patch maps and layers have no slide.</p>
	{#if scene.view === 'map'}
		<label>
			Full colour when the gap moves by
			<input
				type="number"
				required
				min="0.01"
				max="100"
				step="0.01"
				value={scene.range}
				onchange={(event) => setNumber('range', event.currentTarget)}
			/>
		</label>
	{:else if scene.view === 'random' || scene.view === 'others'}
		<label>
			Seed of the random heads
			<input
				type="number"
				required
				min="0"
				max="1000000"
				value={scene.seed}
				onchange={(event) => setNumber('seed', event.currentTarget)}
			/>
		</label>
	{:else if scene.view === 'end'}
		<label>
			Closing words, a point to a line
			<textarea
				rows="3"
				maxlength={MAX_WORDS}
				value={scene.words ?? ''}
				oninput={(event) => edit({ words: event.currentTarget.value })}></textarea>
		</label>
		<label>
			Address for the audience
			<input
				type="text"
				inputmode="url"
				placeholder="https://"
				maxlength={MAX_ADDRESS}
				value={talks.talk.address ?? ''}
				oninput={(event) => talks.edit({ address: event.currentTarget.value })}
			/>
		</label>
		{#if !talks.address}
			<p class="small soft">
				Phones cannot reach this computer. Until you give a public web address, the code holds your closing
				words.
			</p>
		{/if}
	{/if}
	<label class="notes">
		Speaker’s notes
		<textarea
			rows="3"
			maxlength={MAX_NOTES}
			value={scene.notes}
			oninput={(event) => edit({ notes: event.currentTarget.value })}></textarea>
	</label>
	{#if talks.problemOf(scene)}
		<Notice kind="error">{talks.problemOf(scene)} Correct it in the playground, and save it again.</Notice>
	{:else if !complete}
		<p class="small soft">
			{#if talks.runs(scene)}
				<label>
					Computing its results
					<progress {...talks.working === scene && talks.progress ? { value: talks.progress } : {}}
					></progress>
				</label>
			{:else}It gets its results once {slide.model} is running.{/if}
		</p>
	{/if}
	{#if scene.view !== 'end'}
		<div class="row">
			<button class="link small soft" onclick={toPlayground}>Open in the playground</button>
			{#if complete}<TableButton title={scene.title} table={() => tableOf(slide)} />{/if}
		</div>
	{/if}
</div>

<style>
	.hint {
		margin-top: -7px;
	}
	.fields > label {
		flex-direction: column;
		align-items: stretch;
		gap: 3px;
		color: var(--soft);
	}
	label > * {
		color: var(--ink);
	}
	input[type='number'] {
		width: 100px;
	}
	.notes,
	.notes textarea {
		flex: 1;
	}
</style>
