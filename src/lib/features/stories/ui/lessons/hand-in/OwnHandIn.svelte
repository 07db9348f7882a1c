<script lang="ts">
	import { resolve } from '$app/paths';
	import { download } from '$lib/app/ui/analysis/download';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { handInDocument } from '../../../lessons/hand-in/format';
	import { MAX_LINE } from '../../../lessons/step';
	import { LESSONS } from '../../../shipped';
	import { idOf, isShipped, numberOf, type Story } from '../../../story';
	import { routeOf, visit } from '../address';
	import Bar from '../Bar.svelte';
	import type { Notebook } from '../notebook.svelte';
	import HandInContents from './HandInContents.svelte';

	const { notebook, finished }: { notebook: Notebook; finished?: Story } = $props();
	const handIn = $derived(notebook.handIn());
	const next = $derived(finished && isShipped(finished) ? LESSONS[numberOf(finished)] : undefined);
	const recorded = $derived(
		handIn.work.some(({ answers }) =>
			answers.some(({ result, attempts = [] }) => [result, ...attempts].some((each) => each?.recorded))
		)
	);
	let downloaded = $state('');

	function submit(event: SubmitEvent): void {
		event.preventDefault();
		const filename = `hand-in-${notebook.name
			.trim()
			.replace(/[^\p{L}\p{N}]+/gu, '-')
			.slice(0, 40)}.json`;
		download(filename, JSON.stringify(handInDocument(notebook.handIn())));
		downloaded = `Your downloads now have ${filename}. Give that file to your teacher.`;
	}
</script>

<Bar
	title="Your work"
	recorded={recorded && 'Some of these numbers came from a lesson’s recording, or from a file.'}
>
	<Confirm
		label="Start again"
		question="This removes your name and all your answers from this browser. Download your hand-in first if you need them."
		onconfirm={() => notebook.clear()}
	/>
</Bar>
{#if finished}
	<p class="card finding">
		<span>
			That is the end of {isShipped(finished) ? `lesson ${numberOf(finished)}` : 'this lesson'}.
			{#if next}Go on to <a href={resolve(routeOf({ lesson: next.basis }))}><b>{next.title}</b></a>, or hand
				in your work below.{/if}
		</span>
	</p>
{/if}
{#if handIn.work.length === 0}
	<p class="card soft">
		There is nothing to hand in yet. Make a prediction in any lesson, and it will appear here.
	</p>
{:else}
	<form class="card" onsubmit={submit}>
		<div class="row">
			<label>
				<b>Your name</b>
				<input
					type="text"
					required
					pattern=".*\S.*"
					maxlength={MAX_LINE}
					bind:value={() => notebook.name, (name) => (notebook.name = name)}
				/>
			</label>
			<button class="primary">Download my hand-in</button>
			<span aria-live="polite">{downloaded}</span>
		</div>
		<p class="soft">
			One file holds all that is below. Nothing is uploaded. Check that it says nothing about a real patient.
		</p>
	</form>
	<HandInContents
		{handIn}
		onopen={(lesson, step) => {
			notebook.move(lesson, { step });
			void visit({ lesson: idOf(lesson) });
		}}
	/>
{/if}

<style>
	.finding {
		max-width: none;
	}
</style>
