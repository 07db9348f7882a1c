<!-- What a hand-in holds: its figure, then each step's prediction, setting, result and note. -->
<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import { attemptsAt, lettersOf, scoreInWords } from '../../../challenge/attempts';
	import { figuresOf, sittingsOf, stepsOf } from '../../../lessons/hand-in/figures';
	import type { HandIn } from '../../../lessons/hand-in/format';
	import { settingWords } from '../../../lessons/hand-in/setting';
	import { formatValue, resultMeasure } from '../../../lessons/readings';
	import { headingOf, type Story } from '../../../story';
	import AttemptCharts from '../challenge/AttemptCharts.svelte';

	const { handIn, onopen }: { handIn: HandIn; onopen: (lesson: Story, step: number) => void } = $props();
	const sittings = $derived(sittingsOf([handIn]));
	const NAMES: Record<string, string> = { gap: 'Gap', 'mean gap': 'Mean gap on the other cases' };
</script>

<AttemptCharts {sittings} />
{#each figuresOf(sittings) as figure (figure.name)}<div class="card"><FigureView {figure} /></div>{/each}
{#each sittings as { lesson, students: [{ answers }] } (lesson)}
	<section class="card" aria-label={lesson.title}>
		<h3>
			{headingOf(
				lesson,
				sittings.map((each) => each.lesson)
			)}
		</h3>
		{#each stepsOf(lesson) as { scene, i, ...step } (i)}
			{const { prediction, result, note } = $derived(answers[i] ?? {})}
			{const measure = $derived(resultMeasure(scene))}
			<article class="ruled" aria-label={scene.title}>
				<button class="link" onclick={() => onopen(lesson, i)}><b>{i + 1}. {scene.title}</b></button>
				{#if prediction === undefined}<p class="soft">Not started.</p>{:else}
					<p><span class="soft">{step.question}</span> {step.options[prediction]}</p>
					{#if scene.view === 'challenge'}
						{#each attemptsAt(scene.draft, answers[i].attempts) as attempt, n (n)}
							<p><span class="soft">Attempt {n + 1}, {lettersOf(attempt)}:</span> {scoreInWords(attempt)}</p>
						{:else}<p class="soft">No attempt was scored.</p>{/each}
					{:else}
						{const setting = $derived(settingWords(scene, answers[i]))}
						<p>
							{#if setting}<span class="soft">Left on screen:</span> {setting}.{/if}
							{#if result && measure}{NAMES[measure] ?? 'Women in 100'}:
								<b>{formatValue(measure, result.value)}</b>{:else if measure}<span class="soft">
									Its number had not been computed.
								</span>{/if}
						</p>
					{/if}
					{#if step.reflect}<p class="note">
							<span class="soft">{step.reflect}</span>
							{note || 'No answer.'}
						</p>{/if}
				{/if}
			</article>
		{/each}
	</section>
{/each}

<style>
	article {
		display: grid;
		justify-items: start;
		gap: 2px;
		overflow-wrap: anywhere;
	}
	button {
		text-align: left;
		white-space: normal;
	}
	.note {
		white-space: pre-line;
	}
</style>
