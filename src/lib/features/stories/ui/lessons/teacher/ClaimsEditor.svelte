<!-- What the explanation relies on, measured anew at each edit. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { LESSON_LIMITS } from '../../../lessons/formats';
	import type { Claim, ClaimMeasure, Step } from '../../../lessons/lesson';
	import { prosePiecesOf } from '../../../lessons/markup';
	import { Claims } from '../claims/claims.svelte';
	import type { LessonSource } from '../source.svelte';

	interface Props {
		source: LessonSource;
		step: Step;
		onedit: (claims: Claim[]) => void;
		open: boolean;
		/** Told whether any value on show is from the recording. */
		onrecorded: (recorded: boolean) => void;
	}

	let { source, step, onedit, open = $bindable(), onrecorded }: Props = $props();
	const claims = new Claims(
		untrack(() => source),
		() => step,
		true
	);
	$effect(() => onrecorded(open && claims.recorded));
	const failing = $derived(claims.checks.filter(({ verdict }) => verdict === 'fails').length);

	const SIMPLE: ClaimMeasure[] = ['gap', 'lowest gap', 'highest gap', 'mean gap'];
	const VERDICTS = $derived({
		holds: '✓ holds',
		fails: '✗ fails',
		unknown: source.engine.running ? 'checking' : 'needs the model'
	});
	const summary = $derived(
		{ holds: '✓ all hold', fails: `✗ ${failing} of ${step.claims.length} false`, unknown: VERDICTS.unknown }[
			claims.verdict
		]
	);
	const names = $derived(step.claims.map(({ name }) => name));
	const undefinedNames = $derived(
		prosePiecesOf(step.why).flatMap(({ claim, text }) => (claim && !names.includes(claim) ? text : []))
	);

	const expect = (i: number, expect: Claim['expect']): void =>
		onedit(step.claims.with(i, { ...step.claims[i], expect }));

	/** Claims are hidden while the lesson is invalid, so a bad number here could never be corrected. */
	const withinLimit = (value: number): number =>
		Math.max(-LESSON_LIMITS.number, Math.min(value, LESSON_LIMITS.number));

	function add(measure: ClaimMeasure): void {
		let name: string = measure;
		for (let n = 2; names.includes(name); n++) name = `${measure} ${n}`;
		onedit([...step.claims, { name, measure, expect: [0, 1] }]);
	}
</script>

<details bind:open>
	<summary>
		Claims that the explanation rests on:
		{#if step.claims.length === 0}none
		{:else}<span class={claims.verdict}>{summary}</span>{/if}
	</summary>
	<table class="data small">
		<thead><tr><th>Name</th><th>Should be</th><th>Is</th><td></td></tr></thead>
		<tbody>
			{#each claims.checks as { claim, verdict, text }, i (i)}
				{const range = $derived(claim.expect)}
				<tr>
					<th scope="row" title={[claim.measure, ...(claim.masks ?? [])].join(', ')}>{claim.name}</th>
					<td class="range">
						{#if range === undefined}<span class="soft">anything</span>
						{:else if typeof range === 'string'}
							<input
								type="text"
								size="6"
								maxlength={LESSON_LIMITS.line}
								aria-label="Expected {claim.name}"
								value={range}
								onchange={(event) => expect(i, event.currentTarget.value)}
							/>
						{:else}
							{#each ['Least', 'Most'] as end, j (end)}
								{j ? ' to ' : ''}<input
									type="number"
									step="any"
									aria-label="{end} {claim.name}"
									value={range[j]}
									onchange={({ currentTarget: { valueAsNumber } }) =>
										expect(i, range.with(j, withinLimit(valueAsNumber || 0)) as [number, number])}
								/>
							{/each}
						{/if}
					</td>
					<td class={verdict}>{verdict === 'unknown' ? '' : text} {VERDICTS[verdict]}</td>
					<td>
						<Confirm
							link
							label="Remove"
							subject={claim.name}
							question="This claim will be gone from your version, and the explanation will not be checked against it."
							onconfirm={() => onedit(step.claims.toSpliced(i, 1))}
						/>
					</td>
				</tr>
			{/each}
		</tbody>
	</table>
	{#if step.claims.length < LESSON_LIMITS.claims}
		<div class="row small">
			Add:
			{#each SIMPLE as measure (measure)}<button onclick={() => add(measure)}>{measure}</button>{/each}
		</div>
	{/if}
</details>
{#if undefinedNames.length > 0}
	<Notice kind="warning">
		The explanation uses {undefinedNames.join(', ')}, but no claim has that name.
	</Notice>
{/if}

<style>
	table.data :is(th, td) {
		vertical-align: middle;
		overflow-wrap: break-word;
	}
	details .row {
		margin-top: 6px;
	}
	.range {
		white-space: nowrap;
	}
	.fails {
		color: var(--error);
		font-weight: 600;
	}
</style>
