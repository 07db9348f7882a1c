<!-- The panels that a step needs. Results stay hidden until the student has predicted. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { digest, type Find, type ProbeCall } from '$lib/app/results/ledger';
	import type { Draft } from '$lib/app/session/draft';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { StepAnswer } from '../../../lessons/hand-in/format';
	import { draftOfPatient } from '../../../lessons/patient';
	import { read, resultMeasure } from '../../../lessons/readings';
	import type { Picks } from '../../../lessons/step';
	import type { Scene } from '../../../scene';
	import { hasOwnPanel } from '../../../talks/slide/drawing';
	import { isPaired, isPictured, needsModel } from '../../../views';
	import ChallengePanel from '../challenge/ChallengePanel.svelte';
	import { Measurement } from '../claims/claims.svelte';
	import type { LessonSource } from '../source.svelte';
	import CohortPanel from './CohortPanel.svelte';
	import CrowdPanel from './CrowdPanel.svelte';
	import PairPanels from './PairPanels.svelte';
	import PatientPanel from './PatientPanel.svelte';
	import PlainPanel from './PlainPanel.svelte';

	interface Props {
		source: LessonSource;
		scene: Scene;
		answer: StepAnswer;
		save: (changes: StepAnswer) => void;
		/** Whether the student is working in another tab. Saving here would cross with their typing. */
		following: boolean;
	}

	const props: Props = $props();
	const { source, scene, save } = untrack(() => ({ ...props }));
	const { answer, following } = $derived(props);
	const predicted = $derived(!scene.step || answer.prediction !== undefined);
	const model = $derived(source.entry.id);
	const pictured = isPictured(scene);

	/** Whether the panel shows the prompt itself. */
	const spelled =
		scene.view === 'write' ||
		(scene.view === 'patch' && hasOwnPanel(scene) && !scene.choices?.length && !scene.contrasts?.[1]);

	const session = new Session(source.host.setup, undefined, source);
	const { history } = session;
	// Without a prediction to make, the scene starts as its slide shows it.
	const start = (): Draft =>
		isPaired(scene) && (scene.step || scene.view === 'challenge')
			? draftOfPatient(model, scene, answer)
			: scene.draft;
	history.current = untrack(() => ({ ...(answer.draft ?? start()), model }));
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
		const interventions = scene.draft.interventions.length > 0 ? session.draft.interventions : [];
		if (!pictured)
			session.edit({
				...draftOfPatient(model, scene, { ...answer, ...picks }),
				answers: session.draft.answers,
				interventions
			});
		save(picks);
	}

	const measure = resultMeasure(scene);
	// Apart from the answer, so that saving a result does not ask for it again.
	const { choice, knobs } = $derived(answer);
	const reading = $derived.by(() => {
		if (!measure || !predicted || source.layers === 0) return undefined;
		const draft = { ...session.draft, topic: scene.draft.topic };
		const situation = { scene, choice, draft, layers: source.layers, at: knobs ?? [] };
		return (find: Find) => read(measure, situation, find);
	});
	/** The request that the number answers. */
	const probe = $derived.by(() => {
		let first: ProbeCall | undefined;
		reading?.((name, request) => void (first ??= { name, request }));
		return first;
	});
	const measurement = new Measurement(source, () => reading, PRIORITY.others);

	$effect(() => {
		const { draft } = session;
		if (predicted && isPaired(scene)) untrack(() => isAnswer(draft) || save({ draft }));
	});
	$effect(() => {
		if (!reading || following) return;
		const of = digest([probe, knobs]);
		const { value, recorded = false } = measurement.outcome ?? {};
		untrack(() => {
			if (typeof value === 'number') save({ result: { value, recorded, of, model, probe: probe?.name } });
			else if (answer.result?.of !== of) save({ result: undefined });
		});
	});
</script>

<svelte:boundary>
	{#if needsModel(scene) && !(spelled && predicted)}
		<PatientPanel {session} {scene} picks={answer} open={predicted} onpick={pick} />
	{/if}
	{#if !predicted}
		<p class="veil soft">The results appear here once you have made your prediction.</p>
	{:else if scene.view === 'cohort'}
		<CohortPanel {knobs} onturn={(knobs) => save({ knobs })} />
	{:else if !needsModel(scene)}
		<PlainPanel {scene} />
	{:else if source.loan.loading && !source.engine.live}
		<p class="veil soft">Loading this lesson’s results…</p>
	{:else if pictured}
		<CrowdPanel {session} {scene} {choice} {knobs} onturn={(knobs) => save({ knobs })} />
	{:else if scene.view === 'challenge'}
		<ChallengePanel
			{session}
			draft={scene.draft}
			attempts={answer.attempts}
			onattempts={(attempts) => save({ attempts })}
		/>
	{:else}
		<PairPanels {session} {scene} />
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
