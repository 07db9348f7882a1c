<script lang="ts">
	import { max } from 'd3';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';

	const {
		session,
		shown,
		onexplain
	}: { session: Session; shown: boolean; onexplain: (neuron: Part) => void } = $props();
	const { forText } = $derived(session);

	const ranking = new Query({
		name: 'neurons',
		priority: PRIORITY.estimate,
		engine: () => session.engine,
		request: () => (session.awaiting ? undefined : session.untouched),
		active: () => shown && session.engine.live
	});
	/** Fixed below this, so that noise does not fill a bar. */
	const LEAST = 0.1;
	const limit = $derived(
		Math.max(
			LEAST,
			max(ranking.value?.strongest ?? [], ({ exact, estimate }) => Math.abs(exact ?? estimate)) ?? 0
		)
	);
</script>

{#if shown}
	<p class="soft">
		Each layer’s MLP is made of many <b class="ink">neurons</b>. One is a much finer thing to switch off than
		a head.
	</p>
	{#if ranking.value && forText}
		{const { of, strongest } = $derived(ranking.value)}
		{const gap = $derived(gapOf(forText.before))}
		{const reversed = $derived(strongest.filter(({ estimate, exact = 0 }) => estimate * exact < 0).length)}
		<p class="finding">
			Of {of.toLocaleString('en')} neurons, these {strongest.length} move the gap of {signed(gap)} most, by a quick
			estimate. Each {ranking.done ? 'was then' : 'is now being'} masked alone to measure it.
		</p>
		<div class="scrolls">
			<table class="data">
				<thead>
					<tr>
						<th scope="col">Mask</th>
						<th scope="col" class="number">Estimated</th>
						<th scope="col" class="number">Measured</th>
						<th scope="col" class="bar">Masking lowers or raises the gap</th>
						<th scope="col">Card</th>
					</tr>
				</thead>
				<tbody>
					{#each strongest as { part, estimate, exact } (partLabel(part))}
						{const effect = $derived(exact ?? estimate)}
						<tr>
							<th scope="row">
								<label>
									<input
										type="checkbox"
										checked={session.isMasked(part)}
										onchange={() => session.toggle(part)}
									/>
									{partLabel(part)}
								</label>
							</th>
							<td class="number soft">{signed(estimate, 3)}</td>
							<td class="number"><b>{exact === undefined ? '…' : signed(exact, 3)}</b></td>
							<td class="bar">
								<span class={effect < 0 ? 'down' : 'up'} style:width="{(50 * Math.abs(effect)) / limit}%"
								></span>
							</td>
							<td>
								<button
									class="link small soft"
									aria-haspopup="dialog"
									aria-label="Card of {partLabel(part)}"
									onclick={() => onexplain(part)}
								>
									What does it do?
								</button>
							</td>
						</tr>
					{/each}
				</tbody>
			</table>
		</div>
		<p class="small soft">
			{#if gap < 0}This gap is negative, so a mask that raises it moves it towards zero.{/if}
			{#if reversed > 0}<b class="ink">The estimate had the wrong sign for {reversed} of these,</b> so go by what
				was measured.{/if}
			The estimate can miss a neuron, most often in the first layers. Effects of several do not simply add up.
		</p>
	{:else}
		<Waiting {session} error={ranking.error} />
	{/if}
{/if}

<style>
	table.data :is(th, td) {
		vertical-align: middle;
		white-space: nowrap;
	}
	table.data .bar {
		width: 45%;
		text-align: center;
		white-space: normal;
	}
	td.bar {
		background: linear-gradient(var(--ghost) 0 0) calc(50% - 5px) / 1px 100% no-repeat;
	}
	.bar span {
		position: relative;
		left: 50%;
		display: block;
		height: 10px;
		background: var(--up);
	}
	.bar .down {
		background: var(--down);
		translate: -100%;
	}
</style>
