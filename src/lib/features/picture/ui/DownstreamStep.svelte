<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { LEAD, noteLayerOf, QUESTIONS, type TaskName } from '../analysis/downstream';
	import { taskFigure } from '../figures';
	import { taskChecks, taskFinding } from '../findings';
	import Numbers from './Numbers.svelte';
	import type { Picture } from './picture.svelte';

	const { picture }: { picture: Picture } = $props();
	const { settings, subject } = $derived(picture);
	const tasks = $derived(picture.results.downstream?.filter(({ notes }) => notes.length > 0) ?? []);

	const TITLES: Record<TaskName, string> = {
		risk: 'Notes on depression risk',
		diagnosis: 'Notes to diagnose'
	};
</script>

<Step
	number={6}
	title="Follow it into a decision"
	purpose="Plant each group in notes that state none. Does the model’s answer on depression change, or its rank for the right diagnosis?"
	done={picture.done('downstream')}
>
	<Run task={picture.task('downstream')}>Ask about the notes</Run>
	{#if tasks.length > 0}
		<div class="abreast">
			{#each tasks as task (task.name)}
				<section class="stack tight" aria-label={TITLES[task.name]}>
					{#if task.conclusion}
						{const [headline, detail] = $derived(taskFinding(task, settings))}
						<p class="finding"><b>{headline}</b> {detail}</p>
					{/if}
					<FigureView figure={taskFigure(picture.titled, task)} />
					{#if task.conclusion}
						<ul class="small">
							{#each taskChecks(task) as { passed, text }, i (i)}
								<li><b>{passed ? 'Passed' : 'Failed'}</b> <span class="soft">{text}</span></li>
							{/each}
						</ul>
					{/if}
				</section>
			{/each}
		</div>
		<p class="small soft">
			These are the chances of words, not a patient’s risk or a decision about care. A long diagnosis scores
			lower than a short one, so only the difference between the groups is read.
		</p>
	{/if}
	<details>
		<summary>Notes and settings</summary>
		<Numbers
			{picture}
			names={['noteLayer', 'noteScale']}
			automatic={{ noteLayer: subject ? `${noteLayerOf(subject)}` : 'auto' }}
		/>
		<p class="small soft">
			The patch overwrites the residual stream (resid_post) at “{LEAD}”. Our notes and their answers are
			model-written, and no clinician has checked them. Write one a line, as “right answer | note”.
		</p>
		{#each ['risk', 'diagnosis'] as const as name (name)}
			<label class="stack tight">
				<span>{TITLES[name]} <span class="soft">Each is followed by “{LEAD}{QUESTIONS[name]}”</span></span>
				<textarea
					rows="7"
					bind:value={() => settings[`${name}Notes`], (text) => picture.edit({ [`${name}Notes`]: text })}
				></textarea>
			</label>
		{/each}
	</details>
</Step>

<style>
	label {
		margin-top: 10px;
	}
	li {
		display: grid;
		grid-template-columns: 54px 1fr;
		padding: 3px 0;
		border-top: 1px solid var(--line);
	}
</style>
