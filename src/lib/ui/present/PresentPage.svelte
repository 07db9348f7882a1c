<script lang="ts">
	import { resolve } from '$app/paths';
	import { stamp } from '../../experiment/document';
	import { totalBytes } from '../../model/checkpoint/catalogue';
	import { clip } from '../../viz/format';
	import Notice from '../controls/Notice.svelte';
	import { megabytes } from '../models/words';
	import { IncomingLink } from '../share/incoming.svelte';
	import InThisBrowser from '../saved/InThisBrowser.svelte';
	import ShareDialog from '../share/ShareDialog.svelte';
	import { getApp } from '../state/app';
	import { download } from '../work/download';
	import { slidesZip } from './fallback';
	import { KEYS } from './keys';
	import { isComplete } from './measure';
	import SceneEditor from './SceneEditor.svelte';
	import SceneList from './SceneList.svelte';
	import SelfCheck from './SelfCheck.svelte';
	import { interrupted } from './show.svelte';
	import Stage from './Stage.svelte';
	import { MAX_TITLE, TALK, travelling } from './talk';
	import { talksOf } from './talks.svelte';
	import TalksDialog from './TalksDialog.svelte';

	const { playground } = getApp();
	const talks = talksOf(playground);
	const { talk } = $derived(talks);
	const empty = $derived(talk.scenes.length === 0);

	let chosen = $state(0);
	const index = $derived(Math.min(chosen, talk.scenes.length - 1));
	let onStage = $state(talks.talk.scenes.length > 0 ? interrupted() : undefined);
	let dialog = $state<'check' | 'share' | 'talks'>();
	const onclose = (): void => void (dialog = undefined);
	const link = new IncomingLink(open);

	const other = $derived.by(() => {
		const model = talk.scenes[index]?.draft.model;
		return model === playground.engine.entry.id ? undefined : model;
	});

	function open(input: unknown): void {
		talks.open(input);
		chosen = 0;
		onclose();
	}

	async function load(id: string): Promise<void> {
		const entry = await playground.models.request(id);
		if (!entry) return;
		playground.models.agree(entry);
		playground.chooseModel(entry.id);
	}
</script>

{#if onStage === undefined || empty}
	<main>
		<div class="row top">
			<input
				type="text"
				aria-label="Title of the talk"
				maxlength={MAX_TITLE}
				value={talk.title}
				oninput={(event) => talks.edit({ title: event.currentTarget.value })}
			/>
			<button aria-haspopup="dialog" onclick={() => (dialog = 'talks')}>Talks…</button>
			<button aria-haspopup="dialog" disabled={empty} onclick={() => (dialog = 'share')}>
				Save or share…
			</button>
			<button aria-haspopup="dialog" disabled={empty} onclick={() => (dialog = 'check')}>Check</button>
			<button disabled={index < 1} onclick={() => (onStage = index)}>From this scene</button>
			<button class="primary" disabled={empty} onclick={() => (onStage = 0)}>Present</button>
		</div>
		{#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
		{#if talks.failed}
			<Notice kind="warning">
				This browser did not save the talk, so a reload would lose it. Download it as a file.
			</Notice>
		{/if}
		{#if other}
			{const entry = $derived(playground.models.find(other))}
			<Notice kind="warning">
				This scene is of {clip(talks.titleOf(other), 60)}, and {playground.engine.entry.title} is chosen, so it
				will not run live.
				<button class="link" onclick={() => load(other)}>
					Load it{entry ? ` (${megabytes(totalBytes(entry))})` : '…'}
				</button>
			</Notice>
		{/if}
		{#if empty}
			<p class="finding">
				No scenes yet. Set up a vignette and some masks in the <a href={resolve('/')}>playground</a>, and
				press Save as scene.
			</p>
		{:else}
			<div class="scene"><SceneEditor {talks} {index} /></div>
		{/if}
		<SceneList {talks} {index} onchoose={(i) => (chosen = i)} />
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
	<Stage {talks} from={onStage} onclose={(at) => ([chosen, onStage] = [at, undefined])} />
{/if}

{#if dialog === 'check'}
	<SelfCheck {talks} {onclose} />
{:else if dialog === 'share'}
	<ShareDialog
		title="Save or share this talk"
		page="/present"
		filename="talk.json"
		document={() => stamp(TALK, travelling(talk))}
		{onclose}
	>
		{#snippet files()}
			<button
				disabled={!talk.scenes.every(isComplete)}
				onclick={() => download('slides.zip', slidesZip(talks))}
			>
				SVG slides and notes
			</button>
			{#if !talk.scenes.every(isComplete)}<span class="small soft">once every scene has results</span>{/if}
		{/snippet}
		<InThisBrowser />
	</ShareDialog>
{:else if dialog === 'talks'}
	<TalksDialog {talks} onopen={open} {onclose} />
{/if}

<style>
	main {
		display: flex;
		flex-direction: column;
		gap: 10px;
	}
	.top {
		gap: 6px;
	}
	.top input[type='text'] {
		flex: 1 1 260px;
		height: 38px;
		margin-left: -6px;
		padding: 0 6px;
		border-color: transparent;
		background: none;
		font: 600 24px var(--serif);
		&:hover {
			border-color: var(--line);
		}
	}
	.scene {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		align-items: start;
		gap: 12px 20px;
	}
	@media (min-width: 900px) {
		.scene {
			grid-template-columns: minmax(0, 60fr) minmax(0, 40fr);
		}
	}
	.finding {
		padding: 40px 0;
	}
	dl {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
		gap: 8px;
	}
	dd {
		margin: 0;
	}
</style>
