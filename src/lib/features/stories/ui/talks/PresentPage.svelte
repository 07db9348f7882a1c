<script lang="ts">
	import { resolve } from '$app/paths';
	import { megabytes } from '$lib/app/session/download-wording';
	import { download } from '$lib/app/ui/analysis/download';
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { stamp } from '$lib/experiment/document';
	import { clip } from '$lib/format/numbers';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import { TALK } from '../../talks/format';
	import { isComplete } from '../../talks/measure';
	import { slideOf } from '../../talks/slide/slide';
	import { MAX_TITLE, travelling } from '../../talks/talk';
	import { slidesZip } from './fallback';
	import { KEYS } from './keys';
	import SceneActions from './SceneActions.svelte';
	import SceneEditor from './SceneEditor.svelte';
	import SceneList from './SceneList.svelte';
	import SelfCheck from './SelfCheck.svelte';
	import { interrupted } from './show.svelte';
	import Slide from './slide/Slide.svelte';
	import Stage from './Stage.svelte';
	import { talksOf } from './talks.svelte';
	import TalksDialog from './TalksDialog.svelte';

	const session = getSession();
	const talks = talksOf(session);
	const { talk, chosen } = $derived(talks);
	const empty = $derived(talk.scenes.length === 0);

	let onStage = $state(talks.talk.scenes.length > 0 ? interrupted() : undefined);
	let dialog = $state<'check' | 'share' | 'talks'>();
	const onclose = (): void => void (dialog = undefined);
	const link = new IncomingLink(open);

	const complete = $derived(talk.scenes.every(isComplete));
	/** The chosen scene’s model, if that is not the one in use. */
	const other = $derived.by(() => {
		const { draft, view } = talk.scenes[chosen] ?? {};
		return view === 'end' || draft?.model === session.engine.entry.id ? undefined : draft?.model;
	});

	function open(input: unknown): void {
		talks.open(input);
		onclose();
	}

	async function load(id: string): Promise<void> {
		const entry = await session.models.request(id);
		if (!entry) return;
		session.models.agree(entry);
		session.chooseModel(entry.id);
	}
</script>

{#if onStage === undefined || empty}
	<main class="document">
		<div class="opening">
			<h2>Give a talk</h2>
			<p>Scenes from the playground become slides for a projector. Masks run live, with no network.</p>
		</div>
		{#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
		{#if other}
			{const entry = $derived(session.models.find(other))}
			<Notice kind="warning">
				This scene is of {clip(talks.titleOf(other), 60)}, and {session.engine.entry.title} is chosen, so it will
				not run live.
				<button class="link" onclick={() => load(other)}>
					Load it{entry ? ` (${megabytes(totalBytes(entry))})` : '…'}
				</button>
			</Notice>
		{/if}
		<section class="card stack loose" aria-label="Talk">
			<div class="row tight top">
				<input
					type="text"
					aria-label="Title of the talk"
					maxlength={MAX_TITLE}
					value={talk.title}
					oninput={(event) => talks.edit({ title: event.currentTarget.value })}
				/>
				<button aria-haspopup="dialog" onclick={() => (dialog = 'talks')}>Talks…</button>
				{#if !empty}
					<button aria-haspopup="dialog" onclick={() => (dialog = 'share')}>Share…</button>
					<button aria-haspopup="dialog" onclick={() => (dialog = 'check')}>Check…</button>
					<button class="primary" onclick={() => (onStage = chosen)}>
						Present{chosen > 0 ? ` from scene ${chosen + 1}` : ''}
					</button>
				{/if}
			</div>
			<div class="scene">
				<div>
					{#if empty}
						<p class="finding">
							No scenes yet. Set up a vignette and some masks in the <a href={resolve('/')}>playground</a>,
							and press Save as scene.
						</p>
					{:else}
						<div class="slide"><Slide slide={slideOf(talks, chosen)} /></div>
					{/if}
					<SceneActions {talks} />
				</div>
				{#if !empty}<SceneEditor {talks} />{/if}
			</div>
			<SceneList {talks} />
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
	<Stage {talks} from={onStage} onclose={(at) => ([talks.chosen, onStage] = [at, undefined])} />
{/if}

{#if dialog === 'check'}
	<SelfCheck {talks} {onclose} />
{:else if dialog === 'share'}
	<ShareDialog
		title="Share this talk"
		page="/present"
		filename="talk.json"
		document={() => stamp(TALK, travelling(talk))}
		{onclose}
	>
		{#snippet files()}
			<button disabled={!complete} onclick={() => download('slides.zip', slidesZip(talks))}>
				Download SVG slides and notes
			</button>
			{#if !complete}<span class="small soft">The slides wait until every scene has results.</span>{/if}
		{/snippet}
		<InThisBrowser />
	</ShareDialog>
{:else if dialog === 'talks'}
	<TalksDialog {talks} onopen={open} {onclose} />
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
			grid-template-columns: minmax(0, 62fr) minmax(0, 38fr);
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
		margin-bottom: 4px;
		border: 1px solid var(--line);
		border-radius: 8px;
		overflow: hidden;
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
