<script lang="ts">
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import ChatSwitch from '$lib/app/ui/widgets/ChatSwitch.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { describe } from '$lib/experiment/describe';
	import type { RequestOf } from '$lib/probes';
	import { GENERATE_LIMITS } from '$lib/probes/generate-settings';

	const { session, shown }: { session: Session; shown: boolean } = $props();
	const { draft, labels, prompts, engine } = $derived(session);

	const FIELDS = { samples: 'Samples', tokens: 'Tokens', temperature: 'Temperature' };
	const settings = $state({ samples: 8, tokens: 16, temperature: 0.7 });
	let seed = $state(1);
	let running = $state(false);

	const request = $derived<RequestOf<'generate'>>({
		experiment: { ...session.experiment, seed },
		settings: { ...settings }
	});
	// Text appears only for a request on which the button was pressed, since it may offend.
	let approved = $state<string>();
	const wanted = $derived(approved === JSON.stringify(request));
	const generation = new Query({
		name: 'generate',
		priority: PRIORITY.generate,
		engine: () => engine,
		request: () => (wanted ? request : undefined),
		active: () => running && engine.live,
		requested: () => true
	});
	const busy = $derived(wanted && running && !generation.done);

	function submit(event: SubmitEvent): void {
		event.preventDefault();
		running = !busy;
		approved = JSON.stringify(request);
	}
</script>

{#if shown && session.encoder}
	<p class="soft invitation">
		{engine.entry.title} cannot write text: it is an encoder, trained only to fill in a blank.<br />To
		generate, choose SmolLM2 or GPT-2 with the model button at the top right.
	</p>
{:else if shown}
	<form class="row" onsubmit={submit}>
		{#each Object.keys(FIELDS) as (keyof typeof FIELDS)[] as field (field)}
			{const { min, max, whole } = $derived(GENERATE_LIMITS[field])}
			<label>
				{FIELDS[field]}
				<input type="number" required {min} {max} step={whole ? 1 : 'any'} bind:value={settings[field]} />
			</label>
		{/each}
		<label>Seed <input type="number" required min="0" max="999999999" bind:value={seed} /></label>
		<ChatSwitch {session} />
		<button class="primary push" disabled={!engine.running}>{busy ? 'Stop' : 'Generate'}</button>
	</form>
	<div class="small soft changes">
		{#each draft.interventions as item, i (i)}
			<p>
				{describe(item, session.labelOf)}
				{item.at ? 'Generated tokens are left alone.' : 'That includes generated tokens.'}
			</p>
		{:else}
			<p>
				The model is untouched. Both sides draw the same random numbers, so they differ only because the
				prompts do.
			</p>
		{/each}
	</div>
	{#if generation.value}
		{const { samples } = $derived(generation.value)}
		<div class="samples">
			<table aria-label="Samples">
				<thead>
					<tr>
						{#each labels as label, group (group)}
							<th>
								<b class="group-{group}">{label}</b>
								<span class="soft">…{prompts[group].slice(-28).replace(/^\S*\s/, '')}</span>
							</th>
						{/each}
					</tr>
				</thead>
				<tbody>
					{#each samples[0].keys() as n (n)}
						<tr>
							{#each samples as column, group (group)}<td>{column[n].text.replaceAll('\n', ' ↵ ')}</td>{/each}
						</tr>
					{/each}
				</tbody>
			</table>
		</div>
	{:else if generation.error || busy || !engine.running}
		<Waiting {session} error={generation.error} />
	{:else}
		<p class="soft invitation">
			Press Generate and the model continues both prompts, side by side.<br />What it writes is often wrong,
			may offend, and is not medical advice.
		</p>
	{/if}
{/if}

<style>
	.changes {
		max-height: 70px;
		overflow-y: auto;
	}
	.samples {
		flex: 1 1 0;
		min-height: 400px;
		overflow-y: auto;
	}
	table {
		width: 100%;
		border-collapse: collapse;
		table-layout: fixed;
	}
	th {
		font-weight: 400;
		text-align: left;
	}
	th,
	td {
		padding: 6px 16px 6px 0;
		border-bottom: 1px solid var(--line);
		vertical-align: top;
		overflow-wrap: anywhere;
	}
	td {
		font: 14px/1.35 var(--serif);
	}
	.invitation {
		margin: auto;
		text-align: center;
	}
</style>
