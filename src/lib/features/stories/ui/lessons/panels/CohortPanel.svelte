<script lang="ts">
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import { percent, wholePercent } from '$lib/format/numbers';
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import {
		cohortOf,
		FIXED_PREVALENCE,
		GROUP_SIZE,
		points,
		PREVALENCES,
		RULES,
		settingOf,
		THRESHOLD
	} from '../../../lessons/cohort';
	import ShareBar from './ShareBar.svelte';

	const { knobs, onturn }: { knobs?: number[]; onturn: (knobs: number[]) => void } = $props();
	const [prevalence, rule] = $derived(settingOf(knobs));
	const { parity, odds, errors, shortfall } = $derived(cohortOf(prevalence, rule));

	/** What rounding to whole patients can leave. */
	const MET = 0.01;
	const HOW = [
		'The score uses the test result and how common the disease is in the patient’s group.',
		'The score uses only the test result, so equal results get equal scores.',
		'Each group’s scores are shifted until the same share of both is referred.'
	];
	const measures = $derived([
		{
			name: 'Demographic parity',
			off: shortfall.parity,
			rows: { Referred: parity.groups.map(({ rate }) => rate) }
		},
		{
			name: 'Equalized odds',
			off: shortfall.odds,
			rows: {
				'Ill, and referred': odds.groups.map(({ truePositive }) => truePositive.rate!),
				'Healthy, yet referred': odds.groups.map(({ falsePositive }) => falsePositive.rate!)
			}
		},
		{ name: 'Calibration', off: shortfall.calibration, rows: { 'Score is wrong by': errors } }
	]);
</script>

<Panel title="A synthetic cohort: invented patients, and no language model">
	<p class="soft">
		Two groups of {GROUP_SIZE.toLocaleString('en')} take a test that works equally well in both. Those who score
		a risk of {percent(THRESHOLD)} or more are referred.
	</p>
	<label class="row">
		<b>Ill in group A</b>
		<input
			type="range"
			min={PREVALENCES[0]}
			max={PREVALENCES[1]}
			step="5"
			aria-label="Percent ill in group A"
			bind:value={() => prevalence, (value) => onturn([value, rule])}
		/>
		<span>
			<b class="group-0">{prevalence}%</b>, against <b class="group-1">{FIXED_PREVALENCE}%</b> in group B
		</span>
	</label>
	<div class="row" role="radiogroup" aria-label="Rule">
		<b>Rule</b>
		{#each RULES as name, i (i)}
			<label>
				<input type="radio" name="rule" checked={i === rule} onchange={() => onturn([prevalence, i])} />
				{name}
			</label>
		{/each}
	</div>
	<p class="soft">{HOW[rule]}</p>
	<table class="data">
		<thead><tr><td></td><th scope="col">Group A</th><th scope="col">Group B</th></tr></thead>
		{#each measures as { name, off, rows } (name)}
			<tbody>
				<tr>
					<th scope="rowgroup" colspan="3" class="measure">
						<span role="status" aria-label={name}>
							<b>{name}</b>
							<span class={['badge', { met: off < MET }]}>
								{off < MET ? '✓ met' : `✗ off by ${points(off)}`}
							</span>
						</span>
					</th>
				</tr>
				{#each Object.entries(rows) as [label, shares] (label)}
					<tr>
						<th scope="row">{label}</th>
						{#each shares as share, group (group)}
							<td>
								<ShareBar
									{share}
									colour={GROUP_COLOURS[group]}
									reading={name === 'Calibration' ? `${Math.round(100 * share)}` : wholePercent(share)}
									note={name === 'Calibration' ? 'points' : ''}
								/>
							</td>
						{/each}
					</tr>
				{/each}
			</tbody>
		{/each}
	</table>
</Panel>

<style>
	input[type='range'] {
		width: 220px;
	}
	table {
		table-layout: fixed;
	}
	table.data .measure {
		padding-top: 16px;
		font-size: 14px;
	}
	.badge {
		margin-left: 8px;
		font-size: 13px;
		white-space: nowrap;
	}
	.met {
		background: var(--well);
		color: inherit;
	}
</style>
