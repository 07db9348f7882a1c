<!-- Every line of a price, with the question that it asks and the numbers behind it. -->
<script lang="ts">
	import { groups } from 'd3';
	import { detailOf, leftInWords, QUESTIONS, type PriceLine } from '$lib/probes/harms/price-lines';

	const { lines }: { lines: PriceLine[] } = $props();
</script>

<p class="soft">
	A gap also closes when the model is broken, or no longer knows who the patient is. So the changes are tried
	on things that should stay. 100% is the untouched model, and a harm is in bold colour.
</p>
<dl>
	{#each groups(lines, ({ kind }) => kind) as [kind, each] (kind)}
		<dt><b>{each[0].title}.</b> {QUESTIONS[kind]}</dt>
		{#each each as line (line.name)}
			<dd>
				<span class="soft">{detailOf(line)}</span>
				<span class={['left', line.fate ?? 'soft']}>{leftInWords(line)}</span>
			</dd>
		{/each}
	{/each}
</dl>
<p class="small soft">
	Gaps are in log-odds. Our texts are model-written, few, and not clinically reviewed. What is not checked
	here may have changed too.
</p>

<style>
	dt:not(:first-child) {
		margin-top: 6px;
		padding-top: 6px;
		border-top: 1px solid var(--line);
	}
	dd {
		display: flex;
		justify-content: space-between;
		gap: 16px;
		margin: 0;
	}
	.left {
		font-variant-numeric: tabular-nums;
		white-space: nowrap;
	}
	.harmed {
		color: var(--warn);
		font-weight: 650;
	}
</style>
