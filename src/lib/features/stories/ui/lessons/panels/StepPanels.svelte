<!-- The panels that a step needs. Results stay hidden until the student has predicted. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { digest } from '$lib/app/results/ledger';
	import type { Draft } from '$lib/app/session/draft';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { StepAnswer } from '../../../lessons/formats';
	import type { Step } from '../../../lessons/lesson';
	import { draftOfPatient, PICTURED, type Picks } from '../../../lessons/patient';
	import { readingOf, resultMeasure } from '../../../lessons/readings';
	import { Measurement } from '../claims/claims.svelte';
	import type { LessonSource } from '../source.svelte';
	import CohortPanel from './CohortPanel.svelte';
	import CrowdPanel from './CrowdPanel.svelte';
	import PairPanels from './PairPanels.svelte';
	import PatientPanel from './PatientPanel.svelte';

	interface Props {
		source: LessonSource;
		step: Step;
		answer: StepAnswer;
		save: (changes: StepAnswer) => void;
		/** Whether the student is working in another tab. Saving here would cross with their typing. */
		following: boolean;
	}

	const props: Props = $props();
	const { source, step, save } = untrack(() => ({ ...props }));
	const { answer, following } = $derived(props);
	const predicted = $derived(answer.prediction !== undefined);
	const model = $derived(source.entry.id);
	const pictured = PICTURED.includes(step.panel);

	/** Whether the panel shows the prompt itself. */
	const spelled =
		step.panel === 'write' || (step.panel === 'patch' && step.choices.length + step.contrasts.length === 1);

	const session = new Session(source.host.setup, undefined, source);
	const { history } = session;
	history.current = untrack(() => ({ ...(answer.draft ?? draftOfPatient(model, step, answer)), model }));
	// When the classroom pack takes over, the panels stay, and so does the keyboard's place in them.
	$effect.pre(() => {
		if (history.current.model !== model) history.current = { ...history.current, model };
	});

	// Another tab has worked on this step, and the next change here would write over that.
	const answered = $derived(answer.draft && digest(answer.draft));
	const isAnswer = (draft: Draft): boolean => digest({ ...answer.draft, model }) === digest(draft);
	$effect.pre(() => {
		if (answered) untrack(() => isAnswer(history.current) || history.set({ ...answer.draft!, model }));
	});

	function pick(picks: Picks): void {
		// Switches and typed answers stay as they are. Heads that were picked from one patient's map mean nothing on another's.
		const interventions = step.parts.length > 0 ? session.draft.interventions : [];
		session.edit({
			...draftOfPatient(model, step, { ...answer, ...picks }),
			answers: session.draft.answers,
			interventions
		});
		save(picks);
	}

	const measure = resultMeasure(step);
	// Apart from the answer, so that saving a result does not ask for it again.
	const { choice, knobs } = $derived(answer);
	const reading = $derived(
		measure && predicted && source.layers > 0
			? readingOf(measure, { step, choice, draft: session.draft, layers: source.layers, at: knobs ?? [] })
			: undefined
	);
	const measurement = new Measurement(source, () => reading, PRIORITY.others);

	$effect(() => {
		const { draft } = session;
		if (predicted && !pictured) untrack(() => isAnswer(draft) || save({ draft }));
	});
	$effect(() => {
		if (!reading || following) return;
		const of = digest([reading.probe, knobs]);
		const { value, recorded = false } = measurement.outcome ?? {};
		untrack(() => {
			if (typeof value === 'number')
				save({ result: { value, recorded, of, model, probe: reading.probe?.name } });
			else if (answer.result?.of !== of) save({ result: undefined });
		});
	});
</script>

<svelte:boundary>
	{#if step.panel !== 'cohort' && !(spelled && predicted)}
		<PatientPanel {session} {step} picks={answer} open={predicted} onpick={pick} />
	{/if}
	{#if !predicted}
		<p class="veil soft">The results appear here once you have made your prediction.</p>
	{:else if step.panel === 'cohort'}
		<CohortPanel {knobs} onturn={(knobs) => save({ knobs })} />
	{:else if source.loan.loading && !source.engine.live}
		<p class="veil soft">Loading this lesson’s results…</p>
	{:else if pictured}
		<CrowdPanel {session} {step} {choice} {knobs} onturn={(knobs) => save({ knobs })} />
	{:else}
		<PairPanels {session} {step} />
	{/if}
	{#snippet failed()}
		<Notice kind="error">
			This step’s results cannot be shown, so its file may be damaged. Ask for a new copy. Your answers are
			not affected.
		</Notice>
	{/snippet}
</svelte:boundary>

<style>
	.veil {
		display: grid;
		flex: 1;
		place-items: center;
		padding: 24px;
		border: 1px dashed var(--ghost);
		border-radius: 12px;
		font-size: 14px;
		text-align: center;
	}
</style>
