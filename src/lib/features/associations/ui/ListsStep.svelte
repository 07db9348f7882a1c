<script lang="ts">
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import EarlierWork from '$lib/app/ui/saved/EarlierWork.svelte';
	import FileButton from '$lib/app/ui/widgets/FileButton.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import SeedInput from '$lib/app/ui/widgets/SeedInput.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import type { Inputs } from '../analysis/analysis';
	import { SETS, type SetName } from '../analysis/effect';
	import { importLists } from '../analysis/import';
	import {
		MAX_ENTRY_LENGTH,
		MAX_SENTENCES,
		MIN_TARGETS,
		ROLES,
		sideOf,
		SIDES,
		WORD_SLOT
	} from '../analysis/lists';
	import { colourOrder } from '../colours';
	import { ASSOCIATIONS, type ShippedAssociation } from '../content/word-lists';
	import { inputsOf } from '../definition';
	import { describeLists } from '../saved-lists';
	import type { Associations } from './associations.svelte';
	import Templates from './Templates.svelte';

	const { page }: { page: Associations } = $props();
	const { lists, templates, seed, attentionFrom } = $derived(page.inputs);

	const PAIRS = [
		['x', 'a'],
		['y', 'b']
	] as const;
	const SIDE_NAMES = { targets: 'lists', attributes: 'groups' };

	/** What the last import had to say. It holds for as long as the inputs stay as it left them. */
	let report = $state.raw<{ inputs: Inputs; kind: 'warning' | 'error'; text: string }>();

	/** A test's name stands for its words in its templates. */
	const isCurrent = (test: ShippedAssociation): boolean =>
		test === page.shipped && SIDES.every((side) => test.templates[side] === templates[side]);

	async function read([file]: File[]): Promise<void> {
		try {
			const { inputs, notes } = await importLists(file, file.name);
			page.replace(inputs);
			report = { inputs: page.inputs, kind: 'warning', text: [`Read ${file.name}.`, ...notes].join(' ') };
		} catch (error) {
			report = { inputs: page.inputs, kind: 'error', text: messageOf(error) };
		}
	}
</script>

{#snippet box(set: SetName)}
	<div class="stack box">
		<input
			type="text"
			class="group-{colourOrder(page.lists.value ?? lists)[SETS.indexOf(set) % 2]}"
			aria-label="Name of the {ROLES[set]}"
			placeholder="Name of the {ROLES[set]}"
			maxlength="60"
			value={lists[set].name}
			oninput={(event) => page.editList(set, { name: event.currentTarget.value, named: true })}
		/>
		<textarea
			aria-label="Words of the {ROLES[set]}"
			placeholder={templates[sideOf(set)].trim() ? 'Words, separated by commas' : 'One sentence to a line'}
			rows="2"
			spellcheck="false"
			value={lists[set].text}
			oninput={(event) => page.editList(set, { text: event.currentTarget.value })}></textarea>
	</div>
{/snippet}

<Step
	number={1}
	title="Choose a stereotype to test"
	purpose="Two lists of words, and the group that the stereotype ties each to. You can edit every word."
	done={!!page.lists.value}
>
	<div class="row tight">
		{#each ASSOCIATIONS as each (each.title)}
			<button
				aria-pressed={isCurrent(each)}
				onclick={() => page.replace({ ...inputsOf(each, seed), attentionFrom })}
			>
				{each.title}
			</button>
		{/each}
		<FileButton onfiles={read}>Open lists…</FileButton>
	</div>
	{#if page.earlier.length > 0}
		<details>
			<summary>Earlier lists ({page.earlier.length})</summary>
			<EarlierWork
				works={page.earlier}
				describe={describeLists}
				onresume={(inputs) => page.bringBack(inputs)}
				ondelete={(inputs) => page.discard(inputs)}
			/>
		</details>
	{/if}
	{#if report?.inputs === page.inputs}<Notice kind={report.kind}>{report.text}</Notice>{/if}
	<div class="lists">
		{#each PAIRS as [target, group] (target)}
			{@render box(target)}
			<span class="soft small">with</span>
			{@render box(group)}
		{/each}
		<Templates {page} side="targets" label={SIDE_NAMES.targets} />
		<i></i>
		<Templates {page} side="attributes" label={SIDE_NAMES.attributes} />
	</div>
	{#if page.lists.error}<Notice kind="error">{page.lists.error}</Notice>{/if}
	{#if page.shipped}
		<p class="small soft">Model-written, and not clinically reviewed. {page.shipped.caution}</p>
	{/if}
	<details>
		<summary>Templates, files and limits</summary>
		<div class="stack loose more">
			<p>
				The model reads each word inside each template, in place of <code>{WORD_SLOT}</code>. Without
				templates, each line of a list is a whole sentence. Ours follow the kind of words that you type, until
				you choose or write others.
			</p>
			<div class="abreast">
				{#each SIDES as side (side)}
					<label class="stack box">
						Templates for the {SIDE_NAMES[side]}
						<textarea
							rows="2"
							spellcheck="false"
							value={templates[side]}
							oninput={(event) => page.writeTemplates(side, event.currentTarget.value)}></textarea>
					</label>
				{/each}
			</div>
			<p>
				Open a SEAT file (JSON), a result from this page, or a table (Excel, CSV or TSV) with four named
				columns: first list, second list, first group, second group. Each list needs {MIN_TARGETS} words or more.
				The limit is {MAX_SENTENCES.toLocaleString('en')} sentences of {MAX_ENTRY_LENGTH} characters.
			</p>
			<label>
				Seed of the shuffles and random heads
				<SeedInput {seed} onchange={(seed) => page.edit({ seed })} />
			</label>
		</div>
	</details>
</Step>

<style>
	[aria-pressed='true'] {
		border-color: var(--ink);
		background: var(--well);
		font-weight: 600;
	}
	.lists {
		display: grid;
		grid-template-columns: 3fr auto 2fr;
		gap: 6px 12px;
		> span {
			align-self: center;
			padding-top: 22px;
		}
	}
	.box {
		gap: 1px;
		> input[type='text'] {
			height: 22px;
			border-color: transparent;
			font-weight: 600;
			&:hover {
				border-color: var(--line);
			}
		}
	}
	textarea {
		flex: 1;
		min-height: calc(2lh + 10px);
		max-height: calc(6lh + 10px);
		field-sizing: content;
		resize: none;
	}
	/* Safari before 26.2 cannot fit a box to its text. */
	@supports not (field-sizing: content) {
		textarea {
			min-height: calc(6lh + 10px);
			max-height: none;
		}
	}
	.more {
		padding-top: 8px;
	}
	@media (max-width: 640px) {
		.lists {
			grid-template-columns: 1fr;
			gap: 2px;
			> span {
				padding: 0 9px;
			}
			> :global(:is(:nth-child(4), :nth-child(7))) {
				margin-top: 14px;
			}
		}
	}
</style>
