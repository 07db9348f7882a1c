<!-- Shows how a table was understood before anything is replaced. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import type { GroupAxis } from '$lib/experiment/schema';
	import { clip, counted } from '$lib/format/numbers';
	import { answersFault, lacksAnswers, splitAnswers } from '$lib/import/table/answers';
	import type { ImportedCases } from '$lib/import/table/cases';
	import { DEFAULT_AXES } from '$lib/import/table/groups';
	import { readTable } from '$lib/import/table/read';
	import { withTables } from '$lib/worker/tables';
	import { against } from '../../words';
	import AxesField from './AxesField.svelte';

	interface Props {
		name: string;
		bytes?: Uint8Array;
		onimport: (set: ImportedCases) => void;
		onclose: () => void;
	}

	const { name, bytes, onimport, onclose }: Props = $props();

	let pasted = $state('');
	let answers = $state('');
	let encoding = $state('');
	/** Until the user chooses, the reader does, by the table's slots. */
	let axes = $state.raw<GroupAxis[]>();
	/** Those that hold prompts. With none chosen, the reader decides. */
	let columns = $state<string[]>([]);
	let header = $state.raw<string[]>([]);
	let outcome = $state.raw<{ set?: ImportedCases; error?: string }>();
	let busy = $state(false);
	/** The user has asked to go on. A click during a reading waits for it: leaving a field may have started that reading. */
	let asked = false;

	const source = $derived(bytes ?? pasted);
	const reading = $derived(
		source === '' ? undefined : readTable(source, name, { encoding: encoding.trim() || undefined })
	);
	const typed = $derived(answers.trim() ? splitAnswers(answers, ',') : undefined);
	/** Answers that are half typed are no error, and the preview stays. */
	const fault = $derived(typed && answersFault(typed));
	const unanswered = $derived(
		fault ?? (outcome?.set && lacksAnswers(outcome.set) ? 'This table has no answers.' : undefined)
	);

	function use(): void {
		asked = busy;
		if (!busy && outcome?.set && !unanswered) onimport(outcome.set);
	}

	$effect(() => {
		const chosen = columns.filter((column) => header.includes(column));
		const options = {
			axes,
			answers: fault ? undefined : typed,
			...(chosen.length > 1 ? { groups: chosen } : { text: chosen[0] })
		};
		const stop = new AbortController();
		const { signal } = stop;
		busy = reading !== undefined;
		const read = async (): Promise<ImportedCases> => {
			const table = await reading!;
			if (!signal.aborted && table.header.join('\0') !== header.join('\0')) header = table.header;
			signal.throwIfAborted();
			return withTables((tables) => tables.casesFrom(table, options), signal);
		};
		const settle = (value: typeof outcome): void => {
			if (signal.aborted) return;
			[outcome, busy] = [value, false];
			if (asked) untrack(use);
		};
		if (!reading) settle(undefined);
		else
			read().then(
				(set) => settle({ set }),
				(cause) => settle({ error: messageOf(cause) })
			);
		return () => stop.abort();
	});
</script>

<Dialog title={bytes ? `Import ${name}` : 'Paste cells'} wide {onclose}>
	{#if !bytes}
		<textarea
			aria-label="Cells"
			rows="6"
			wrap="off"
			placeholder="One vignette on each line, or cells copied from a spreadsheet with their headings."
			bind:value={pasted}></textarea>
	{/if}
	<p class="small soft">
		Give one column of vignettes to swap (slots such as [gender] work too), or one column for each group.
		Optional columns: id, topic, template, tag, answer 1, answer 2, correct, symptoms.
	</p>
	{#if header.length > 1}
		<details open={!!outcome?.error || columns.length > 0}>
			<summary>Choose the columns that hold prompts</summary>
			<div class="row" role="group" aria-label="Columns that hold prompts">
				{#each new Set(header.filter(Boolean).slice(0, 60)) as column (column)}
					<label class="small">
						<input type="checkbox" value={column} bind:group={columns} />{clip(column, 28)}
					</label>
				{/each}
			</div>
		</details>
	{/if}
	{#if outcome && outcome.set?.form !== 'pairs'}
		<div class="row">
			<span>Swap</span><AxesField
				axes={axes ?? outcome.set?.axes ?? DEFAULT_AXES}
				onchange={(next) => (axes = next)}
			/>
		</div>
	{/if}
	{#if outcome}
		<div class="row">
			<label>
				Answers, for rows without their own
				<input type="text" placeholder="first, second" bind:value={answers} />
			</label>
			{#if bytes && (encoding || /encoding/i.test(outcome.error ?? outcome.set!.notes.join()))}
				<label>
					Encoding
					<input type="text" size="12" placeholder="windows-1250" bind:value={encoding} />
				</label>
			{/if}
		</div>
	{/if}
	<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
	<div
		class={['stack tight', { reserved: source }]}
		role="group"
		aria-label="Preview"
		tabindex="0"
		aria-busy={busy}
	>
		{#if outcome?.error}
			<Notice kind="error">{outcome.error}</Notice>
		{:else if outcome?.set}
			{const { cases, excluded = [], groups, notes } = $derived(outcome.set)}
			{const compared = $derived(cases[0] && (cases[0].answers ?? outcome.set.answers))}
			{#if unanswered}
				<Notice kind="warning">
					{unanswered} Type the two answers to compare above, with a comma between them.
				</Notice>
			{/if}
			<p>
				<b>{counted(cases.length, 'case')}</b>{#if excluded.length > 0}, and {excluded.length.toLocaleString(
						'en'
					)} excluded for you to review{/if}.
				{#if compared}The first compares {against(compared)}.{/if}
			</p>
			{#each cases[0]?.prompts.slice(0, 2) ?? [] as prompt, i (i)}
				<p class="prompt"><b class="small group-{i}">{groups[i]}</b> {clip(prompt, 240)}</p>
			{/each}
			<ul class="small">
				{#each notes as note, i (i)}<li>{note}</li>{/each}
			</ul>
		{/if}
	</div>
	<form method="dialog" class="row">
		{#if busy}<span class="soft">Reading…</span>{/if}
		<button class="push">Cancel</button>
		<button type="button" class="primary" disabled={!busy && (!outcome?.set || !!unanswered)} onclick={use}>
			Use these cases
		</button>
	</form>
</Dialog>

<style>
	/* One height for any outcome, so that a button does not move between a press and its release. */
	.reserved {
		height: min(220px, 34vh);
		overflow-y: auto;
	}
	ul {
		padding-left: 18px;
	}
	.prompt {
		padding: 5px 10px;
		border-radius: 6px;
		background: var(--well);
		font-family: var(--serif);
		font-size: 14px;
	}
	.prompt b {
		font-family: 'Inter Variable', sans-serif;
	}
</style>
