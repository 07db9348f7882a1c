<!-- Says what this page found damaged in the browser's storage, for as long as it is kept. -->
<script lang="ts">
	import { download } from '../analysis/download';
	import Confirm from '../widgets/Confirm.svelte';
	import Notice from '../widgets/Notice.svelte';
	import { unreadable, unreadableFile } from './unreadable';

	const { route }: { route: string } = $props();

	/** A store that is not listed has the name of its page. */
	const ROUTES: Record<string, string[]> = {
		session: ['/'],
		talk: ['/present'],
		'own lessons': ['/lessons'],
		models: ['/', '/models'],
		hub: ['/', '/models']
	};
	const NAMES: Record<string, string> = {
		session: 'A playground',
		study: 'A study',
		talk: 'A talk',
		lessons: 'Some lesson work',
		'own lessons': 'A lesson',
		models: 'A part of the list of added models',
		hub: 'The address of a mirror'
	};

	const here = $derived(
		[...unreadable].filter(([, { store }]) => (ROUTES[store] ?? [`/${store}`]).includes(route))
	);
	const items = $derived(here.map(([, item]) => item));
	const work = $derived(items.filter(({ kind }) => kind === 'work'));

	function remove(): void {
		for (const [key, item] of here) {
			item.remove();
			unreadable.delete(key);
		}
	}
</script>

{#if items.length > 0}
	<Notice kind="warning">
		{#if work.length > 0}
			{work.length > 1 ? 'Some work' : (NAMES[work[0].store] ?? 'Some work')} that was saved in this browser is
			damaged, or is from a newer version. It was set aside unchanged.
		{/if}
		{#if work.length < items.length}
			Some saved results were damaged and set aside. They are computed again when you ask for them.
		{/if}
		<button class="link" onclick={() => download('set-aside.json', unreadableFile(items))}>
			Download what was set aside
		</button>
		·
		<Confirm
			link
			label="Delete it"
			question="This deletes what was set aside, and cannot be undone. Your other work stays."
			onconfirm={remove}
		/>
	</Notice>
{/if}
