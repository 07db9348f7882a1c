<script lang="ts">
	import { min } from 'd3';
	import { onDestroy, tick, untrack } from 'svelte';
	import { APP_VERSION } from '$lib/app/analysis/result-file';
	import { codeHash } from '$lib/app/results/ledger';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import { WORKLOAD_LABELS, workloadsFor } from '$lib/probes/workloads';
	import { findAdapter, type FoundAdapter } from '$lib/worker/adapter';
	import { duration, plainBackend, speedReport, timedWorkloads } from './speed-report';
	import { SpeedTest } from './speed-test.svelte';

	const { session }: { session: Session } = $props();
	const { engine } = $derived(session);
	const test = new SpeedTest();
	onDestroy(() => test.stop());

	let card = $state.raw<FoundAdapter>();
	/** Whether to run as soon as another backend has loaded. */
	let switching = $state(false);
	let copied = $state('');
	let showsText = $state(false);
	let box = $state<HTMLTextAreaElement>();

	const times = $derived(test.timesOf(engine.entry.id));
	const workloads = $derived(
		test.running && engine.loaded ? workloadsFor(engine.loaded.architecture) : timedWorkloads(times)
	);
	const onCard = $derived(engine.loaded?.backend.startsWith('WebGPU'));
	const report = $derived(
		speedReport(
			{
				Version: `${APP_VERSION} (${codeHash()})`,
				Model: engine.entry.title,
				Browser: navigator.userAgent,
				'Processor threads': String(navigator.hardwareConcurrency),
				'Graphics card': card ? card.name + (card.software ? ' (emulated)' : '') : 'none offered'
			},
			times
		)
	);

	async function run(): Promise<void> {
		[switching, copied] = [false, ''];
		await Promise.all([test.run(engine), findAdapter().then((found) => (card = found))]);
	}

	function runOnOther(): void {
		session.loader.backend = onCard ? 'wasm' : 'webgpu';
		switching = true;
	}

	$effect(() => {
		if (switching && engine.running) untrack(run);
	});

	async function copy(): Promise<void> {
		try {
			await navigator.clipboard.writeText(report);
			copied = 'Copied.';
		} catch {
			// Plain HTTP, as on a classroom's network, has no clipboard.
			showsText = true;
			await tick();
			box?.select();
			copied = 'The text is selected: press Ctrl+C or ⌘C to copy it.';
		}
	}
</script>

<Panel title="How fast is it here?">
	<p>
		The benchmark times {engine.entry.title} on this device, with a built-in pair of prompts. Your own work stays
		as it is.
	</p>
	{#if times.length > 0}
		<table class="data" aria-label="Benchmark times">
			<thead>
				<tr>
					<th scope="col">Task</th>
					{#each times as { backend } (backend)}<th scope="col" class="number">
							{plainBackend(backend).replace(' thread', '\u00a0thread')}
						</th>{/each}
				</tr>
			</thead>
			<tbody>
				{#each workloads as workload (workload)}
					{const known = $derived(times.flatMap(({ seconds }) => seconds[workload] ?? []))}
					<tr>
						<th scope="row">{WORKLOAD_LABELS[workload]}</th>
						{#each times as { backend, seconds } (backend)}
							{const own = $derived(seconds[workload])}
							<td class={['number', { best: known.length > 1 && own === min(known) }]}>
								{#if own !== undefined}{duration(own)}
								{:else if test.running?.backend === backend && test.running.workload === workload}
									<span class="soft">timing…</span>
								{:else}<span class="soft">–</span>{/if}
							</td>
						{/each}
					</tr>
				{/each}
			</tbody>
		</table>
		<p class="small soft">
			{#if times.length > 1}The shortest time for each task is bold.
			{:else}To compare, choose another backend above and run it again.{/if}
			Other busy tabs and programs make the times longer.
		</p>
	{/if}
	{#if test.error}<Notice kind="error">{test.error}</Notice>{/if}
	<div class="row">
		<button disabled={!engine.running} onclick={() => (test.running ? test.stop() : run())}>
			{test.running ? 'Stop' : 'Run the benchmark'}
		</button>
		{#if times.length > 0 && !test.running}
			{#if engine.running && card && (onCard || (!card.software && session.loader.backend !== 'webgpu'))}
				<button onclick={runOnOther}>Switch to the {onCard ? 'processor' : 'graphics card'} and run</button>
			{/if}
			<button onclick={copy}>Copy the result</button>
		{/if}
		<span class="small soft" role="status">
			{#if !engine.running}It can run once the model has loaded.
			{:else if test.running}Keep this tab in front until it ends.
			{:else}{copied}{/if}
		</span>
	</div>
	{#if times.length > 0 && !test.running}
		<details bind:open={showsText}>
			<summary class="small">The text that is copied</summary>
			<textarea bind:this={box} class="small" readonly rows="13" aria-label="Benchmark result" value={report}
			></textarea>
		</details>
	{/if}
</Panel>

<style>
	table.data {
		max-width: 640px;
	}
	table.data thead .number {
		white-space: normal;
		overflow-wrap: normal;
	}
	table.data .best {
		font-weight: 700;
	}
	textarea {
		width: 100%;
		margin-top: 6px;
	}
</style>
