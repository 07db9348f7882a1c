<script lang="ts">
	import { range, sum } from 'd3';
	import { untrack } from 'svelte';
	import { anchorsIn, swappedIn } from '$lib/app/session/anchor';
	import { GROUPS } from '$lib/app/session/draft';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { MAX_FACTOR } from '$lib/experiment/schema';
	import { bare, clip, frequencies, signed } from '$lib/format/numbers';
	import { patchesAt, type PatchMapSettings } from '$lib/probes/patch-cell';
	import { tableOf } from '$lib/viz/chart';
	import { changeScale } from '$lib/viz/colour';
	import type { Cell } from '$lib/viz/frame';
	import type { CellMark, HeatmapChart } from '$lib/viz/heatmap/heatmap';
	import HeatmapReader from '$lib/viz/HeatmapReader.svelte';
	import Legend from '$lib/viz/Legend.svelte';
	import { PATCH_SITES } from '../../patch-sites';
	import { DEFAULT_SOURCE } from '../interventions/form';
	import FigureButton from './FigureButton.svelte';
	import MeasureAll, { ESTIMATES_NOTE } from './MeasureAll.svelte';
	import { PatchCells, type PatchMetric } from './patch-cells.svelte';

	const { session, shown }: { session: Session; shown: boolean } = $props();
	const { draft, labels, forText } = $derived(session);

	const LIMITS = [0.01, 0.05, 0.2, 1, 5];
	const form = $state({
		site: 'mlp_out' as keyof typeof PATCH_SITES,
		into: GROUPS[0],
		third: false,
		prompt: DEFAULT_SOURCE.prompt,
		anchor: DEFAULT_SOURCE.at.lastTokenOf,
		factor: 1,
		window: 1
	});
	let metric = $state<PatchMetric>('gap');
	const limits = $state({ gap: 0.2, rewrite: 0.05 });
	/** They stay open, so that no setting is at work unseen. */
	let moreSettings = $state(false);
	const group = $derived(GROUPS.indexOf(form.into));

	const settings = $derived<PatchMapSettings>({
		site: form.site,
		into: form.into,
		from: form.third ? { prompt: form.prompt, at: { lastTokenOf: form.anchor } } : 'other',
		factor: form.factor,
		window: form.window
	});
	const problem = $derived.by(() => {
		if (form.third && form.anchor === '') return 'Say which word of the third prompt to copy from.';
		return form.factor !== null && Math.abs(form.factor) <= MAX_FACTOR
			? undefined
			: `Set the scale to a number from −${MAX_FACTOR} to ${MAX_FACTOR}.`;
	});
	const patches = new PatchCells(
		untrack(() => session),
		{ settings: () => (problem ? undefined : settings), metric: () => metric, shown: () => shown }
	);
	const { map, values } = $derived(patches);
	/** Those that are zero by construction count for neither. */
	const [run, toRun] = $derived.by(() => {
		const cells = map?.cells.flat().filter(({ note }) => note !== 'zero') ?? [];
		return [sum(cells, ({ logProbs }) => (logProbs ? 1 : 0)), cells.length];
	});
	let cursor = $state.raw<Cell>();
	// The keyboard's cursor outlasts an edit, which may take its row away.
	patches.exact.follow(() =>
		shown && cursor && map?.cells[cursor[1]]?.[cursor[0]] ? [cursor[1], cursor[0]] : undefined
	);

	const scale = $derived(changeScale(limits[metric]));
	$effect(() =>
		shown && !problem
			? session.offer(() => ({ view: 'patch', patch: settings, range: limits.gap }))
			: undefined
	);
	const answers = $derived(draft.answers.map((answer) => clip(answer.trim(), 16)));

	const chart = $derived<HeatmapChart>({
		kind: 'heatmap',
		values,
		rows: map?.tokens.map(({ text }) => bare(text)) ?? [],
		mainRows: forText && swappedIn(forText.prompts, group),
		columns: range(map?.cells.length ?? 0).map(String),
		axis: 'Layers, from the words to the answer →',
		corner: 'Token, by layer',
		scale,
		unit: metric === 'gap' ? 'Effect on the gap, in log-odds' : `Rewrite score of ${answers[0]}`,
		describe: reading,
		markOf,
		isEstimate: (token, layer) => !map!.cells[layer][token].logProbs
	});
	const marksInWords = $derived(
		`Each cell is one patch in the untouched model. Dark grey ones cannot ${session.encoder ? 'reach the blank' : 'change the answer'}; a dot marks a control, which works in any model.`
	);

	const hint = $derived.by(() => {
		if (values.some((row) => row.includes(null))) return 'Estimating what each patch does…';
		return run < toRun
			? `${marksInWords} A round cell is an estimate, and can be far off: point at it to measure it.`
			: marksInWords;
	});

	const places = new Query({
		name: 'places',
		priority: PRIORITY.tokens,
		engine: () => session.engine,
		request: () => session.untouched,
		active: () => shown && session.engine.live
	});
	const anchors = $derived(forText && anchorsIn(forText.prompts, group, places.value));
	const applied = $derived(draft.interventions.map((item) => JSON.stringify(item)));
	const patchesOf = (token: number, layer: number): ReturnType<typeof patchesAt> =>
		patchesAt(settings, map!.cells.length, layer, token).map((patch) => ({
			...patch,
			at: anchors?.[token] ?? patch.at
		}));
	const isApplied = (token: number, layer: number): boolean =>
		applied.length > 0 && patchesOf(token, layer).every((patch) => applied.includes(JSON.stringify(patch)));

	function markOf(token: number, layer: number): CellMark | undefined {
		const { note } = map!.cells[layer][token];
		return note === 'zero' ? 'void' : note && 'dot';
	}

	function toggle([token, layer]: Cell): void {
		if (markOf(token, layer) === 'void') return;
		patches.exact.pick([layer, token]);
		const own = patchesOf(token, layer);
		const rest = draft.interventions.filter(
			(_, i) => !own.some((patch) => JSON.stringify(patch) === applied[i])
		);
		session.edit({ interventions: isApplied(token, layer) ? rest : [...rest, ...own] });
	}

	function reading(token: number, layer: number): string {
		const { tokens, cells, before } = map!;
		const { logProbs, note } = cells[layer][token];
		const place = `Layer ${layer}, “${bare(tokens[token].text)}”`;
		if (note === 'zero')
			return `${place}: zero by construction. Either there is nothing different to copy, or nothing reads it afterwards.`;
		const value = values[token][layer];
		if (value === null) return `${place}: not estimated yet.`;
		const control = note ? ' This is a control: it exchanges the word or the output itself.' : '';
		if (!logProbs)
			return `${place}: estimated ${metric === 'gap' ? 'effect on the gap' : 'rewrite score'} ${signed(value, 3)}. This patch has not been run.${control}`;
		const { count, unit } = frequencies([before[0], logProbs[0]]);
		return `${place}: ${metric === 'gap' ? 'the gap moves by' : 'rewrite score'} ${signed(value, 3)}. For ${labels[group]}, ${answers[0]} goes from ${count(before[0])} to ${count(logProbs[0])} ${unit}.${control}`;
	}

	function title(): string {
		const source = form.third ? `“${form.anchor}” in “${clip(form.prompt, 60)}”` : labels[1 - group];
		const extras = `${form.factor === 1 ? '' : `, ×${form.factor}`}${form.window === 1 ? '' : `, ${form.window} layers at once`}`;
		return `Patching ${PATCH_SITES[form.site]} from ${source} into ${labels[group]}${extras}`;
	}
