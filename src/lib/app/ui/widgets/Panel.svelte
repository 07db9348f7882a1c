<script lang="ts">
	import type { Snippet } from 'svelte';

	interface Props {
		title: string;
		/** At the right of the title. */
		tools?: Snippet;
		/** Takes the height that its neighbours leave. */
		grow?: boolean;
		children: Snippet;
	}

	const { title, tools, grow, children }: Props = $props();
</script>

<section aria-label={title} class={['card stack', { grow }]}>
	<header class="row">
		<h2>{title}</h2>
		{@render tools?.()}
	</header>
	{@render children()}
</section>

<style>
	section {
		padding: 10px 16px 12px;
	}
	.grow {
		flex: 1;
	}
	header {
		justify-content: space-between;
		min-height: 26px;
	}
	h2 {
		font-size: 14px;
		font-weight: 650;
	}
</style>
