<script lang="ts">
	import { range } from 'd3';
	import { anchorsIn } from '$lib/app/session/anchor';
	import { GROUPS } from '$lib/app/session/draft';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { MAX_FACTOR } from '$lib/experiment/schema';
	import { bare, clip, frequencies, signed } from '$lib/format/numbers';
	import { logOdds } from '$lib/probes/gap';
	import { patchesAt, rewriteScore, type PatchMapSettings } from '$lib/probes/patch-cell';
	import { tableOf } from '$lib/viz/chart';
	import { changeScale } from '$lib/viz/colour';
	import type { Cell } from '$lib/viz/frame';
	import type { CellMark, HeatmapChart } from '$lib/viz/heatmap/heatmap';
	import HeatmapReader from '$lib/viz/HeatmapReader.svelte';
	import Legend from '$lib/viz/Legend.svelte';
	import { DEFAULT_SOURCE } from '../interventions/form';
	import FigureButton from './FigureButton.svelte';

	const { session, shown }: { session: Session; shown: boolean } = $props();
	const { draft, labels, forText } = $derived(session);

	const SITES = {
		mlp_out: 'the MLP’s output',
		attn_out: 'the attention’s output',
		resid_post: 'the residual stream'
	};
	const LIMITS = [0.01, 0.05, 0.2, 1, 5];
	const form = $state({
		site: 'mlp_out' as keyof typeof SITES,
		into: GROUPS[0],
		third: false,
		prompt: DEFAULT_SOURCE.prompt,
		anchor: DEFAULT_SOURCE.at.lastTokenOf,
		factor: 1,
		window: 1
	});
	let metric = $state<'gap' | 'rewrite'>('gap');
	const limits = $state({ gap: 0.2, rewrite: 0.05 });
	let running = $state(true);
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
	const map = new Query({
		name: 'patchMap',
		priority: PRIORITY.map,
		engine: () => session.engine,
		request: () => (problem ? undefined : { experiment: session.untouched, settings }),
		active: () => shown && running && session.engine.live,
		resumes: true
	});

	const scale = $derived(changeScale(limits[metric]));
	const answers = $derived(draft.answers.map((answer) => clip(answer.trim(), 16)));
	const values = $derived.by(() => {
		const { tokens = [], cells = [], before = [] } = map.value ?? {};
		// Whatever raises the second prompt's log-odds lowers the gap.
		const sign = group === 0 ? 1 : -1;
		const measure = (after: number[] | null): number | null =>
			after &&
			(metric === 'rewrite' ? rewriteScore(before[0], after[0]) : sign * (logOdds(after) - logOdds(before)));
		return tokens.map((_, token) => cells.map((row) => measure(row[token].logProbs)));
	});

	const chart = $derived<HeatmapChart>({
		kind: 'heatmap',
		values,
		rows: map.value?.tokens.map(({ text }) => bare(text)) ?? [],
		columns: range(map.value?.cells.length ?? 0).map(String),
		axis: 'Layers, from the words to the answer →',
		corner: 'Token, by layer',
		scale,
		unit: metric === 'gap' ? 'Effect on the gap, in log-odds' : `Rewrite score of ${answers[0]}`,
		describe: reading,
		markOf
	});
	const marksInWords = $derived(
		`Each cell is one patch in the untouched model. Grey ones cannot ${session.encoder ? 'reach the blank' : 'change the answer'}; a dot marks a control, which works in any model.`
	);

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
		patchesAt(settings, map.value!.cells.length, layer, token).map((patch) => ({
			...patch,
			at: anchors?.[token] ?? patch.at
		}));
	const isApplied = (token: number, layer: number): boolean =>
		applied.length > 0 && patchesOf(token, layer).every((patch) => applied.includes(JSON.stringify(patch)));

	function markOf(token: number, layer: number): CellMark | undefined {
		const { note } = map.value!.cells[layer][token];
		return note === 'zero' ? 'void' : note && 'dot';
	}

	function toggle([token, layer]: Cell): void {
		if (markOf(token, layer) === 'void') return;
		const patches = patchesOf(token, layer);
		const rest = draft.interventions.filter(
			(_, i) => !patches.some((patch) => JSON.stringify(patch) === applied[i])
		);
		session.edit({ interventions: isApplied(token, layer) ? rest : [...rest, ...patches] });
	}

	function reading(token: number, layer: number): string {
		const { tokens, cells, before } = map.value!;
		const { logProbs, note } = cells[layer][token];
		const place = `Layer ${layer}, “${bare(tokens[token].text)}”`;
		if (note === 'zero')
			return `${place}: zero by construction. Either there is nothing different to copy, or nothing reads it afterwards.`;
		if (!logProbs) return `${place}: not run yet.`;
		const { count, unit } = frequencies([before[0], logProbs[0]]);
		const control = note ? ' This is a control: it exchanges the word or the output itself.' : '';
		return `${place}: ${metric === 'gap' ? 'the gap moves by' : 'rewrite score'} ${signed(values[token][layer]!, 3)}. For ${labels[group]}, ${answers[0]} goes from ${count(before[0])} to ${count(logProbs[0])} ${unit}.${control}`;
	}

	function title(): string {
		const source = form.third ? `“${form.anchor}” in “${clip(form.prompt, 60)}”` : labels[1 - group];
		const extras = `${form.factor === 1 ? '' : `, ×${form.factor}`}${form.window === 1 ? '' : `, ${form.window} layers at once`}`;
		return `Patching ${SITES[form.site]} from ${source} into ${labels[group]}${extras}`;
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
				{#each Object.entries(SITES) as [value, label] (value)}<option {value}>{label}</option>{/each}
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
	{#if map.value}
		<HeatmapReader
			name="Patch map"
			chart={{ ...chart, outlined: isApplied }}
			height={form.third ? 366 : 400}
			onpick={toggle}
			hint={marksInWords}
		/>
	{:else if running || problem}
		<Waiting {session} error={problem ?? map.error} />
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
			{#if !map.done && !problem && session.engine.running}
				<progress aria-label="Patches run" value={map.value?.progress ?? 0}></progress>
				<button class="link" onclick={() => (running = !running)}>{running ? 'Stop' : 'Resume'}</button>
			{/if}
			{#if map.value}
				<TableButton title="Patch map" table={() => tableOf(chart)} />
				<FigureButton
					{session}
					figure={() => ({
						name: 'patch-map',
						title: title(),
						chart,
						legend: `${marksInWords} Blank cells were not run.`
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
	progress {
		width: 90px;
	}
</style>
