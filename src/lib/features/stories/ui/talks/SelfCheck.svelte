<script lang="ts">
	import { least } from 'd3';
	import { untrack } from 'svelte';
	import { Offline } from '$lib/app/ui/offline/offline.svelte';
	import { ask } from '$lib/app/ui/session/ask';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import { TOLERANCE } from '$lib/features/playground';
	import { isComplete } from '../../talks/measure';
	import { NARROW, sentenceOf } from '../../talks/slide/slide';
	import type { Scene } from '../../scene';
	import { isPaired, needsModel } from '../../views';
	import { driftOf, MASK_MS, maskTime } from './check';
	import type { Stories } from '../stories.svelte';

	/** Without `ok`, it is still being checked. */
	interface Line {
		ok?: boolean;
		text: string;
	}

	const { stories, onclose }: { stories: Stories; onclose: () => void } = $props();
	const { engine } = $derived(stories.session);
	const { scenes } = $derived(stories.story);
	const offline = new Offline(() => engine);
	const SMALL_TYPE = 30;

	let speed = $state.raw<Line>();
	let numbers = $state.raw<Line & { differing?: Scene[] }>();
	const measured = $derived(scenes.filter(needsModel));
	const named = (list: Scene[]): string =>
		`${list.length > 1 ? 'scenes' : 'scene'} ${list.map((scene) => scenes.indexOf(scene) + 1).join(', ')}`;
	const line = (faulty: Scene[], good: string, bad: (where: string) => string): Line =>
		faulty.length > 0 ? { ok: false, text: bad(named(faulty)) } : { ok: true, text: good };
	const either = (ok: boolean, good: string, bad: string): Line => ({ ok, text: ok ? good : bad });

	const lines = $derived([
		engine.loading
			? { text: `Waiting for ${engine.entry.title} to load…` }
			: line(
					measured.filter((scene) => !stories.runs(scene)),
					`${engine.entry.title} is running.`,
					(where) => `The model of ${where} is not running, so nothing there is live. Load it on this page.`
				),
		either(
			engine.stored,
			'The model is stored in this browser.',
			'The model is not stored in this browser. Let it download, in a window that is not private.'
		),
		either(
			offline.ready,
			'The app opens with no network.',
			'The app is not stored for use offline yet. Stay connected for a minute. It needs HTTPS or localhost.'
		),
		stories.results.working
			? { text: `Computing ${named([stories.results.working])}…` }
			: line(
					measured.filter((scene) => !isComplete(scene)),
					'Every scene has results to fall back on.',
					(where) => `There are no results for ${where}. Select it to see why.`
				),
		...[speed, numbers].filter((each) => each !== undefined),
		line(
			measured.filter((scene) => scene.view !== 'others' && sentenceOf(scene, NARROW).size < SMALL_TYPE),
			'The vignettes are short enough for the back row.',
			(where) => `The vignette of ${where} is too long for the back row. Keep it to about 25 words.`
		),
		either(
			'wakeLock' in navigator,
			'This browser can keep the screen awake.',
			'This browser cannot keep the screen awake. Turn off sleep yourself.'
		),
		...(scenes.some(({ view }) => view === 'end')
			? [
					either(
						stories.address !== undefined,
						`The QR code leads to ${stories.address}`,
						'The audience cannot reach this computer, so the QR code holds your closing words. Give the closing scene a public address to send them there.'
					)
				]
			: [])
	]);

	const ready = $derived(
		stories.results.working ? [] : measured.filter((scene) => stories.runs(scene) && isComplete(scene))
	);
	$effect(() => {
		[speed, numbers] = [undefined, undefined];
		if (ready.length === 0) return;
		const stop = new AbortController();
		untrack(() =>
			run(ready, stop.signal).catch((error) => {
				if (!stop.signal.aborted)
					[speed, numbers] = [undefined, { ok: false, text: `The check stopped: ${messageOf(error)}` }];
			})
		);
		return () => stop.abort();
	});

	async function run(list: Scene[], signal: AbortSignal): Promise<void> {
		const engineAsk = ask(engine, PRIORITY.pair, signal);
		speed = { text: 'Timing a mask…' };
		const slowest =
			least(list.filter(isPaired), ({ draft }) =>
				Math.min(...draft.interventions.map(({ layer }) => layer))
			) ?? list[0];
		const time = Math.round(await maskTime(slowest, engine.shape, engineAsk));
		const took = `The slowest mask takes ${time} ms`;
		speed = either(
			time <= MASK_MS,
			`${took}.`,
			`${took}. The next scene is computed ahead, but the audience will notice it when you switch a mask or type. Plug in the charger, and close other programs.`
		);
		const differing: Scene[] = [];
		for (const scene of list) {
			numbers = { text: `Running ${named([scene])} again…` };
			if (!((await driftOf(scene, engineAsk)) <= TOLERANCE)) differing.push(scene);
		}
		const good = `The engine reproduces the stored numbers of ${list.length} of ${measured.length} scenes, within ${TOLERANCE}.`;
		numbers = {
			...line(differing, good, (where) => `This engine gives other numbers for ${where}.`),
			differing
		};
	}

	function forget(stale: Scene[]): void {
		void stories.edit({
			scenes: scenes.map((each) => (stale.includes(each) ? { ...each, stored: undefined } : each))
		});
	}
</script>

<Dialog title="Check before the talk" {onclose}>
	<ul class="stack" aria-live="polite">
		{#each lines as { ok, text }, i (i)}
			<li>
				<b
					class={{ good: ok, bad: ok === false }}
					role="img"
					aria-label={ok ? 'Fine:' : ok === false ? 'Look:' : 'Wait:'}
				>
					{ok ? '✓' : ok === false ? '!' : '…'}
				</b>
				{text}
			</li>
		{/each}
	</ul>
	<p class="small soft">The best test: turn the network off, restart the browser, and run this again.</p>
	<form method="dialog" class="row push">
		{#if numbers?.differing?.length}
			<button type="button" onclick={() => forget(numbers!.differing!)}>Compute them again</button>
		{/if}
		<button class="primary">Done</button>
	</form>
</Dialog>

<style>
	li {
		display: grid;
		grid-template-columns: 20px 1fr;
		align-items: start;
		gap: 10px;
	}
	b {
		border-radius: 10px;
		background: var(--well);
		line-height: 20px;
		text-align: center;
	}
	.good {
		color: var(--up);
	}
	.bad {
		background: var(--warn);
		color: var(--panel);
	}
</style>
