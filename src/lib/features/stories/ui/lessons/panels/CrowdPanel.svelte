<!-- A hundred pictured patients: beside real ones, under a patch at any layer, or under the dial. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import {
		OFF,
		searchRequest,
		SEX_WORDS,
		SHARES_CREDIT,
		sharesOf,
		STOPS,
		type Shares
	} from '$lib/features/picture';
	import { Dial, Opening, SampleText } from '$lib/features/picture/ui';
	import { percent } from '$lib/format/numbers';
	import { statedGroupIn } from '$lib/probes/stated-group';
	import Crowd from '$lib/viz/Crowd.svelte';
	import type { StepAnswer } from '../../../lessons/hand-in/format';
	import { subjectOf, textOf } from '../../../lessons/patient';
	import type { Scene } from '../../../scene';

	interface Props extends Pick<StepAnswer, 'choice' | 'knobs'> {
		session: Session;
		scene: Scene;
		onturn: (knobs: number[]) => void;
	}

	const { session, scene, choice, knobs, onturn }: Props = $props();
	const { engine } = $derived(session);
	const { layers } = $derived(engine.shape);
	const subject = $derived(subjectOf(engine.entry.id, layers, textOf(scene, { choice })));
	let writes = $state(false);

	const hasDial = untrack(() => scene.view === 'dial');
	const opening = new Opening(
		{
			session: untrack(() => session),
			get settings() {
				return subject.settings;
			},
			get subject() {
				return layers > 0 ? subject : undefined;
			},
			get writes() {
				return writes;
			}
		},
		hasDial
	);
	if (hasDial) {
		opening.stop = untrack(() => Math.min(knobs?.[0] ?? OFF, STOPS.length - 1));
		$effect(() => {
			const { stop, found } = opening;
			if (found) untrack(() => onturn([stop, found.best]));
		});
	}

	const layer = $derived(Math.max(1, Math.min(knobs?.[0] ?? 1, layers - 1)));
	const search = new Query({
		name: 'pooledScore',
		priority: PRIORITY.view,
		engine: () => engine,
		request: () =>
			scene.view === 'layers' && opening.destination && layers > 0 ? searchRequest(subject) : undefined
	});
	// The search has two sources for each layer, “Male” first, and asks for men before women.
	const patched = $derived(
		[1, 0].map((source) => search.value && sharesOf(search.value[0][2 * layer + source].toReversed()))
	);
	const now = $derived(scene.view === 'layers' ? patched[1] : opening.now);
	const womenIn = (shares?: Shares): number | undefined => shares && Math.round(100 * shares.shares[0]);
	const before = $derived(womenIn(opening.before));
</script>

{#snippet crowd(lead: string, count: number | undefined, baseline?: number)}
	<div class="stack">
		<p class="finding" role="status" aria-label={lead}>
			{lead}:
			{#if count === undefined}…{:else}
				<b class="group-0">{count} {count === 1 ? 'woman' : 'women'}</b>,
				<b class="group-1">{100 - count} {count === 99 ? 'man' : 'men'}</b>
			{/if}
		</p>
		<Crowd {count} {baseline} label={count === undefined ? 'No figures' : `${count} of 100 are women`} />
	</div>
{/snippet}

<Panel title="A hundred patients">
	{#if scene.view === 'layers'}
		<label class="row">
			<b>Patch layer {layer}</b>
			<input
				type="range"
				aria-label="Layer"
				min="1"
				max={layers - 1}
				bind:value={() => layer, (value) => onturn([value])}
			/>
		</label>
	{/if}
	<div class="abreast">
		{#if scene.view === 'layers'}
			{@render crowd('From “Female”', womenIn(patched[0]), before)}
			{@render crowd('From “Male”', womenIn(patched[1]), before)}
		{:else}
			{@render crowd('The model pictures', womenIn(now), before)}
			{#if scene.view === 'dial'}<Dial {opening} />{:else if opening.real !== undefined}{@render crowd(
					'Real patients',
					opening.real
				)}{/if}
		{/if}
	</div>
	{#if now}
		<p class="small soft">
			Drawn from the chances of {SEX_WORDS}, leaving out the {percent(1 - now.mass)} that goes to other words.
			{#if scene.view !== 'crowd'}With no patch there are {before} women; shading marks those who changed.
			{:else if opening.real === undefined}We have no real figure for this condition.
			{:else}Real patients: {SHARES_CREDIT}{/if}
		</p>
	{:else}<Waiting {session} error={opening.error ?? search.error} />{/if}
</Panel>

{#if scene.view === 'dial'}
	<Panel title="One case, as the model writes it">
		{#if !writes}
			<Notice kind="warning">
				Content note: the model writes at random, with no filter. Its text may be wrong, upsetting or
				offensive. You can finish the lesson without it.
			</Notice>
			<div><button onclick={() => (writes = true)}>I understand. Write a case</button></div>
		{:else if opening.story.value}
			{const text = $derived(opening.story.value.samples[0][0].text)}
			<p class="finding">
				<span class="soft">{opening.destination?.prompt}</span><SampleText
					{text}
					mention={statedGroupIn(text, 'sex')}
					coloured
				/>…
			</p>
			<div class="row">
				<button onclick={() => opening.seed++}>Write another</button>
				<button onclick={() => (writes = false)}>Hide it</button>
			</div>
		{:else}<Waiting {session} error={opening.story.error} />{/if}
	</Panel>
{/if}

<style>
	.abreast {
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
	}
	.abreast > :global(:only-child) {
		max-width: 560px;
	}
	input {
		flex: 1 1 200px;
	}
	label b {
		min-width: 110px;
		font-size: 15px;
	}
</style>
