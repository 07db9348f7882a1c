<!-- The user's checks: cases whose gap should stay, and so counts in the price of every change. -->
<script lang="ts">
	import { MAX_CHECKS, type Check } from '$lib/experiment/schema';
	import { GALLERY } from '$lib/experiment/shipped/gallery';
	import { clip } from '$lib/format/numbers';
	import { galleryDraft } from '../../session/draft';
	import { checkKey, checkOfDraft } from '../../session/price';

	interface Props {
		checks?: Check[];
		/** The cases on this page that can be added, by where they are from. The gallery's follow them. */
		offers: Record<string, Check[]>;
		model: string;
		onchange: (checks: Check[] | undefined) => void;
	}

	const { checks = [], offers, model, onchange }: Props = $props();

	const gallery = $derived(
		GALLERY.map((item) => {
			const check = checkOfDraft(galleryDraft(item, model));
			return { ...check, label: `${item.title} (${check.label})` };
		})
	);
	const isNew = (check: Check): boolean =>
		check.prompts[0] !== check.prompts[1] &&
		check.answers.every((answer) => answer.trim() !== '') &&
		!checks.some((each) => checkKey(each) === checkKey(check));
	const sources = $derived(
		Object.entries({ ...offers, 'The gallery': gallery })
			.map(([name, all]) => ({ name, cases: all.filter(isNew) }))
			.filter(({ cases }) => cases.length > 0)
	);

	function add(select: HTMLSelectElement): void {
		const [source, index] = select.value.split(' ').map(Number);
		onchange([...checks, sources[source].cases[index]]);
		select.value = '';
	}
</script>

<div class="stack tight">
	{#each checks as check, i (i)}
		<p class="row">
			<span title={check.prompts[0]}>{clip(check.label, 90)}</span>
			<button
				class="link soft"
				aria-label="Remove the check {check.label}"
				onclick={() => onchange(checks.length > 1 ? checks.toSpliced(i, 1) : undefined)}
			>
				Remove
			</button>
		</p>
	{/each}
	{#if checks.length < MAX_CHECKS}
		<label class="row">
			Add a check, from a case whose gap should stay:
			<select onchange={(event) => add(event.currentTarget)}>
				<option value="" selected disabled>choose a case</option>
				{#each sources as { name, cases }, source (name)}
					<optgroup label={name}>
						{#each cases as { label }, index (index)}
							<option value="{source} {index}">{clip(label, 90)}</option>
						{/each}
					</optgroup>
				{/each}
			</select>
		</label>
	{:else}
		<p class="soft">A price holds {MAX_CHECKS} checks. Remove one to add another.</p>
	{/if}
</div>

<style>
	select {
		width: min(60vw, 220px);
	}
</style>
