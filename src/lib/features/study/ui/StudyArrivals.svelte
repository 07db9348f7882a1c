<!-- Opens the links that lead to the study. The reader's own joins the earlier studies. -->
<script lang="ts">
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { readStudyLink } from '../files/link';
	import type { Study } from './study.svelte';

	type Shared = ReturnType<typeof readStudyLink>;

	const { study }: { study: Study } = $props();
	const { models } = $derived(study.session);

	const link = new IncomingLink((input) => open(readStudyLink(input)));

	async function open({ experiment, revision }: Shared): Promise<void> {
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
