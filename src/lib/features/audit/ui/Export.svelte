<script lang="ts">
	import { download, svgOf } from '$lib/app/ui/analysis/download';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { shownArms } from '../analysis/audit';
	import { figuresOf, REPORT_WIDTH } from '../figures';
	import { auditHtml } from '../files/html';
	import { auditResult } from '../files/result';
	import type { Audit } from './audit.svelte';

	const { page }: { page: Audit } = $props();

	const { report, provenance } = $derived(page);

	function downloadHtml(): void {
		const html = auditHtml(report, provenance, (section) =>
			figuresOf(section, shownArms(report), provenance.entry.title).map((figure) =>
				svgOf(figure, REPORT_WIDTH)
			)
		);
		download('audit.html', html);
	}

	function forget(): void {
		page.stop();
		page.work.forget();
	}
</script>

{#if provenance.backends.size > 0}
	<div class="row">
		<button onclick={downloadHtml}>Download the report</button>
		<button
			onclick={() => download('audit.json', `${JSON.stringify(auditResult(report, provenance, true))}\n`)}
		>
			Download JSON
		</button>
		<div class="small soft push">
			<Confirm
				link
				label="Forget the results"
				question="This erases every audit result saved in this browser, for all models and changes. Only running the audit again brings them back. Your options and public sets stay."
				onconfirm={forget}
			/>
		</div>
	</div>
{/if}
