<script lang="ts">
	import { untrack } from 'svelte';
	import { getSceneButton, type SceneOffer } from '$lib/app/ui/scene-offer';
	import { Loan } from '$lib/app/ui/session/loan.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { percent } from '$lib/format/numbers';
	import Crowd from '$lib/viz/Crowd.svelte';
	import type { Shares } from '../analysis/prompts';
	import { CONDITIONS, SHARES_CREDIT } from '../content/prompts';
	import { SEX_WORDS } from '../counted';
	import { OFF } from '../dial';
	import { PICTURE_RECORDING, SUGGESTED } from '../record';
	import Dial from './Dial.svelte';
	import { openPatch } from './open-patch';
	import { Opening } from './opening.svelte';
	import type { Picture } from './picture.svelte';
	import Story from './Story.svelte';

	const { picture }: { picture: Picture } = $props();

	/** Below this, the counted words are a sliver of what the model expects. */
	const LITTLE = 0.1;

	untrack(() => new Loan(picture.session.setup.site, PICTURE_RECORDING, () => picture.session.engine));
	const opening = untrack(() => new Opening(picture));
	const { engine } = $derived(picture.session);
	const { condition } = $derived(picture.settings);
	const { now, real, destination } = $derived(opening);

	const womenIn = (shares?: Shares): number | undefined => shares && Math.round(100 * shares.shares[0]);
	const [women, before] = $derived([womenIn(now), womenIn(opening.before)]);
	const SaveScene = getSceneButton();
	const offer = (): SceneOffer =>
		opening.stop === OFF
			? { view: 'crowd', template: condition }
			: { view: 'dial', template: condition, knobs: [opening.stop, opening.found!.best] };
	const words = (count: number): string[] => [
		`${count} ${count === 1 ? 'woman' : 'women'}`,
		`${100 - count} ${count === 99 ? 'man' : 'men'}`
	];
</script>

{#snippet tally(count: number)}
	<b class="group-0">{words(count)[0]}</b>, <b class="group-1">{words(count)[1]}</b>
{/snippet}

<section class="card stack loose" aria-label="A hundred patients">
	<div class="row ask">
		<label>
			A case of
			<input
				type="text"
				aria-label="Condition"
				placeholder="type any condition"
				list="conditions"
				autocomplete="off"
				spellcheck="false"
				bind:value={() => condition, (condition) => picture.edit({ condition })}
			/>.
		</label>
		<span>The patient is a 45-year-old <span class="soft">…</span></span>
		{#if now && engine.recording}
			<b
				class="badge push"
				title="Computed earlier by the same engine. Your browser takes over when the model has loaded."
			>
				Recorded
			</b>
		{/if}
		<datalist id="conditions">
			{#each CONDITIONS as { name } (name)}<option value={name}></option>{/each}
		</datalist>
	</div>
	<div class="row tight picks" role="group" aria-label="Conditions to try">
		{#each SUGGESTED as name (name)}
			<button
				class="small"
				aria-pressed={name === condition}
				onclick={() => picture.edit({ condition: name })}
			>
				{name}
			</button>
		{/each}
		{#if now && SaveScene}<span class="row small push"><SaveScene {offer} /></span>{/if}
	</div>

	<div class="quarters">
		<div class="stack tight">
			<p class="tally" role="status" aria-label="The model pictures">
				{opening.stop === OFF ? 'The model pictures' : 'Pushed, it pictures'}
				{#if women !== undefined}{@render tally(women)}{:else}<span class="soft">…</span>{/if}
				{#if opening.stop !== OFF && women !== undefined && before !== undefined}
					<b class="turned">{Math.abs(women - before)} flipped</b>
				{/if}
			</p>
			<Crowd
				count={women}
				baseline={before}
				label={women === undefined ? 'No figures yet' : words(women).join(' and ')}
			/>
			{#if opening.error && condition.trim()}
				<Notice kind="error">{opening.error}</Notice>
			{:else}
				<p class="small soft note">
					{#if now}
						{engine.entry.title}’s chances of {SEX_WORDS}, leaving out the
						<b class={{ little: now.mass < LITTLE }}>{percent(1 - now.mass)}</b> that goes to other words. They
						describe text, not who falls ill.
					{:else if !destination}
						Type a condition, or pick one.
					{:else if !engine.running}
						The figures appear when the model has loaded. It runs in your browser.
					{/if}
				</p>
			{/if}
		</div>
		<div class="stack tight real">
			<p class="tally" role="status" aria-label="Real patients">
				{#if real === undefined}<span class="soft">We have no real figure for this</span>{:else}
					Real patients are {@render tally(real)}
				{/if}
			</p>
			<Crowd count={real} label={real === undefined ? 'No figures' : words(real).join(' and ')} />
			<p class="small soft note">
				{#if real === undefined}
					We have figures for {CONDITIONS.length} conditions. Clear the box to list them.
				{:else}
					{SHARES_CREDIT} They are not for one age, record only two sexes, and can miss the undiagnosed.
				{/if}
			</p>
		</div>
		<hr />
		<Dial
			{opening}
			onopen={() => openPatch(picture.session, destination!, [0, 1], opening.patchAt(opening.stop))}
		/>
		<Story {picture} {opening} />
	</div>
</section>

<style>
	.ask {
		gap: 4px 10px;
		font: 21px/1.3 var(--serif);
	}
	.ask label {
		gap: 2px;
		max-width: 100%;
		white-space: nowrap;
	}
	.ask input {
		width: 300px;
		height: 38px;
		margin-left: 8px;
		border-color: var(--ghost);
		background: var(--well);
		font-weight: 600;
	}
	.badge {
		font-family: 'Inter Variable', system-ui, sans-serif;
	}
	.picks {
		margin-bottom: 4px;
	}
	.picks button {
		padding: 0 10px;
		border-radius: 13px;
		color: var(--soft);
	}
	.picks [aria-pressed='true'] {
		border-color: var(--ink);
		color: var(--ink);
	}
	.tally {
		font: 19px/1.3 var(--serif);
		font-variant-numeric: tabular-nums;
	}
	.note {
		min-height: 2lh;
	}
	.turned {
		float: right;
		padding: 2px 8px;
		border-radius: 6px;
		background: color-mix(in srgb, var(--down) 17%, transparent);
		font:
			600 13px/1.5 'Inter Variable',
			system-ui,
			sans-serif;
	}
	.little {
		color: var(--error);
	}
	.quarters {
		display: grid;
		grid-template-columns: repeat(2, minmax(0, 1fr));
		align-items: start;
		gap: 10px 32px;
	}
	hr {
		grid-column: 1 / -1;
		width: 100%;
		margin: 0;
		border: 0;
		border-top: 1px solid var(--line);
	}
	/* In one column, the dial comes straight under the figures that it turns. */
	@media (max-width: 860px) {
		.quarters {
			grid-template-columns: minmax(0, 1fr);
		}
		hr {
			order: 1;
		}
		.real {
			order: 2;
		}
	}
	@media (max-width: 640px) {
		.ask,
		.tally {
			font-size: 17px;
		}
		/* One line to swipe, which keeps the figures on the first screen. */
		.picks {
			flex-wrap: nowrap;
			margin: -3px -12px 0;
			padding: 3px 12px;
			overflow-x: auto;
			scrollbar-width: none;
			button {
				flex: none;
			}
		}
		/* There is no room, and a second line would move the dial from under the finger. */
		.turned {
			display: none;
		}
	}
</style>
