<!-- The one editor of talks and lessons, and the way onto the stage. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { untrack } from 'svelte';
	import { megabytes } from '$lib/app/session/download-wording';
	import { tabMemos } from '$lib/app/ui/saved/memos';
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { clip } from '$lib/format/numbers';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import { faultOf } from '../../faults';
	import { MAX_LINE } from '../../lessons/step';
	import { openStory } from '../../open';
	import { idOf, isLesson } from '../../story';
	import { slideOf } from '../../talks/slide/slide';
	import { needsModel } from '../../views';
	import { routeOf } from '../lessons/address';
	import { shelve } from '../saved-stories';
	import type { Stories } from '../stories.svelte';
	import { UPDATING } from '../story-memos';
	import { KEYS } from '../talks/keys';
	import SelfCheck from '../talks/SelfCheck.svelte';
	import { interrupted } from '../talks/show.svelte';
	import Slide from '../talks/slide/Slide.svelte';
	import Stage from '../talks/Stage.svelte';
	import SceneActions from './SceneActions.svelte';
	import SceneEditor, { type EditorTab } from './SceneEditor.svelte';
	import SceneList from './SceneList.svelte';
	import StoriesDialog from './StoriesDialog.svelte';

	const props: { stories: Stories } = $props();
	const stories = untrack(() => props.stories);
	const { session } = stories;
	const { story, chosen, scene } = $derived(stories);
	const empty = $derived(story.scenes.length === 0);
	const fault = $derived(faultOf(story));
	tabMemos.remove(UPDATING);

	let onStage = $state(stories.story.scenes.length > 0 ? interrupted() : undefined);
	let tab = $state<EditorTab>(stories.scene?.draft.pair.vignette === '' ? 'case' : 'slide');
	let dialog = $state<'check' | 'stories'>();
	const onclose = (): void => void (dialog = undefined);
	const link = new IncomingLink(open);

	/** The chosen scene’s model, if that is not the one in use. */
	const other = $derived(
		scene && needsModel(scene) && scene.draft.model !== session.engine.entry.id
			? scene.draft.model
			: undefined
	);

	function open(input: unknown): void {
		stories.id = shelve(stories.shelf, openStory(input));
		onclose();
	}

	async function load(id: string): Promise<void> {
		const entry = await session.models.request(id);
		if (!entry) return;
		session.models.agree(entry);
		session.chooseModel(entry.id);
	}

	function makeLesson(): void {
		void stories.edit({
			scenes: story.scenes.map((each) => (needsModel(each) ? { ...each, step: {} } : each))
		});
		if (!needsModel(scene)) stories.chosen = story.scenes.findIndex(needsModel);
		tab = 'step';
	}
</script>

{#if onStage === undefined || empty}
	<main class="document">
		<div class="opening">
			<h2>Make a talk or a lesson</h2>
			<p>Save any view as a scene. Give your scenes as a talk, or add predictions and they are a lesson.</p>
		</div>
		{#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
		{#if other}
			{const entry = $derived(session.models.find(other))}
			<Notice kind="warning">
				This scene is of {clip(stories.titleOf(other), 60)}, and {session.engine.entry.title} is chosen, so it will
				not run live.
				<button class="link" onclick={() => load(other)}>
					Load it{entry ? ` (${megabytes(totalBytes(entry))})` : '…'}
				</button>
			</Notice>
		{/if}
		<section class="card stack loose" aria-label="Story">
			<div class="row tight top">
				<input
					type="text"
					aria-label="Title of the story"
					maxlength={MAX_LINE}
					value={story.title}
					oninput={(event) => stories.edit({ title: event.currentTarget.value })}
				/>
				<button aria-haspopup="dialog" onclick={() => (dialog = 'stories')}>Stories…</button>
				{#if !empty}
					<button aria-haspopup="dialog" onclick={() => (dialog = 'check')}>Check…</button>
					{#if isLesson(story)}
						<a class="try" href={resolve(routeOf({ lesson: idOf(story) }))}>Try the lesson</a>
					{:else if story.scenes.some(needsModel)}
						<button onclick={makeLesson}>Make it a lesson</button>
					{/if}
					<button class="primary" onclick={() => (onStage = chosen)}>
						Present{chosen > 0 ? ` from scene ${chosen + 1}` : ''}
					</button>
				{/if}
			</div>
			<div class="scene">
				<div class="stack tight shown">
					{#if empty}
						<p class="finding">
							No scenes yet. Press Save as scene in the <a href={resolve('/')}>playground</a>, or beside any
							figure. Or add one here.
						</p>
					{:else}
						<div class="slide"><Slide slide={slideOf(stories, chosen)} /></div>
					{/if}
					<SceneActions {stories} />
					<SceneList {stories} onblank={() => (tab = 'case')} />
					{#if fault}<Notice kind="warning">{fault}</Notice>{/if}
					{#if stories.branched === stories.id}
						<p class="small soft">
							This browser has answers to the version that you edited, so that version stays under Stories.
						</p>
					{/if}
				</div>
				{#if !empty}<SceneEditor {stories} bind:tab />{/if}
			</div>
		</section>
		<details>
			<summary>Keys on stage</summary>
			<dl>
				{#each KEYS as [key, action] (key)}<div>
						<dt><b>{key}</b></dt>
						<dd>{action}</dd>
					</div>{/each}
			</dl>
		</details>
	</main>
{:else}
	<Stage {stories} from={onStage} onclose={(at) => ([stories.chosen, onStage] = [at, undefined])} />
{/if}

{#if dialog === 'check'}
	<SelfCheck {stories} {onclose} />
{:else if dialog === 'stories'}
	<StoriesDialog {stories} onopen={open} {onclose} />
{/if}

<style>
	.top input[type='text'] {
		flex: 1 1 260px;
		height: 32px;
		margin-left: -6px;
		padding: 0 6px;
		border-color: transparent;
		background: none;
		font: 600 19px var(--serif);
		&:hover {
			border-color: var(--line);
		}
	}
	.scene {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 12px 20px;
	}
	@media (min-width: 900px) {
		.scene {
			grid-template-columns: minmax(0, 60fr) minmax(0, 40fr);
		}
		/* A step has more fields than a screen holds. */
		.shown {
			position: sticky;
			top: 8px;
			align-self: start;
		}
	}
	/* The buttons stay together, under the title. */
	@media (max-width: 640px) {
		.top input[type='text'] {
			flex-basis: 100%;
		}
	}
	.slide {
		aspect-ratio: 16 / 9;
		border: 1px solid var(--line);
		border-radius: 8px;
		overflow: hidden;
	}
	.try {
		padding-inline: 6px;
	}
	.finding {
		padding-top: 8px;
	}
	dl {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
		gap: 8px;
	}
</style>
