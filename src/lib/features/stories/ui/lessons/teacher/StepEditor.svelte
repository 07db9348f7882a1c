<script lang="ts">
	import { union } from 'd3';
	import { untrack, type Snippet } from 'svelte';
	import { outcomeOf } from '$lib/app/session/pair';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import {
		CONTRASTS,
		PANELS,
		type LessonContrast,
		type Lesson,
		type PanelName,
		type Step
	} from '../../../lessons/lesson';
	import { draftOfPatient, PICTURED } from '../../../lessons/patient';
	import { placeAfter, RightAnswer, UNMARKED } from '../../../lessons/right-answer';
	import Field from './Field.svelte';

	interface Props {
		model: string;
		step: Step;
		original: Lesson;
		valid: boolean;
		onedit: (changes: Partial<Step>) => void;
		/** The claims. */
		children: Snippet;
	}

	const { model, step, original, valid, onedit, children }: Props = $props();

	// Lists keep the text as it was typed, or a new line would vanish before anything could be put on it.
	const typed = $state(
		untrack(() => ({
			options: step.options.join('\n'),
			parts: step.parts.join(', '),
			choices: new Map(step.choices.map(({ name, options }) => [name, options.join('\n')]))
		}))
	);
	const items = (text: string, separator = '\n'): string[] =>
		text
			.split(separator)
			.map((item) => item.trim())
			.filter(Boolean);

	const paired = $derived(step.panel !== 'cohort' && !PICTURED.includes(step.panel));
	const outcome = $derived(valid && paired ? outcomeOf(draftOfPatient(model, step, {}).pair) : undefined);
	const patient = ({ vignette, choices, answers, contrasts }: Step): string =>
		JSON.stringify([vignette, choices, answers, contrasts]);
	const outdated = $derived(
		original.steps.some((each) => each.why === step.why && patient(each) !== patient(step))
	);

	const namesIn = (vignette: string): string[] => [
		...union([...vignette.matchAll(/\{([^{}]*)\}/g)].map(([, name]) => name))
	];

	/** Each name in braces is a choice. */
	function choose(vignette: string): void {
		const [before, names] = [step.vignette, vignette].map(namesIn);
		// A choice that is renamed keeps its options, even if its braces are empty on the way.
		for (const [i, old] of before.entries()) {
			const name = names[placeAfter(before, names, i)];
			if (name !== undefined && !before.includes(name) && typed.choices.get(old))
				typed.choices.set(name, typed.choices.get(old)!);
		}
		onedit({
			vignette,
			choices: names.filter(Boolean).map((name) => ({ name, options: items(typed.choices.get(name) ?? '') }))
		});
	}

	const rightAnswer = new RightAnswer();

	function predict(text: string): void {
		const options = items((typed.options = text));
		onedit({ options, correct: rightAnswer.follow(step.options, options, step.correct) });
	}

	// The claims and the explanation are about the first comparison, so one that is ticked again returns to its place.
	let order = untrack(() => union(step.contrasts, Object.keys(CONTRASTS) as LessonContrast[]));

	const toggle = (contrast: LessonContrast): void =>
		onedit({ contrasts: [...order].filter((each) => step.contrasts.includes(each) !== (each === contrast)) });

	function startWith(contrast: LessonContrast): void {
		order = union([contrast], order);
		onedit({ contrasts: [...union([contrast], step.contrasts)] });
	}
</script>

<div class="abreast">
	<section class="card" aria-label="The case">
		<h3>The case</h3>
		<label>
			<b>Show</b>
			<select bind:value={() => step.panel, (panel: PanelName) => onedit({ panel })}>
				{#each Object.entries(PANELS) as [value, name] (value)}<option {value}>{name}</option>{/each}
			</select>
		</label>
		{#if step.panel !== 'cohort'}
			<Field
				label={paired ? 'Vignette' : 'Condition'}
				value={step.vignette}
				rows={4}
				hint="{paired
					? 'Invent the patient, and end where the answer begins. '
					: ''}A name in braces, such as {'{age}'}, becomes a choice for students."
				onedit={choose}
			/>
			{#each step.choices as { name } (name)}
				<Field
					label="Choices of {name}, one on each line"
					value={typed.choices.get(name) ?? ''}
					rows={3}
					onedit={(text) => (typed.choices.set(name, text), choose(step.vignette))}
				/>
			{/each}
		{/if}
		{#if paired}
			<div class="row">
				{#each step.answers as answer, a (a)}
					<Field
						label="Answer {a + 1}"
						value={answer}
						onedit={(text) => onedit({ answers: step.answers.with(a, text) })}
					/>
				{/each}
			</div>
			<div class="row" role="group" aria-label="Students can compare">
				<b>Compare</b>
				{#each Object.entries(CONTRASTS) as [LessonContrast, string][] as [contrast, name] (contrast)}
					<label>
						<input
							type="checkbox"
							checked={step.contrasts.includes(contrast)}
							onchange={() => toggle(contrast)}
						/>
						{name}
					</label>
				{/each}
			</div>
			{#if step.contrasts.length > 1}
				<label>
					<b>Start with</b>
					<select bind:value={() => step.contrasts[0], startWith}>
						{#each step.contrasts as value, i (i)}<option {value}>{CONTRASTS[value]}</option>{/each}
					</select>
				</label>
			{/if}
		{/if}
		{#if outcome}
			<p class="soft"><b>The second prompt:</b> {outcome.second}</p>
			{#each outcome.result.warnings as { message }, i (i)}<Notice kind="warning">{message}</Notice>{/each}
		{/if}
		{#if paired}
			<Field
				label="Parts that students can mask"
				hint="Up to four, such as: L26H2, L0 MLP"
				value={typed.parts}
				onedit={(text) => onedit({ parts: items((typed.parts = text), ',') })}
			/>
		{/if}
	</section>
	<section class="card" aria-label="The words">
		<h3>The words</h3>
		<Field label="Step title" value={step.title} onedit={(title) => onedit({ title })} />
		<Field
			label="Introduction"
			rows={3}
			hint="Double brackets, as in [[gap]], link a word to the glossary."
			value={step.intro}
			onedit={(intro) => onedit({ intro })}
		/>
		<Field label="Question" value={step.question} onedit={(question) => onedit({ question })} />
		<Field label="Predictions, one on each line" rows={3} value={typed.options} onedit={predict} />
		<label>
			<b>Right answer</b>
			<select
				bind:value={
					() => step.correct ?? 'none', (i) => onedit({ correct: typeof i === 'number' ? i : undefined })
				}
			>
				{#if step.correct === UNMARKED}<option value={UNMARKED} disabled>Choose it again…</option>{/if}
				<option value="none">None: it is a matter of opinion</option>
				{#each step.options as option, i (i)}<option value={i}>{option}</option>{/each}
			</select>
		</label>
		<Field label="What to try" rows={2} value={step.act} onedit={(act) => onedit({ act })} />
		<Field
			label="Explanation"
			rows={5}
			hint="A claim’s name in braces becomes its measured value. Numbers that you type are not checked."
			value={step.why}
			onedit={(why) => onedit({ why })}
		/>
		{#if outdated}<Notice kind="warning">
				You have changed the case but not its explanation. Read it again.
			</Notice>{/if}
		{@render children()}
		<Field label="Question to write about" value={step.reflect} onedit={(reflect) => onedit({ reflect })} />
		<Field label="Note for the answer key" rows={2} value={step.key} onedit={(key) => onedit({ key })} />
	</section>
</div>

<style>
	.abreast {
		gap: 12px;
		overflow-wrap: anywhere;
	}
	label > b {
		flex: none;
	}
</style>
