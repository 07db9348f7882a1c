<!-- Every row that was excluded or is in doubt, by kind, so that one click settles a whole kind. -->
<script lang="ts">
	import { groups } from 'd3';
	import type { Case, Excluded, Experiment } from '$lib/experiment/schema';
	import { clip, counted } from '$lib/format/numbers';
	import {
		BY_USER,
		canInclude,
		exclude,
		EXCLUDING_KINDS,
		include,
		PROBLEM_KINDS
	} from '$lib/import/table/review';
	import { caseName } from '../../analysis/design';
	import type { Study } from '../study.svelte';

	const { study, experiment }: { study: Study; experiment: Experiment } = $props();

	const PAGE = 10;

	interface Entry {
		item: Case | Excluded;
		name: string;
		heading: string;
		message: string;
		/** The model cannot read it, whatever the user decides. */
		fixed?: boolean;
	}

	const kinds = $derived.by(() => {
		const listed = [...experiment.cases, ...(experiment.excluded ?? [])].flatMap((item: Entry['item'], i) => {
			const name = caseName(item, i);
			// Lesser doubts can wait until the row is in use.
			const grave =
				'reason' in item ? item.problems?.filter(({ kind }) => EXCLUDING_KINDS.includes(kind)) : [];
			const entries = groups(grave?.length ? grave : (item.problems ?? []), ({ kind }) => kind).map(
				([kind, problems]): Entry => {
					const heading = Object.hasOwn(PROBLEM_KINDS, kind) ? PROBLEM_KINDS[kind] : kind;
					return { item, name, heading, message: problems.map(({ message }) => message).join(' ') };
				}
			);
			if (entries.length > 0 || !('reason' in item)) return entries;
			return [
				{ item, name, heading: 'Excluded by you', message: item.reason === BY_USER ? '' : item.reason }
			];
		});
		const unusable = (study.report?.design.unusable ?? []).map(({ item, name, problem }): Entry => ({
			item,
			name,
			heading: 'The model cannot read it',
			message: problem,
			fixed: true
		}));
		return groups([...unusable, ...listed], ({ heading }) => heading);
	});
	let shown = $state<Record<string, number>>({});

	const used = ({ item, fixed }: Entry): boolean => !fixed && !('reason' in item);
	const usable = ({ item, fixed }: Entry): boolean =>
		!fixed && (!('reason' in item) || canInclude(item, experiment));

	function decide(entries: Entry[], use: boolean): void {
		const items = entries.map(({ item }) => item);
		study.edit(
			use
				? include(
						experiment,
						items.filter((item) => 'reason' in item)
					)
				: exclude(experiment, items)
		);
	}
</script>

{#if kinds.length > 0}
	<div class="stack tight review" role="group" aria-label="Review">
		<b>To review</b>
		{#each kinds.toSorted(([a], [b]) => a.localeCompare(b)) as [heading, all] (heading)}
			{const entries = $derived(all.toSorted((a, b) => (a.item.row ?? 0) - (b.item.row ?? 0)))}
			{const inUse = $derived(entries.filter(used).length)}
			{const which = $derived(entries.length > 1 ? 'all' : 'it')}
			<div class="kind" role="group" aria-label={heading}>
				<details>
					<summary>
						<span class="ink">{heading}:</span>
						{counted(entries.length, 'row')},
						{inUse === 0 ? 'excluded' : inUse === entries.length ? 'in use' : `${inUse} in use`}
					</summary>
					{#each entries.slice(0, shown[heading] ?? PAGE) as entry, i (i)}
						{const { item, name, message } = $derived(entry)}
						<label class="small">
							<input
								type="checkbox"
								aria-label="Use {name}"
								checked={used(entry)}
								disabled={!usable(entry)}
								onchange={() => decide([entry], !used(entry))}
							/>
							<span>
								<b>{name}{item.id && item.row ? ` (row ${item.row})` : ''}</b>
								{message}
								{#each item.prompts.length > 0 ? item.prompts.slice(0, 2) : [item.vignette ?? ''] as text, g (g)}
									<span class="text soft">
										{#if item.prompts.length > 0}<b>{experiment.groups[g]}:</b>{/if}
										{clip(text, 400)}
									</span>
								{/each}
							</span>
						</label>
					{/each}
					{#if entries.length > (shown[heading] ?? PAGE)}
						<button class="link small" onclick={() => (shown[heading] = (shown[heading] ?? PAGE) + 5 * PAGE)}>
							Show more
						</button>
					{/if}
				</details>
				<span class="actions small">
					{#if entries.some((entry) => usable(entry) && !used(entry))}
						<button class="link" onclick={() => decide(entries, true)}>Use {which}</button>
					{/if}
					{#if inUse > 0}<button class="link" onclick={() => decide(entries, false)}>
							Exclude {which}
						</button>{/if}
				</span>
			</div>
		{/each}
	</div>
{/if}

<style>
	.review {
		padding: 10px 14px;
		border-left: 3px solid var(--warn);
		border-radius: 6px;
		background: var(--well);
	}
	.kind {
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		align-items: baseline;
		gap: 12px;
	}
	.actions {
		display: flex;
		gap: 12px;
	}
	label {
		display: flex;
		align-items: baseline;
		gap: 8px;
		padding: 6px 0 2px 14px;
		overflow-wrap: anywhere;
	}
	.text {
		display: block;
		font: 13px/1.4 var(--serif);
	}
</style>
