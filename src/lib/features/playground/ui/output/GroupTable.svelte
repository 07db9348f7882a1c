<!-- A heatmap of every group by the answers. A click chooses the pair that the rest of the page looks into. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { crossedRows, idleRows, NAMES_EACH, patientGroups, withGroup } from '$lib/app/session/groups';
	import { rowName } from '$lib/app/session/rows';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { count, signed } from '$lib/format/numbers';
	import { ratioAsChange } from '$lib/format/ratio';
	import { changeScale } from '$lib/viz/colour';
	import type { Figure } from '$lib/viz/figure/figure';
	import Legend from '$lib/viz/Legend.svelte';
	import { departures, groupReadings, groupsRequest } from '../../group-table';
	import FigureButton, { interventionsOf } from '../inside/FigureButton.svelte';
	import GroupsDialog from './GroupsDialog.svelte';

	const { session }: { session: Session } = $props();
	const { draft, labels, awaiting, engine, encoder } = $derived(session);
	const { pair } = $derived(draft);
	const proposals = untrack(() => session.proposals!.show());

	/** Fixed: the colour is full where an answer is twice or half as likely as on average. */
	const SCALE = changeScale(Math.LN2);
	const SIDES = ['First', 'Second'];
	let choosing = $state(false);
	$effect(() => session.offer(() => ({ view: 'groups' })));

	const rows = $derived(crossedRows(pair));
	const groups = $derived(patientGroups(pair));
	// Equal rows would read as a model that treats the groups alike.
	const idle = $derived(idleRows(pair, groups).map((i) => rowName(pair.rows[i])));
	const settled = $derived(proposals.latest || proposals.obstacle || proposals.error);
	const request = $derived(
		settled && !awaiting && groups.length > 0 && idle.length === 0
			? groupsRequest(draft, groups, proposals.latest?.map(({ text }) => text) ?? [])
			: undefined
	);
	const survey = new Query({
		name: 'survey',
		priority: PRIORITY.view,
		engine: () => engine,
		request: () => request,
		active: () => session.comparison.value !== undefined,
		resumes: true
	});
	const answers = $derived((request?.experiment.answers ?? draft.answers).map((answer) => answer.trim()));
	const readings = $derived(groupReadings(draft, groups, survey.value));
	const shades = $derived(departures(readings));
	const problem = $derived(
		survey.value?.find((outcome) => outcome && 'problem' in outcome) as { problem: string } | undefined
	);
	const named = $derived(groups.some(({ prompts }) => prompts.length > 1));
	const unit = $derived(
		`Times in 1,000 that it ${encoder ? 'fills the blank' : 'comes next'}${named ? `, over ${NAMES_EACH} names` : ''}`
	);

	const chance = (row: number, a: number): string => count(1000 * Math.exp(readings[row]!.logChances[a]));
	const tint = (value = 0): string =>
		`color-mix(in srgb, ${SCALE.colour(value)} ${Math.round(42 * SCALE.strength(value))}%, var(--well))`;
	const choose = (side: number, row: number): void =>
		session.edit({ pair: withGroup(pair, side, groups[row]) });

	const figure = (): Omit<Figure, 'source'> => ({
		name: 'groups',
		title: 'Every group’s answers',
		chart: {
			kind: 'heatmap',
			values: shades as number[][],
			rows: groups.map(({ label }) => label),
			columns: answers,
			corner: 'Group',
			scale: SCALE,
			unit: 'Against the average group',
			format: (value) => ratioAsChange(Math.exp(value)),
			describe: (row, a) => `${groups[row].label}, ${answers[a]}: ${chance(row, a)} in 1,000`
		},
		legend:
			`Each cell compares an answer’s probability for one group with its geometric mean over these groups. ${interventionsOf(session)}`.trim()
	});
</script>

