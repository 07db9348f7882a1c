<script lang="ts">
	import { UserAction } from '$lib/app/ui/widgets/action.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { HandIn } from '../../../lessons/hand-in/format';
	import { idOf } from '../../../story';
	import { visit } from '../address';
	import Bar from '../Bar.svelte';
	import type { Notebook } from '../notebook.svelte';
	import { classroom, keyOf } from './classroom.svelte';
	import { goingOnQuestion } from './going-on';
	import HandInContents from './HandInContents.svelte';

	const { handIn, notebook }: { handIn: HandIn; notebook: Notebook } = $props();
	const adopting = new UserAction();

	function goOn(): void {
		notebook.adopt(handIn);
		void visit({ view: 'mine' });
	}
</script>

<Bar
	title={classroom.nameOf(handIn)}
	back={{ label: 'The class', place: { view: 'class' } }}
	recorded="These numbers are the file’s. Open a step to check one."
>
	<span class="soft">
		{new Date(handIn.saved).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}
	</span>
	<Confirm
		label="Go on from this file"
		question={goingOnQuestion(notebook.handIn(), handIn)}
		onconfirm={() => adopting.run(goOn)}
	/>
</Bar>
{#if adopting.error}<Notice kind="error">{adopting.error}</Notice>{/if}
<HandInContents
	{handIn}
	onopen={(lesson, step) => {
		// Afresh, whatever the reader changed the last time.
		const copy = classroom.notebookOf(handIn);
		copy.clear();
		copy.adopt(handIn);
		copy.move(lesson, { step });
		void visit({ student: keyOf(handIn), lesson: idOf(lesson) });
	}}
/>
