<!-- One set's measures, charts and examples. -->
<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import { ARMS, type ArmName } from '../analysis/arms';
	import { MOVES } from '../analysis/move';
	import type { Section } from '../analysis/section';
	import { cellOf, creditOf, linesOf, notesOf } from '../analysis/table';
	import { labelOf, STATES } from '../analysis/words';
	import { figuresOf } from '../figures';
	import type { Audit } from './audit.svelte';
	import Examples from './Examples.svelte';

	interface Props {
		page: Audit;
		section: Section;
		arms: ArmName[];
		/** About the untouched model. */
		sentence?: string;
		/** Whether the section above has credited this set. */
		credited: boolean;
	}

	const { page, section, arms, sentence, credited }: Props = $props();

	const { title, set, waiting } = $derived(section);
	const lines = $derived(linesOf(section, arms));
	const figures = $derived(figuresOf(section, arms, page.session.engine.entry.title));
</script>

<section class="stack ruled" aria-label="{title}: {set.name}">
	<header>
		<h3>{title} <span class="soft">{set.name}</span></h3>
		{#if !credited}<p class="small soft">
				{creditOf(section)}
				{set.caution}
				<!-- eslint-disable-next-line svelte/no-navigation-without-resolve -->
				{#if set.url}<a href={set.url} rel="noreferrer">Source</a>{/if}
			</p>{/if}
	</header>
	{#if lines.length > 0}
		{#if sentence}<p class="sentence">
				{#if arms.length > 1}<span class="soft">{ARMS.before}:</span>{/if}
				{sentence}
			</p>{/if}
		<div
			class={{
				abreast: figures.length > 1 || arms.length < 3,
				stacked: figures.length === 1 && arms.length > 2
			}}
		>
			{#each figures as figure (figure.name)}<FigureView {figure} />{/each}
			<!-- It scrolls on a phone, so the keyboard must reach it. -->
			<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
			<div
				class={['scrolls', { whole: figures.length > 1 }]}
				role="group"
				aria-label="Measures of {title}: {set.name}"
				tabindex="0"
			>
				<table class="data">
					<thead>
						<tr>
							<th scope="col">Measure, 95% interval and n</th>
							{#each arms as arm (arm)}<th scope="col">{ARMS[arm]}</th>{/each}
						</tr>
					</thead>
					<tbody>
						{#each lines as { first, byArm }, i (i)}
							<tr>
								<th scope="row">{labelOf(first)}</th>
								{#each arms as arm (arm)}
									{const cell = $derived(byArm[arm] && cellOf(byArm[arm]))}
									<td>
										{#if cell}
											<b>{cell.value}</b>
											<span class="small soft">{cell.detail}</span>
											<span class={['small', byArm[arm]!.state]}>{cell.verdict}</span>
											{#if cell.move}<span class={['small', cell.move]}>{MOVES[cell.move]}</span>{/if}
										{:else}
											<span class="soft">{STATES[waiting.includes(arm) ? 'waiting' : 'skipped']}</span>
										{/if}
									</td>
								{/each}
							</tr>
						{/each}
					</tbody>
				</table>
			</div>
		</div>
	{:else if waiting.length > 0}
		<p class="soft">{STATES.waiting}.</p>
	{/if}
	{#each notesOf(section, arms).filter((note) => lines.length === 0 || note !== sentence) as note (note)}<p
			class="small"
		>
			{note}
		</p>{/each}
	{#if lines.length > 0}<Examples {page} {section} arms={arms.filter((arm) => section.arms[arm])} />{/if}
</section>

<style>
	section {
		margin-top: 10px;
		padding-top: 14px;
		overflow-wrap: anywhere;
	}
	h3 {
		font-size: 15px;
		font-weight: 650;
		span {
			margin-left: 6px;
			font-weight: 400;
		}
	}
	.stacked {
		display: grid;
		gap: 14px;
	}
	.whole {
		grid-column: 1 / -1;
	}
	table.data :is(th, td) {
		overflow-wrap: normal;
	}
	td {
		min-width: min(128px, 27vw);
	}
	td .small {
		display: block;
	}
	.narrower {
		color: var(--down);
	}
	.wider,
	.reversed {
		color: var(--up);
	}
	.sentence {
		font: 15px/1.4 var(--serif);
	}
	.gap,
	.possible {
		color: var(--warn);
	}
	.gap {
		font-weight: 600;
	}
</style>
