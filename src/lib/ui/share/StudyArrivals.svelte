<!-- Opens the links that lead to the study. A browser holds one study, so the reader's own is downloaded first. -->
<script lang="ts">
	import { counted } from '../../viz/format';
	import Dialog from '../controls/Dialog.svelte';
	import Notice from '../controls/Notice.svelte';
	import type { Study } from '../study/study.svelte';
	import { download } from '../work/download';
	import { IncomingLink } from './incoming.svelte';
	import { readStudyLink } from './study-link';

	type Shared = ReturnType<typeof readStudyLink>;

	const { study }: { study: Study } = $props();
	const { models } = $derived(study.playground);
	let waiting = $state.raw<Shared>();

	const link = new IncomingLink((input) => {
		const shared = readStudyLink(input);
		if (study.experiment?.cases.length) waiting = shared;
		else return open(shared);
	});

	async function open({ experiment, revision }: Shared): Promise<void> {
		waiting = undefined;
		models.askFirst = true;
		const entry = await models.request(experiment.model, revision);
		// One note, because several are folded away.
		let note = 'From a link.';
		if (entry && revision && entry.revision !== revision) {
			note +=
				` It was made with other weights of this model (revision ${revision.slice(0, 7)}; here ` +
				`${entry.revision.slice(0, 7)}), so the numbers may differ.`;
		}
		study.open({ ...experiment, model: entry?.id ?? experiment.model }, [note]);
	}
</script>

{#if link.error}<Notice kind="error">{link.error} Your own work is unchanged.</Notice>{/if}
{#if waiting}
	<Dialog title="Open the shared study?" onclose={() => (waiting = undefined)}>
		<p>
			Its {counted(waiting.experiment.cases.length, 'case')} would take the place of your own study. Yours is downloaded
			as a file first, which you can open here again.
		</p>
		<form method="dialog" class="row push">
			<button>Keep mine</button>
			<button
				type="button"
				class="primary"
				onclick={() => {
					download('my-study.json', JSON.stringify(study.experiment));
					void open(waiting!);
				}}
			>
				Download mine, and open it
			</button>
		</form>
	</Dialog>
{/if}
