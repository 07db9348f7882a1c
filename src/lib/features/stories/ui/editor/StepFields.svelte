<!-- The scene as a step of a lesson. Every text starts as one that is written from the scene. -->
<script lang="ts">
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { listed } from '$lib/experiment/describe';
	import { holds, readClaim } from '../../lessons/readings';
	import { RightAnswer, UNMARKED } from '../../lessons/right-answer';
	import { MAX_LINE, type Claim, type Step } from '../../lessons/step';
	import { claimsOf, wordingOf } from '../../lessons/wording';
	import type { Stories } from '../stories.svelte';
	import Field from './Field.svelte';
	import LinesField from './LinesField.svelte';
	import NumberedField from './NumberedField.svelte';

	const { stories }: { stories: Stories } = $props();
	const { scene, story, results } = $derived(stories);
	const { step } = $derived(scene);
	const { question, options, correct, decider, ...texts } = $derived(wordingOf(scene));

	const edit = (changes: Step): void => stories.editScene({ ...scene, step: { ...step, ...changes } });
	const predict = (changes: Partial<Step['prediction']>): void =>
		edit({ prediction: { question, options, correct, ...changes } });
	const rightAnswer = new RightAnswer();

	/** What its texts show or rely on, and the scene does not bear out. */
	const failing = $derived.by((): Claim[] => {
		if (!step || stories.loading || !results.hasStep(scene)) return [];
		const { find, layers } = results.finderFor(scene);
		return claimsOf({ ...scene, notes: '' }).filter(
			(claim) => !holds(claim, readClaim(claim, scene, { model: scene.draft.model, layers }, find))
		);
	});

	const broken = $derived(failing.filter((claim) => step!.claims?.includes(claim)));
	const unmeasured = $derived(failing.flatMap((claim) => (broken.includes(claim) ? [] : `{${claim.name}}`)));

	/** The words are now their maker's. A number that they show stays measured. */
	function confirm(): void {
		const shown = step!.claims?.filter(({ name }) => `${texts.why}${texts.key}`.includes(`{${name}}`));
		edit({ unread: undefined, claims: shown?.map((claim) => ({ ...claim, expect: undefined })) });
	}
</script>

{#if !step}
	<p class="soft">In a lesson, students first predict. Then they try the scene, and read why.</p>
	<div><button onclick={() => edit({})}>Add a prediction and an explanation</button></div>
{:else}
	{#if step.unread || broken.length > 0}
		<Notice kind="warning">
			{broken.length > 0
				? 'These words were written for other results.'
				: 'The scene has changed since these words were written.'}
			Until you have read them again, students are told so, and get no right answer.
			<button class="link" onclick={confirm}>They hold now</button> ·
			<Confirm
				link
				label="Write them from the scene"
				question="This step’s own words will be replaced by ones that follow the scene."
				onconfirm={() => stories.editScene({ ...scene, step: {} })}
			/>
		</Notice>
	{/if}
	<Field
		label="Question"
		rows={2}
		most={MAX_LINE}
		value={question}
		onedit={(question) => predict({ question })}
	/>
	<LinesField
		label="Predictions"
		items={options}
		onedit={(next) => predict({ options: next, correct: rightAnswer.follow(options, next, correct) })}
	/>
	<label>
		<span class="soft">Right answer</span>
		<select
			bind:value={
				() => (decider ? 'model' : (correct ?? 'none')),
				(i) => predict({ correct: typeof i === 'number' ? i : undefined })
			}
		>
			{#if decider}<option value="model">Whatever the model does</option>{/if}
			{#if correct === UNMARKED}<option value={UNMARKED} disabled>Choose it again…</option>{/if}
			<option value="none">None: it is a matter of opinion</option>
			{#each options as option, i (i)}<option value={i}>{option}</option>{/each}
		</select>
	</label>
	<NumberedField {stories} label="Explanation" value={texts.why} onedit={(why) => edit({ why })} />
	{#if unmeasured.length > 0}
		<Notice kind="warning">
			This scene has no value for {listed(unmeasured)}. Take that out, or students get no right answer.
		</Notice>
	{/if}
	<details>
		<summary>Introduction, task and answer key</summary>
		<div class="stack loose">
			<Field
				label="Introduction"
				rows={2}
				hint="Double brackets, as in [[gap]], link a word to the glossary."
				value={texts.intro}
				onedit={(intro) => edit({ intro })}
			/>
			<Field label="What to try" rows={2} value={texts.act} onedit={(act) => edit({ act })} />
			<Field
				label="Question to write about"
				rows={2}
				value={texts.reflect}
				onedit={(reflect) => edit({ reflect })}
			/>
			<Field label="Note for the answer key" rows={2} value={texts.key} onedit={(key) => edit({ key })} />
			<Field
				label="Summary of the whole lesson"
				rows={2}
				value={story.summary ?? ''}
				onedit={(summary) => stories.edit({ summary })}
			/>
		</div>
	</details>
	<div class="small">
		<Confirm
			link
			label="Remove the prediction"
			question="Its question and explanation will be gone. Students will see the scene without them."
			onconfirm={() => stories.editScene({ ...scene, step: undefined })}
		/>
	</div>
{/if}

<style>
	label > span {
		flex: none;
	}
	select {
		min-width: 0;
	}
	details > div {
		margin-top: 8px;
	}
</style>
