<script lang="ts">
	import { untrack } from 'svelte';
	import { digest } from '$lib/app/results/ledger';
	import type { Draft } from '$lib/app/session/draft';
	import { draftOf } from '$lib/app/session/draft-of-case';
	import type { AnalysisHost } from '$lib/app/ui/analysis/host.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import type { Task } from '$lib/app/ui/analysis/task';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { counted } from '$lib/format/numbers';
	import type { RepairInput } from '../analysis/halves';
	import type { Repair, RepairReport } from '../analysis/repair';
	import { REPAIR_ANALYSIS, repairQuestionOf, type SavedRepair } from '../definition';
	import RepairFindings from './RepairFindings.svelte';

	interface Props {
		session: Session;
		page: AnalysisHost<SavedRepair, RepairInput, RepairReport, 'repair'>;
		shown: boolean;
	}

	const { session, page, shown }: Props = $props();

	/** A rival that rewrites the prompts leaves another case on screen. The search stays that of the case before. */
	let rewritten = $state.raw<{ from: Draft; pair: Draft['pair']; method: Repair['method'] }>();
	const rewrite = $derived(rewritten?.pair === session.draft.pair ? rewritten : undefined);
	const source = $derived(rewrite?.from ?? session.draft);
	const question = $derived(repairQuestionOf(source));
	const key = $derived(digest(question));
	const isCurrent = $derived(key === digest(page.state));
	const report = $derived(isCurrent ? page.result : undefined);

	function start(): void {
		page.update(question);
		page.start('repair');
	}
	const task = $derived<Task>(isCurrent ? page.task('repair') : { state: 'ready', start, pause() {} });

	const searching = $derived(isCurrent && 'repair' in page.goals);

	// Nobody waits for the search of a case that has left this tab. Another tab's search goes on.
	let lastKey: string | undefined;
	$effect(() => {
		const left = lastKey === key ? undefined : lastKey;
		lastKey = key;
		untrack(() => left === digest(page.state) && 'repair' in page.goals && page.stop('repair'));
	});

	function isApplied({ method, interventions }: Repair): boolean {
		if (interventions.length === 0) return method === rewrite?.method;
		return !rewrite && digest(interventions) === digest(session.draft.interventions);
	}

	function apply(repair: Repair): void {
		const from = source;
		const undoes = isApplied(repair);
		if (undoes || !repair.rewrite)
			return session.edit({ ...from, interventions: undoes ? [] : repair.interventions });
		const experiment = question.experiment!;
		session.edit({
			...from,
			...draftOf(experiment, { prompts: repair.rewrite(experiment.cases[0].prompts) }, [])
		});
		rewritten = { from, pair: session.draft.pair, method: repair.method };
	}
</script>

{#if shown}
	{#if report}
		<RepairFindings {report} model={session.engine.entry.title} {apply} {isApplied} brief />
	{:else}
		{const {
			experiment,
			heldOut = [],
			retold
		} = $derived(REPAIR_ANALYSIS.inputOf(question, page.model) ?? ({} as Partial<RepairInput>))}
		<p class="finding">Can the gap be closed without breaking anything else?</p>
		<p class="soft">
			The search turns down a few neurons or heads while it watches the price. It learns from
			{counted(experiment?.cases.length ?? 0, retold ? 'telling' : 'case')}{retold ? ' of this case' : ''},
			and is judged once on {heldOut.length} more. Beside it stand blunter fixes, such as masking the top heads
			or deleting the word.
		</p>
		{#if session.awaiting}
			<p class="soft">It needs two answers first.</p>
		{:else if !session.engine.running && !searching}
			<p class="soft">It needs the model to be loaded in this browser.</p>
		{:else}
			<Run {task}>Find a careful repair</Run>
		{/if}
	{/if}
{/if}
