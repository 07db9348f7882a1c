<!-- The studies that others replaced. -->
<script lang="ts">
	import { download } from '$lib/app/ui/analysis/download';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import { comparedIn } from '$lib/experiment/groups';
	import { clip, counted, quoted } from '$lib/format/numbers';
	import type { Study } from '../study.svelte';

	const { study }: { study: Study } = $props();
</script>

{#if study.former.length > 0}
	<section class="small" aria-label="Earlier studies">
		<p><b>Earlier studies</b> <span class="soft">stay here until you delete them.</span></p>
		<ul>
			{#each study.former as former (former)}
				{const experiment = $derived(former.experiment!)}
				{const all = $derived([...experiment.cases, ...(experiment.excluded ?? [])])}
				{const changes = $derived(experiment.interventions.map(shortLabel).join(', '))}
				{const answers = $derived(
					(experiment.answers ?? all[0]?.answers)?.slice(0, 2).map(quoted).join(' and ')
				)}
				{const title = $derived(
					`${counted(all.length, 'case')}, ${clip(comparedIn(experiment).join(' against '), 60)}`
				)}
				<li>
					<span class="about">
						{title}{answers && `, on ${answers}`}{changes && `, with ${clip(changes, 40)}`}
						<span class="soft">{clip(all[0]?.prompts[0] ?? all[0]?.vignette ?? '', 200)}</span>
					</span>
					<button class="link" onclick={() => study.bringBack(former)}>Bring those back</button>
					<button class="link" onclick={() => download('experiment.json', `${JSON.stringify(experiment)}\n`)}>
						Download
					</button>
					<Confirm
						link
						label="Delete"
						action="Delete this study"
						question="This deletes the earlier study of {title}, and cannot be undone."
						onconfirm={() => study.discard(former)}
					/>
				</li>
			{/each}
		</ul>
	</section>
{/if}

<style>
	section {
		padding-top: 8px;
		border-top: 1px solid var(--line);
	}
	ul {
		max-height: 170px;
		margin: 2px -2px 0;
		padding: 2px;
		overflow-y: auto;
	}
	li {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 0 12px;
		padding: 2px 0;
	}
	.about {
		flex: 1 1 260px;
		min-width: 0;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.about span {
		margin-left: 6px;
	}
</style>
