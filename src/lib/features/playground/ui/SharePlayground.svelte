<script lang="ts">
	import type { PythonLibrary } from '$lib/app/python/script';
	import { visiblePart, withProposed } from '$lib/app/session/draft';
	import { PLAYGROUND } from '$lib/app/session/draft-schema';
	import { download } from '$lib/app/ui/analysis/download';
	import { getAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import { ask } from '$lib/app/ui/session/ask';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import OpenFile from '$lib/app/ui/share/OpenFile.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { stamp } from '$lib/experiment/document';
	import { messageOf } from '$lib/experiment/errors';
	import type { CaseTokens } from '$lib/probes/tokens';
	import { readPlayground } from '../opening';

	const { session, onclose }: { session: Session; onclose: () => void } = $props();
	const { draft, engine, experiment, comparison, awaiting } = $derived(session);
	const autosave = getAutosave();
	let error = $state<string>();
	/** The file that runs the options of the script that was last downloaded. */
	let options = $state<{ name: string; text: string }>();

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

	function experimentFile(): void {
		const cases = experiment.cases.map((item) => withProposed(draft, item));
		download('experiment.json', JSON.stringify({ ...experiment, cases, checks: draft.checks }, null, '\t'));
	}

	async function script(library: PythonLibrary): Promise<void> {
		try {
			const { optionsName, optionsScript, pythonScript } = await import('$lib/app/python/script');
			const run = ask(engine, PRIORITY.pair);
			// First, since it says what is wrong with a pair that has no tokens.
			const { after } = await run('compare', experiment);
			const tokens = (await run('tokens', experiment)) as CaseTokens[];
			const { revision, files, packOf } = engine.entry;
			const model = { architecture: engine.loaded!.architecture, files };
			const job = { experiment, revision, tokens, expected: [after], model };
			download(`experiment_${library}.py`, pythonScript(library, job, packOf));
			options = { name: optionsName(library), text: optionsScript(library) };
		} catch (thrown) {
			error = session.reword(messageOf(thrown));
		}
	}
</script>

<ShareDialog title="Share this experiment" page="/" filename="playground.json" {document} {onclose}>
	{#snippet files()}<OpenFile onopen={open}>Open a file…</OpenFile>{/snippet}
	<section>
		<h3>To rerun elsewhere</h3>
		<div class="row">
			<button disabled={awaiting} onclick={experimentFile}>experiment.json</button>
			<button disabled={!engine.running || awaiting} onclick={() => script('transformerlens')}>
				TransformerLens
			</button>
			<button disabled={!engine.running || awaiting} onclick={() => script('nnsight')}>nnsight</button>
		</div>
		<p class="small soft">
			For <code>biopsy score</code>, or as a Python script that checks itself against these numbers{engine.running
				? ''
				: ', once the model has loaded'}.
			{#if awaiting}These wait for two answers to compare.{/if}
		</p>
		{#if options}
			{const { name, text } = $derived(options)}
			<p class="small soft">
				To try another model or a sweep with that script, keep this beside it:
				<button onclick={() => download(name, text)}>Download its options</button>
			</p>
		{/if}
		{#if error}<Notice kind="error">{error}</Notice>{/if}
	</section>
	<InThisBrowser onresume={onclose} />
</ShareDialog>
