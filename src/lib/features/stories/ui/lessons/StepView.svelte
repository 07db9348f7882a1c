<!-- One step: predict, try, read why. The panels come between the last two, in reading order and on a phone. -->
<script lang="ts">
	import { tick, untrack } from 'svelte';
	import type { StepAnswer } from '../../lessons/hand-in/format';
	import { contrastOf, sameAnswers, textOf } from '../../lessons/patient';
	import { CONTRASTS, MAX_TEXT } from '../../lessons/step';
	import { wordingOf } from '../../lessons/wording';
	import type { Story } from '../../story';
	import { Claims } from './claims/claims.svelte';
	import ClaimsNotice from './claims/ClaimsNotice.svelte';
	import type { Notebook } from './notebook.svelte';
	import StepPanels from './panels/StepPanels.svelte';
	import type { LessonSource } from './source.svelte';
	import Prose from './text/Prose.svelte';

	interface Props {
		source: LessonSource;
		lesson: Story;
		notebook: Notebook;
		index: number;
		focused: boolean;
		onnext: () => void;
	}

	const props: Props = $props();
	const { source, lesson, notebook, index, focused, onnext } = untrack(() => ({ ...props }));
	const scene = lesson.scenes[index];
	const { choices = [], contrasts = [], draft } = scene;
	const step = wordingOf(scene);
	const answer = $derived(notebook.progressIn(lesson).answers[index]);
	const predicted = $derived(answer.prediction !== undefined);
	const claims = new Claims(source, scene, false, () => predicted);
	const strayed = $derived(
		scene.view !== 'write' &&
			(textOf(scene, answer) !== textOf(scene) ||
				contrastOf(scene, answer) !== contrasts[0] ||
				!sameAnswers(scene, answer.draft))
	);
	const firstChoices = $derived([
		...choices.map(({ options }) => options[0]),
		...(contrasts.length > 1 ? [CONTRASTS[contrasts[0]]] : []),
		...(sameAnswers(scene, answer.draft) ? [] : [draft.answers.join(' against ')])
	]);
	const onward = index + 1 < lesson.scenes.length ? 'Next step' : 'Finish';
	let guess = $state<number>();
	const headings: HTMLElement[] = $state([]);

	const save = (changes: StepAnswer): void => notebook.answer(lesson, index, changes);

	async function advance(changes: StepAnswer, heading: number): Promise<void> {
		save(changes);
		await tick();
		headings[heading].focus();
	}

	function predict(event: SubmitEvent): void {
		event.preventDefault();
		void advance({ prediction: guess }, 0);
	}
</script>

<div class="step">
	<section class="card stack tight" aria-label="Instructions">
		<h3 tabindex="-1" {@attach (heading) => void (focused && heading.focus())}>{scene.title}</h3>
		{#if scene.step && !answer.explained}<Prose text={step.intro} />{/if}
		{#if !scene.step}
			<p class="soft">There is nothing to predict here. Have a look, and go on.</p>
		{:else if predicted}
			<p class="soft">{step.question} You said: <b class="ink">{step.options[answer.prediction!]}</b></p>
			<h4 tabindex="-1" bind:this={headings[0]}>Try it</h4>
			<Prose text={step.act} />
		{:else}
			<h4>Predict</h4>
			<form class="stack" onsubmit={predict}>
				<fieldset class="stack tight">
					<legend>{step.question}</legend>
					{#each step.options as option, i (i)}
						<label>
							<input type="radio" name="prediction" required value={i} bind:group={guess} />
							{option}
						</label>
					{/each}
				</fieldset>
				<button class="primary">Lock it in</button>
			</form>
		{/if}
	</section>

	<div class="stack panels">
		<StepPanels {source} {scene} {answer} {save} following={notebook.following} />
	</div>

	{#if predicted && answer.explained}
		<section class="card stack tight" aria-label="Explanation">
			<div class="row">
				<h4 tabindex="-1" bind:this={headings[1]}>Why</h4>
				{#if claims.correct !== undefined && claims.correct in step.options}
					<b>
						{claims.correct === answer.prediction
							? '✓ As you predicted'
							: `Our answer: ${step.options[claims.correct]}`}
					</b>
				{/if}
			</div>
			<ClaimsNotice {claims} {source} />
			<Prose text={step.why} fill={claims.textOf} />
			{#if strayed}<p class="small soft">
					Unless it says otherwise, this text is about the first choices: {firstChoices.join('; ')}.
				</p>{/if}
			{#if step.reflect}
				<label class="reflect">
					<b>{step.reflect}</b>
					<textarea
						rows="2"
						maxlength={MAX_TEXT}
						bind:value={() => answer.note ?? '', (note) => save({ note })}></textarea>
				</label>
			{/if}
			<button class="primary" onclick={onnext}>
				{onward}
			</button>
		</section>
	{:else if !scene.step}
		<button class="primary" onclick={() => (save({ explained: true }), onnext())}>{onward}</button>
	{:else if predicted}
		<button class="primary explain" onclick={() => advance({ explained: true }, 1)}>
			I have tried it. Why?
		</button>
	{/if}
</div>

<style>
	.step {
		display: grid;
		flex: 1;
		grid-template-columns: minmax(0, 1fr);
		align-content: start;
		align-items: start;
		gap: 10px;
	}
	.card {
		padding: 12px 16px;
		overflow-wrap: anywhere;
	}
	h3 {
		font-size: 16px;
		font-weight: 650;
	}
	h4 {
		color: var(--soft);
		font-size: 12px;
		letter-spacing: 0.06em;
		text-transform: uppercase;
	}
	.card > h4 {
		margin-top: 4px;
	}
	[tabindex='-1'] {
		outline: none;
	}
	legend {
		margin-bottom: 8px;
		font: 600 15px/1.4 var(--serif);
	}
	fieldset label {
		gap: 10px;
		padding: 8px 12px;
		border: 1px solid var(--line);
		border-radius: 8px;
		font-size: 14px;
		cursor: pointer;
		&:has(:checked) {
			border-color: var(--ink);
		}
	}
	.reflect {
		display: grid;
		gap: 4px;
	}
	button {
		height: 32px;
		font-weight: 550;
	}
	@media (min-width: 1000px) {
		.step {
			grid-template: auto 1fr / 390px minmax(0, 1fr);
		}
		.panels {
			grid-area: 1 / 2 / 3;
			align-self: stretch;
		}
	}
</style>
