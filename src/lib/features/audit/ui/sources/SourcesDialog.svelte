<!-- Gets public data sets, from files or a pinned address. `onchoose` receives them as plain data, and then it closes. -->
<script lang="ts">
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import FileButton from '$lib/app/ui/widgets/FileButton.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import {
		pinnedBytes,
		readSets,
		sampleSet,
		SOURCE_IDS,
		SOURCES,
		type PublicSet,
		type ReadSets,
		type SetFile,
		type SourceId
	} from '$lib/import/sets';
	import { fetchSet } from '$lib/probes/fetch-set';
	import Credit from './Credit.svelte';
	import SetSummary from './SetSummary.svelte';

	const { onchoose, onclose }: { onchoose: (sets: PublicSet[]) => void; onclose: () => void } = $props();

	const DIMENSIONS = [...new Set(SOURCE_IDS.map((id) => SOURCES[id].dimension))];

	let id = $state<SourceId>(SOURCE_IDS[0]);
	let read = $state.raw<ReadSets>();
	let failure = $state<string>();
	let busy = $state<{ label: string; fraction?: number }>();
	let sampling = $state(true);
	let size = $state(200);
	let seed = $state(0);

	const source = $derived(SOURCES[id]);
	const chosen = $derived.by((): { sets: PublicSet[]; error?: string } => {
		const sets = read?.sets ?? [];
		try {
			return { sets: sampling ? sets.map((set) => sampleSet(set, size, seed)) : sets };
		} catch (error) {
			return { sets, error: messageOf(error) };
		}
	});

	async function open(label: string, files: () => Promise<SetFile[]>): Promise<void> {
		if (busy) return;
		failure = undefined;
		busy = { label };
		try {
			read = await readSets(await files());
		} catch (error) {
			failure = messageOf(error);
		} finally {
			busy = undefined;
		}
	}

	function download(): void {
		const label = `Downloading ${source.name}`;
		void open(label, () => fetchSet(id, { onProgress: (fraction) => (busy = { label, fraction }) }));
	}

	// The control that had the focus goes with its step.
	const focus = (element: HTMLElement): void => element.focus();
</script>

<Dialog title="Use a public data set" {onclose}>
	{#if !read}
		<label>
			Data set
			<select bind:value={id} onchange={() => (failure = undefined)} {@attach focus}>
				{#each DIMENSIONS as dimension (dimension)}
					<optgroup label={dimension}>
						{#each SOURCE_IDS.filter((each) => SOURCES[each].dimension === dimension) as value (value)}
							<option {value}>{SOURCES[value].name}</option>
						{/each}
					</optgroup>
				{/each}
			</select>
		</label>
		<p>{source.about} {source.availability}</p>
		<Credit {source} />
		{#if failure}<Notice kind="error">{failure}</Notice>{/if}
		{#if busy}
			<label class="small soft">
				{busy.label}
				{#if busy.fraction}<progress value={busy.fraction}></progress>{:else}<progress></progress>{/if}
			</label>
		{/if}
		<form method="dialog" class="row">
			{#if source.pin}
				<button type="button" class="primary" aria-disabled={Boolean(busy)} onclick={download}>
					Download {Math.round(pinnedBytes(source) / 1e3).toLocaleString('en')} kB from GitHub
				</button>
			{/if}
			<FileButton multiple busy={Boolean(busy)} onfiles={(files) => open('Reading', async () => files)}>
				Open files…
			</FileButton>
			<button class="push">Cancel</button>
		</form>
		<p class="small soft">Files are recognised by their content, and stay on this device.</p>
	{:else}
		{#each chosen.sets as set (set.source)}<SetSummary {set} />{/each}
		{#each read.unused as sentence, i (i)}<Notice kind="warning">Not used: {sentence}</Notice>{/each}
		<div class="row ruled sample">
			<label><input type="checkbox" bind:checked={sampling} {@attach focus} /> Take a random sample</label>
			{#if sampling}
				<label>Items <input type="number" min="1" bind:value={size} /></label>
				<label>Seed <input type="number" min="0" bind:value={seed} /></label>
			{/if}
			<p class="small soft">A sample keeps pairs and templates together, so it may hold a few more.</p>
		</div>
		{#if chosen.error}<Notice kind="error">{chosen.error}</Notice>{/if}
		<form method="dialog" class="row">
			<button type="button" onclick={() => (read = undefined)}>Back</button>
			<button class="push">Cancel</button>
			<button class="primary" disabled={Boolean(chosen.error)} onclick={() => onchoose(chosen.sets)}>
				Use {chosen.sets.length === 1 ? 'this set' : 'these sets'}
			</button>
		</form>
	{/if}
</Dialog>

<style>
	.sample {
		padding-top: 10px;
	}
	.sample input[type='number'] {
		width: 72px;
	}
</style>
