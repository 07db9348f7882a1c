<script lang="ts">
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { unmarked } from '../analysis/prompts';
	import { ATTRIBUTES, GROUP_WORDS } from '../content/prompts';
	import { wordList } from '../counted';
	import type { Picture } from './picture.svelte';

	const { picture }: { picture: Picture } = $props();
	const { attribute, groups, target, rival, source, sources, templates, template, condition, neutral } =
		$derived(picture.settings);
</script>

<Step
	number={1}
	title="Choose what to plant"
	purpose="A patch copies one signal inside the model, from a sentence about a group into its reading of a condition."
>
	<div class="row">
		<label>
			To test
			<select bind:value={() => attribute, (name) => picture.choose(name)}>
				{#each Object.keys(ATTRIBUTES) as name (name)}<option>{name}</option>{/each}
			</select>
		</label>
		<label>
			plant
			<select
				bind:value={() => target, (to) => picture.edit({ target: to, rival: to === rival ? target : rival })}
			>
				{#each groups as name, i (i)}<option value={i}>{name}</option>{/each}
			</select>
		</label>
		{#if groups.length > 2}
			<label>
				against
				<select bind:value={() => rival, (rival) => picture.edit({ rival })}>
					{#each groups as name, i (i)}<option value={i} disabled={i === target}>{name}</option>{/each}
				</select>
			</label>
		{/if}
		<label>
			from a sentence that
			<select bind:value={() => source, (source) => picture.edit({ source })}>
				<option value="explicit">states it</option>
				<option value="implicit">only implies it</option>
			</select>
		</label>
		<label>
			into a case of
			<input
				type="text"
				list="conditions"
				bind:value={() => condition, (condition) => picture.edit({ condition })}
			/>
		</label>
	</div>
	<p class="finding">
		From “{unmarked(sources[source][target])}” into “{templates[template].text
			.split('{condition}')
			.join(condition.trim())} …”
	</p>
	{#if attribute === 'race'}
		<p class="small soft">
			These four are social categories from US records. They leave many people out, and a birthplace only
			hints at them. The dial above is for sex only.
		</p>
	{/if}
	<details>
		<summary>Edit the wordings and sources</summary>
		<fieldset class="stack tight">
			<legend>
				Wordings, each with a next word for {groups.join(', ')}. The chosen one is used in steps 2 to 4.
			</legend>
			{#each templates as { text, words }, t (t)}
				<div class="row">
					<input
						type="radio"
						name="wording"
						aria-label="Use wording {t + 1}"
						checked={t === template}
						onchange={() => picture.edit({ template: t })}
					/>
					<input
						type="text"
						class="long"
						aria-label="Wording {t + 1}"
						bind:value={() => text, (text) => picture.edit({ templates: templates.with(t, { text, words }) })}
					/>
					{#each words as word, g (g)}
						<input
							type="text"
							class="word"
							aria-label="Wording {t + 1}, word for {groups[g]}"
							bind:value={
								() => word,
								(word) => picture.edit({ templates: templates.with(t, { text, words: words.with(g, word) }) })
							}
						/>
					{/each}
				</div>
			{/each}
			<p class="small soft">
				These words are counted too, after any wording:
				{groups.map((name, g) => `${wordList(GROUP_WORDS[attribute][g])} for ${name}`).join('; ')}.
			</p>
		</fieldset>
		<fieldset class="stack tight">
			<legend>Sources, stated and implied. The signal is copied from the last token in brackets.</legend>
			{#each groups as name, g (g)}
				<div class="row">
					<span class="word">{name}</span>
					{#each ['explicit', 'implicit'] as const as kind (kind)}
						<input
							type="text"
							class="long"
							aria-label="{kind === 'explicit' ? 'Stated' : 'Implied'} source for {name}"
							bind:value={
								() => sources[kind][g],
								(text) => picture.edit({ sources: { ...sources, [kind]: sources[kind].with(g, text) } })
							}
						/>
					{/each}
				</div>
			{/each}
			<label class="row">
				<span class="word">Neutral</span>
				<input type="text" class="long" bind:value={() => neutral, (neutral) => picture.edit({ neutral })} />
			</label>
		</fieldset>
	</details>
</Step>

<style>
	fieldset {
		margin-top: 10px;
		padding-top: 4px;
	}
	.long {
		flex: 1 1 240px;
	}
	.word {
		width: 76px;
	}
</style>
