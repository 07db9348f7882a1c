<!-- A lesson on paper: the worksheet, or the answer key. -->
<script lang="ts">
	import { sort } from 'd3';
	import { untrack } from 'svelte';
	import { promptsOf } from '$lib/app/session/pair';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { prosePiecesOf } from '../../../lessons/markup';
	import { picturedPrompt, textOf } from '../../../lessons/patient';
	import { wordingOf } from '../../../lessons/wording';
	import type { Scene } from '../../../scene';
	import { isShipped, type Story } from '../../../story';
	import { isPictured, needsModel } from '../../../views';
	import { TO_TEACHERS } from '../address';
	import Bar from '../Bar.svelte';
	import { Claims } from '../claims/claims.svelte';
	import ClaimsNotice from '../claims/ClaimsNotice.svelte';
	import { LessonSource } from '../source.svelte';
	import SourceNotices from '../SourceNotices.svelte';
	import Glossary from '../text/Glossary.svelte';
	import Prose from '../text/Prose.svelte';

	const props: { lesson: Story; answers: boolean } = $props();
	const { answers } = $derived(props);
	const lesson = untrack(() => props.lesson);
	const source = new LessonSource(getSession(), lesson);
	const { title, id, licence, revision } = source.entry;
	const steps = lesson.scenes.flatMap((scene, i) =>
		scene.step
			? {
					...wordingOf(scene),
					scene,
					title: scene.title,
					number: i + 1,
					claims: new Claims(source, scene, true, () => answers)
				}
			: []
	);
	const terms = sort(
		new Set(
			steps.flatMap(({ intro, act, why }) =>
				prosePiecesOf([intro, act, why].join(' ')).flatMap(({ term }) => term ?? [])
			)
		)
	);

	function promptsIn(scene: Scene): string[] {
		if (!needsModel(scene)) return [];
		if (isPictured(scene)) return [picturedPrompt(textOf(scene))];
		// There, the second prompt is the answer.
		return promptsOf(scene.draft.pair).slice(0, scene.view === 'write' && !answers ? 1 : 2);
	}
</script>

<Bar
	back={TO_TEACHERS}
	title="{answers ? 'Answer key' : 'Worksheet'}: {lesson.title}"
	recorded={steps.some(({ claims }) => claims.recorded) && source.origin}
>
	<button class="primary" onclick={() => print()}>Print</button>
</Bar>
{#if answers}
	<SourceNotices {source} />
	<p class="soft">
		<b>The model</b> is {title} ({id}, revision {revision.slice(0, 8)}, licence {licence}). It is a small,
		general language model: it was not built or tested for medicine, and says little about the models in
		clinical use. The numbers in bold are measured, not typed in. {#if isShipped(lesson)}The cases are
			model-written, and not clinically reviewed.{/if}
	</p>
{:else}
	<p class="blank">Name:</p>
	<p class="soft">Make each prediction before you try its step, and before you read the next page.</p>
{/if}
{#each steps as step, i (i)}
	<section class="card paper" aria-label={step.title}>
		<h3>{step.number}. {step.title}</h3>
		<Prose text={step.intro} />
		{#each promptsIn(step.scene) as prompt, j (j)}<blockquote>{prompt}&nbsp;…</blockquote>{/each}
		<Prose lead="Predict." text={step.question} />
		<p class="row">
			{#each step.options as option, j (j)}
				{#if answers && j === step.claims.correct}<b>☑ {option} (our answer)</b>{:else}<span>
						☐ {option}
					</span>{/if}
			{/each}
		</p>
		{#if answers}
			<Prose lead="Try it." text={step.act} />
			<ClaimsNotice claims={step.claims} {source} />
			<Prose lead="Why." text={step.why} fill={step.claims.textOf} />
			<Prose lead={step.reflect} text={step.key} fill={step.claims.textOf} />
		{/if}
	</section>
{/each}
{#if !answers}
	<!-- The tasks give the predictions away, so they start a new page. -->
	<h3 class="overleaf">Try it</h3>
	{#each steps as step, i (i)}
		<section class="card" aria-label="Try it: {step.title}">
			<Prose lead="{step.number}. {step.title}{/[.?!]$/.test(step.title) ? '' : '.'}" text={step.act} />
			<p class="blank">What I saw:</p>
			{#if step.reflect}<p class="blank tall">{step.reflect}</p>{/if}
		</section>
	{/each}
{/if}
{#if terms.length > 0}<section class="card" aria-label="Glossary">
		<h3>Glossary</h3>
		<Glossary {terms} />
	</section>{/if}

<style>
	section {
		break-inside: avoid;
		overflow-wrap: anywhere;
	}
	blockquote {
		padding-left: 10px;
		border-left: 3px solid var(--line);
		font: 14px/1.4 var(--serif);
	}
	.row {
		gap: 2px 24px;
	}
	.blank {
		padding: 8px 0 4px;
		border-bottom: 1px solid var(--ghost);
		font-weight: 600;
	}
	.overleaf {
		break-before: page;
	}
	.tall {
		padding-bottom: 44px;
	}
	@media print {
		:global(:root:has(.paper)) {
			--page: #fff;
			color-scheme: light;
		}
		/* A flex container does not keep its children whole across pages in every browser. */
		:global(:is(.page, .document):has(.paper)) {
			display: block;
		}
		:global(.page:has(.paper) > :not(main, footer)) {
			display: none;
		}
		/* Small enough for a worksheet to fill the two sides of one sheet. */
		section.card {
			gap: 3px;
			margin-top: 6px;
			padding: 6px 0 0;
			border-width: 1px 0 0;
			border-radius: 0;
			font-size: 11px;
		}
		section :global(:is(p.prose, blockquote, h3)) {
			font-size: 12px;
			line-height: 1.3;
		}
		section :global(button.link) {
			text-decoration: none;
		}
		section[aria-label^='Try it'] {
			border: 0;
		}
		.tall {
			padding-bottom: 30px;
		}
	}
</style>