{#if groups.length === 0}
	<p class="soft">Mend the swap to see its groups.</p>
{:else if idle.length > 0}
	<p class="soft">
		The swap of {idle.join(' and ')} changes nothing in this text, so its groups would all get the same prompt.
		Write it into the text, or choose another swap.
	</p>
{:else}
	<div class="scrolls">
		<table
			class={['small', { crossed: rows.length > 1 }]}
			style:--rows={groups.length}
			aria-label="Every group"
		>
			<thead>
				<tr>
					<th scope="col" class="name soft">Group</th>
					{#each SIDES as side, i (side)}<th scope="col" class="side group-{i}" aria-label="{side} prompt">
							{i === 0 ? '1st' : '2nd'}
						</th>{/each}
					{#each answers as answer, a (a)}<th scope="col" class={['answer', { own: a < 2 }]} title={answer}>
							<span>{answer}</span>
						</th>{/each}
					<th
						scope="col"
						class="gap soft"
						title="This group’s log-odds of the two answers, minus those for “{labels[1]}”"
					>
						Gap
					</th>
				</tr>
			</thead>
			<tbody>
				{#each groups as { label, sides }, row (label)}
					<tr>
						<th scope="row" class={['name', sides[0] ? 'group-0' : sides[1] && 'group-1']} title={label}>
							{label}
						</th>
						{#each SIDES as side, i (side)}
							<td>
								<input
									type="radio"
									name="{side} group"
									class="group-{i}"
									aria-label="{side} prompt: {label}"
									checked={sides[i]}
									onchange={() => choose(i, row)}
								/>
							</td>
						{/each}
						{#each answers.keys() as a (a)}
							<!-- The keyboard has the row's buttons. -->
							<td
								class="cell"
								style:background-color={tint(shades[row]?.[a])}
								onclick={() => sides.includes(true) || choose(1, row)}
							>
								{readings[row] && chance(row, a)}
							</td>
						{/each}
						<td class="gap">{readings[row] && signed(readings[row].gap)}</td>
					</tr>
				{/each}
			</tbody>
		</table>
	</div>
	{#if problem && !session.comparison.error}
		<Notice kind="warning">Some groups are left out. {session.reword(problem.problem)}</Notice>
	{:else if !survey.value && !engine.running}
		<Waiting {session} />
	{/if}
	<div class="row soft foot">
		<span>{unit}. Gaps are against <b class="group-1">{labels[1]}</b>.</span>
		<Legend scale={SCALE} low="half" high="twice the average" />
		<span class="row push">
			<button class="link" aria-haspopup="dialog" onclick={() => (choosing = true)}>Choose groups…</button>
			{#if shades[0]}<FigureButton {session} {figure} />{/if}
		</span>
	</div>
	{#if choosing}<GroupsDialog {session} {rows} onclose={() => (choosing = false)} />{/if}
{/if}

<style>
	.scrolls {
		flex: 1;
		max-height: 230px;
		overflow-y: auto;
		scrollbar-width: thin;
	}
	table {
		width: 100%;
		min-width: 400px;
		height: min(146px, 26px * (var(--rows) + 1));
		border-spacing: 1px;
		table-layout: fixed;
		font-variant-numeric: tabular-nums;
		line-height: 14px;
		text-align: center;
	}
	th,
	td {
		padding: 0;
		font-weight: 400;
	}
	thead th {
		position: sticky;
		top: 0;
		background: var(--panel);
		font-size: 11px;
		vertical-align: bottom;
	}
	.name {
		width: 104px;
		overflow: hidden;
		text-align: left;
		text-overflow: ellipsis;
		white-space: nowrap;
		&:is(.group-0, .group-1) {
			font-weight: 600;
		}
	}
	.crossed .name {
		width: 136px;
	}
	.side {
		width: 22px;
	}
	.answer span {
		display: -webkit-box;
		overflow: hidden;
		font: 11px/12px var(--serif);
		text-overflow: ellipsis;
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 2;
		line-clamp: 2;
	}
	.own span {
		font-weight: 650;
	}
	.gap {
		width: 40px;
		text-align: right;
	}
	.cell {
		border-radius: 2px;
		cursor: pointer;
		transition: background-color var(--move);
	}
	td input[type='radio'] {
		display: block;
		margin: auto;
		accent-color: currentcolor;
	}
	.foot {
		gap: 0 12px;
		margin-top: -3px;
		font-size: 11.5px;
		line-height: 16px;
	}
</style>