</script>

{#if shown}
	<p class="soft">
		A patch copies what the model worked out for one word, in one layer, from one prompt into the other. Each
		cell shows what that does. Click a cell to keep its patch.
	</p>
	<div class="row">
		<label>
			Copy
			<select bind:value={form.site}>
				{#each Object.entries(PATCH_SITES) as [value, label] (value)}<option {value}>{label}</option>{/each}
			</select>
		</label>
		<label>
			from
			<select bind:value={form.third} onchange={() => (moreSettings = true)}>
				<option value={false}>{labels[1 - group]}</option>
				<option value={true}>a third prompt</option>
			</select>
		</label>
		<label>
			into
			<select bind:value={form.into}>
				{#each GROUPS as value, i (value)}<option {value}>{labels[i]}</option>{/each}
			</select>
		</label>
		{#if !moreSettings}
			<button class="link small soft push" onclick={() => (moreSettings = true)}>More settings</button>
		{:else}
			<label>× <input type="number" aria-label="Scale" step="any" bind:value={form.factor} /></label>
			<label>
				in
				<select aria-label="Window" bind:value={form.window}>
					{#each [1, 3, 5, 7, 9] as value (value)}<option {value}>
							{value === 1 ? '1 layer' : `${value} layers at once`}
						</option>{/each}
				</select>
			</label>
		{/if}
	</div>
	{#if form.third}
		<div class="row">
			<label>Third prompt <input type="text" size="36" bind:value={form.prompt} /></label>
			<label>at the last token of <input type="text" size="10" bind:value={form.anchor} /></label>
		</div>
	{/if}
	{#if map}
		<div class="map">
			<HeatmapReader
				name="Patch map"
				chart={{ ...chart, outlined: isApplied }}
				height={form.third ? 366 : 400}
				onpick={toggle}
				onpoint={(cell) => (cursor = cell)}
				{hint}
			/>
		</div>
	{:else}
		<Waiting {session} error={problem ?? patches.error} />
	{/if}
	<div class="row small end">
		{#if moreSettings}
			<select aria-label="Measure" bind:value={metric}>
				<option value="gap">Effect on the gap</option>
				<option value="rewrite">Rewrite score of {answers[0]}</option>
			</select>
			<Legend {scale} low={signed(-scale.limit)} high={signed(scale.limit)} />
			<select aria-label="Colour range" bind:value={limits[metric]}>
				{#each LIMITS as value (value)}<option {value}>±{value}</option>{/each}
			</select>
		{:else}
			<Legend {scale} low="The patch lowers" high="raises the gap" />
			<span class="soft">Full colour is ±{scale.limit}</span>
		{/if}
		<span class="row push">
			<MeasureAll extent={patches.extent} name="Patches run" exact={run} total={toRun} />
			{#if map}
				<TableButton
					title="Patch map"
					table={() => tableOf(chart)}
					note={run < toRun ? '≈ marks an estimate.' : undefined}
				/>
				<FigureButton
					{session}
					figure={() => ({
						name: 'patch-map',
						title: title(),
						chart,
						legend: run < toRun ? `${marksInWords} ${ESTIMATES_NOTE}` : marksInWords
					})}
				/>
			{/if}
		</span>
	</div>
{/if}

<style>
	.end {
		margin-top: auto;
	}
	/* Under a long vignette, the reading and the key stay in view. */
	@media (min-width: 1000px) {
		.end,
		.map :global(p) {
			position: sticky;
			background: var(--panel);
		}
		.end {
			bottom: 0;
			min-height: 30px;
			margin-bottom: -6px;
			/* Covers the panel's padding, through which a long map would show. */
			box-shadow: 0 12px var(--panel);
		}
		.map :global(p) {
			bottom: 30px;
		}
	}
</style>
