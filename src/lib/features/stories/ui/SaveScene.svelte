<!-- Beside any view. The code of stories is fetched only once this tab has one open. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { tabMemos } from '$lib/app/ui/saved/memos';
	import type { SceneOffer } from '$lib/app/ui/scene-offer';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { UserAction } from '$lib/app/ui/widgets/action.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { VIEWS, type SceneView } from '../views';
	import type { SceneSaver } from './scene-saver';
	import { OPEN_STORY, UPDATING } from './story-memos';

	const { offer }: { offer: () => SceneOffer } = $props();
	const session = getSession();
	const action = new UserAction();

	let saver = $state.raw<SceneSaver>();
	const load = async (): Promise<SceneSaver> =>
		(saver ??= await (await import('./scene-saver')).saverOf(session));
	if (tabMemos.get(OPEN_STORY) ?? tabMemos.get(UPDATING)) void action.run(load);

	/** What a scene can be changed to show, right after it was saved. */
	const QUICK: SceneView[] = ['pair', 'groups', 'others', 'route', 'map', 'price'];
	const shown = $derived(
		JSON.stringify(offer().view === 'figure' ? '' : 'template' in offer() ? offer() : session.draft)
	);
	let last = $state.raw<{ of: string; at: number; verb: string }>();
	const outcome = $derived(last?.of === shown && !saver?.unsaved ? last : undefined);
	const view = $derived(outcome && saver?.viewAt(outcome.at));
	const target = $derived(saver?.target(offer()));

	function save(at?: number): Promise<void> {
		// As they are at the click, since the code may take a moment to arrive.
		const [of, offered, { draft }] = [shown, offer(), session];
		last = undefined;
		return action.run(
			async () =>
				(last = {
					of,
					at: await (await load()).save(offered, draft, at),
					verb: at === undefined ? 'saved' : 'updated'
				})
		);
	}
</script>

{#if target !== undefined}
	<button class="link" onclick={() => save(target)}>Update scene {target + 1}</button>
{/if}
<button class="link soft" title="Add this view to your talk or lesson" onclick={() => save()}>
	Save as scene
</button>
<span aria-live="polite">
	{#if outcome}<a href={resolve('/present')}>Scene {outcome.at + 1} {outcome.verb}</a>{/if}
</span>
{#if outcome && view && VIEWS[view].of === 'pair'}
	<select aria-label="The scene shows" bind:value={() => view, (view) => saver!.show(outcome.at, view)}>
		{#each QUICK.includes(view) ? QUICK : [view, ...QUICK] as value (value)}<option {value}>
				{VIEWS[value].name}
			</option>{/each}
	</select>
{/if}
{#if action.error}<Notice kind="error">{action.error}</Notice>{/if}

<style>
	select {
		max-width: 160px;
		text-overflow: ellipsis;
	}
</style>
