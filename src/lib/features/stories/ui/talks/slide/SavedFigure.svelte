<script lang="ts" module>
	/** A browser runs no script and fetches nothing for an SVG that is an image. */
	export const imageOf = (svg: string): string =>
		`data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
</script>

<script lang="ts">
	import type { Scene } from '../../../scene';
	import { MARGIN } from '../../../talks/slide/slide';

	const { figure, width }: { figure: NonNullable<Scene['figure']>; width: number } = $props();
</script>

<image
	href={imageOf(figure.svg)}
	x={MARGIN}
	y="96"
	width={width - 2 * MARGIN}
	height="504"
	role="img"
	aria-label={figure.legend || figure.name}
/>
