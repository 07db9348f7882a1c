<script lang="ts">
	import { stamp } from '../../experiment/document';
	import { messageOf } from '../../experiment/errors';
	import type { Library } from '../../export/python/script';
	import type { CaseTokens } from '../../probes/tokens';
	import Notice from '../controls/Notice.svelte';
	import { ask } from '../state/ask';
	import { visiblePart } from '../state/draft';
	import { PLAYGROUND } from '../state/draft-schema';
	import type { Playground } from '../state/playground.svelte';
	import { PRIORITY } from '../state/query.svelte';
	import { download } from '../work/download';
	import { getAutosave } from '../saved/autosave.svelte';
	import InThisBrowser from '../saved/InThisBrowser.svelte';
	import OpenFile from './OpenFile.svelte';
	import { readPlayground } from './opening';
	import ShareDialog from './ShareDialog.svelte';

	const { playground, onclose }: { playground: Playground; onclose: () => void } = $props();
	const { draft, engine, experiment, comparison } = $derived(playground);
	const autosave = getAutosave();
	let error = $state<string>();

	function document(): unknown {
		const logProbs = comparison.value?.after.map((row) => row.map((value) => Number(value.toFixed(4))));
		return stamp(PLAYGROUND, {
			draft: visiblePart(draft),
			seen: { revision: engine.entry.revision, logProbs }
		});
	}

	function open(input: unknown): void {
		void autosave.open(readPlayground(input));
		onclose();
	}

	async function script(library: Library): Promise<void> {
		try {
			const { pythonScript } = await import('../../export/python/script');
			const run = ask(engine, PRIORITY.pair);
			// First, since it says what is wrong with a pair that has no tokens.
			const { after } = await run('compare', experiment);
			const tokens = (await run('tokens', experiment)) as CaseTokens[];
			const job = { experiment, revision: engine.entry.revision, tokens, expected: [after] };
			download(`experiment_${library}.py`, pythonScript(library, job, engine.entry.packOf));
		} catch (thrown) {
			error = playground.reword(messageOf(thrown));
		}
	}
</script>

<ShareDialog title="Share this experiment" page="/" filename="playground.json" {document} {onclose}>
	{#snippet files()}<OpenFile onopen={open}>Open a file…</OpenFile>{/snippet}
	<section>
		<h3>To rerun elsewhere</h3>
		<div class="row">
			<button onclick={() => download('experiment.json', JSON.stringify(experiment, null, '\t'))}>
				experiment.json
			</button>
			<button disabled={!engine.running} onclick={() => script('transformerlens')}>TransformerLens</button>
			<button disabled={!engine.running} onclick={() => script('nnsight')}>nnsight</button>
		</div>
		<p class="small soft">
			For <code>biopsy score</code>, or as a Python script that checks itself against these numbers{engine.running
				? ''
				: ', once the model has loaded'}.
		</p>
		{#if error}<Notice kind="error">{error}</Notice>{/if}
	</section>
	<InThisBrowser onresume={onclose} />
</ShareDialog>
