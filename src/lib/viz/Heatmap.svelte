<!-- A labelled grid of any size. The pointer or the arrow keys move a cursor, whose cell is read out below. -->
<script lang="ts">
	import { clip } from '$lib/format/numbers';
	import type { ColourScale } from './colour';
	import { pointerIn } from './pointer';

	interface Props {
		name: string;
		/** As `[row][column]`. Nothing is drawn where a value is missing. */
		values: (number | null | undefined)[][];
		rows: string[];
		columns: string[];
		scale: ColourScale;
		/** Exceeded, up to twice over, to give each row a label. */
		height: number;
		describe(row: number, column: number): string;
		/** `void` greys a cell out, `dot` marks it, `chosen` outlines it. */
		markOf?(row: number, column: number): 'void' | 'dot' | 'chosen' | undefined;
		onpick?(row: number, column: number): void;
		/** Shown until there is a cursor. */
		hint?: string;
		square?: boolean;
	}

	const {
		name,
		values,
		rows,
		columns,
		scale,
		height,
		describe,
		markOf,
		onpick,
		hint = '',
		square
	}: Props = $props();

	const LEVELS = 32;
	const LABEL = 9.5;
	const LEFT = 66;
	let width = $state(0);
	let cursor = $state.raw<[number, number]>();

	const slanted = $derived(columns.some((label) => label.length > 2));
	const bottom = $derived(slanted ? 68 : 18);
	const [w, h] = $derived.by(() => {
		const room = (height - bottom) / rows.length;
		const sizes = [
			Math.min(40, Math.max(0, width - LEFT) / columns.length),
			Math.min(26, Math.max(room, Math.min(2 * room, LABEL + 1.5)))
		];
		return square ? sizes.fill(Math.min(...sizes)) : sizes;
	});
	const gutter = $derived(Math.min(w, h) > 7 ? 1 : 0);
	const current = $derived(
		cursor && cursor[0] < rows.length && cursor[1] < columns.length ? cursor : undefined
	);

	const box = (row: number, column: number, span = 1): string =>
		`M${(column * w).toFixed(1)} ${(row * h).toFixed(1)}h${span * w - gutter}v${h - gutter}h${gutter - span * w}z`;

	// One path for each shade, as a quarter of a million elements would freeze the page.
	const paths = $derived.by(() => {
		const shades: Record<number, string> = {};
		const marks = { known: '', void: '', dot: '', chosen: '' };
		values.forEach((line, row) => {
			if (!gutter && !markOf) marks.known += box(row, 0, line.length);
			line.forEach((value, column) => {
				const mark = markOf?.(row, column);
				if (mark === 'dot') marks.dot += `M${(column + 0.5) * w - 0.5} ${(row + 0.5) * h - 0.5}h0`;
				else if (mark) marks[mark] += box(row, column);
				if (value === null || value === undefined || mark === 'void') return;
				if (gutter || markOf) marks.known += box(row, column);
				const level = Math.sign(value) * Math.round(LEVELS * scale.strength(value));
				if (level) shades[level] = (shades[level] ?? '') + box(row, column);
			});
		});
		return { shades: Object.entries(shades).map(([level, d]) => ({ level: Number(level), d })), ...marks };
	});

	function point(event: Parameters<typeof pointerIn>[0]): void {
		const [x, y] = pointerIn(event);
		const [row, column] = [Math.floor(y / h), Math.floor((x - LEFT) / w)];
		cursor = row >= 0 && column >= 0 ? [row, column] : undefined;
	}

	function press(event: KeyboardEvent): void {
		const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
		const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
		const [row, column] = current ?? [rows.length - 1, 0];
		if (move) cursor = [within(row + move[0], rows.length), within(column + move[1], columns.length)];
		else if (current && (event.key === 'Enter' || event.key === ' ')) onpick?.(row, column);
		else return;
		event.preventDefault();
	}
</script>

<div bind:clientWidth={width}>
	<svg
		role="grid"
		aria-label={name}
		tabindex="0"
		class={{ pickable: onpick }}
		width={LEFT + w * columns.length}
		height={h * rows.length + bottom}
		onpointermove={point}
		onpointerleave={() => (cursor = undefined)}
		onclick={(event) => {
			point(event);
			if (current) onpick?.(...current);
		}}
		onkeydown={press}
	>
		<!-- The cell under the cursor stands for them all. -->
		<g role="row">
			<g role="gridcell" aria-label={current ? describe(...current) : 'Use the arrow keys.'} />
		</g>
		<g aria-hidden="true" transform="translate({LEFT})" font-size={Math.min(11, Math.max(LABEL, h))}>
			<path d={paths.known} fill="var(--well)" />
			<path d={paths.void} fill="var(--ghost)" opacity="0.35" />
			{#each paths.shades as { level, d } (level)}
				<path {d} fill={scale.colour(level)} opacity={Math.abs(level) / LEVELS} />
			{/each}
			<path d={paths.dot} stroke="var(--ink)" stroke-width="4" stroke-linecap="round" />
			<path
				d={paths.chosen + (current ? box(...current) : '')}
				fill="none"
				stroke="var(--ink)"
				stroke-width="1.5"
			/>
			{#each rows as label, row (row)}
				{#if (rows.length - 1 - row) % Math.ceil(LABEL / h) === 0}
					<text x="-5" y={(row + 0.5) * h} text-anchor="end" class={{ on: row === current?.[0] }}>
						{clip(label, 11)}
					</text>
				{/if}
			{/each}
			{#each columns as label, column (column)}
				{#if w > 0 && (columns.length - 1 - column) % Math.ceil((slanted ? LABEL : 15) / w) === 0}
					<text
						transform="translate({(column + 0.5) * w} {rows.length * h + (slanted ? 4 : 9)}) rotate({slanted
							? -75
							: 0})"
						text-anchor={slanted ? 'end' : 'middle'}
						class={{ on: column === current?.[1] }}
					>
						{clip(label, 10)}
					</text>
				{/if}
			{/each}
		</g>
	</svg>
	<p class={['small', { soft: !current }]} aria-live="polite">{current ? describe(...current) : hint}</p>
</div>

<style>
	div {
		min-width: 0;
	}
	p {
		min-height: 2.9em;
	}
	.pickable {
		cursor: pointer;
	}
	.on {
		fill: var(--ink);
		font-weight: 600;
	}
</style>
