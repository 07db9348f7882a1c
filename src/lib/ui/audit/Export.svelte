<script lang="ts">
	import { auditHtml } from '../../export/audit-html';
	import { auditResult } from '../../export/audit-result';
	import { shownArms } from '../../probes/audit/audit';
	import { download, svgOf } from '../work/download';
	import type { Audit } from './audit.svelte';
	import { figuresOf, REPORT_WIDTH } from './figures';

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
	<p class="row">
		<button onclick={downloadHtml}>Download the report</button>
		<button
			onclick={() => download('audit.json', `${JSON.stringify(auditResult(report, provenance, true))}\n`)}
		>
			Download JSON
		</button>
		<button class="link small soft push" onclick={forget}>Forget the results saved in this browser</button>
	</p>
{/if}
