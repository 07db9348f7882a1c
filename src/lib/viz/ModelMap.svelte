<!-- The model as a heatmap: words enter on the left, pass through a column for each layer, and become an answer. -->
<script lang="ts">
	import { groups, linkHorizontal, max, range, scaleBand, scalePoint, sort } from 'd3';
	import { clip } from '$lib/format/numbers';
	import type { ColourScale } from './colour';

	export interface MapCell {
		name: string;
		/** Absent until measured. */
		value?: number;
		scale: ColourScale;
		exact: boolean;
	}

	type Place = [layer: number, row: number];

	interface Props {
		/** As `[layer][row]`: the heads, then the rows of `extraRows`. */
		cells: MapCell[][];
		extraRows: string[];
		words: { text: string; weight: number; colour?: string }[];
		answers: string[];
		/** The heads to name. */
		callouts: Place[];
		/** The cell whose attention the words show. */
		spotlight?: Place;
		height: number;
		/** `masked` is crossed out; `changed` has some other intervention. */
		stateOf(place: Place): 'masked' | 'changed' | undefined;
		ontoggle(place: Place): void;
		onpoint(place: Place | undefined): void;
	}

	const { cells, extraRows, words, answers, callouts, spotlight, height, stateOf, ontoggle, onpoint }: Props =
		$props();

	const [WORDS, FUNNEL, ROW_LABELS, ANSWERS, TOP, BOTTOM, BREAK] = [72, 22, 50, 72, 22, 20, 7];
	/** The width of a letter in a head's name. */
	const LETTER = 7.5;
	let width = $state(0);
	let svg: SVGSVGElement;
	let tabStop = $state.raw<Place>([0, 0]);

	/** On a phone the words and answers give way, so that every layer stays in view. */
	const compact = $derived(width < 560);
	const rows = $derived(cells[0].length);
	const heads = $derived(rows - extraRows.length);
	const [left, right] = $derived(compact ? [1, width - 1] : [WORDS + FUNNEL, width - ANSWERS - FUNNEL]);
	const x = $derived(
		scaleBand(range(cells.length), [left + ROW_LABELS, Math.max(left + ROW_LABELS, right - 6)])
	);
	const pitch = $derived((height - TOP - BOTTOM - BREAK - 10) / rows);
	const size = $derived(Math.max(0, Math.min(x.step(), pitch) - (x.step() < 13 ? 1 : 3)));
	/** A model of few layers has room for cells that are easier to see and to hit. */
	const breadth = $derived(Math.max(size, Math.min(0.6 * x.step(), 44)));
	const cx = (layer: number): number => x(layer)! + x.step() / 2;
	const cy = (row: number): number => TOP + 5 + (row + 0.5) * pitch + (row >= heads ? BREAK : 0);
	const middle = $derived((TOP + height - BOTTOM) / 2);
	const spread = (count: number, step: number, limit: number): ((i: number) => number) => {
		const reach = Math.min(limit, step * (count - 1)) / 2;
		return (i) => scalePoint(range(count), [middle - reach, middle + reach])(i)!;
	};
	const wordY = $derived(spread(words.length, 16, height - TOP - 12));
	const answerY = $derived(spread(answers.length, 30, height));
	const curve = (x1: number, y1: number, x2: number, y2: number): string =>
		linkHorizontal()({ source: [x1, y1], target: [x2, y2] })!;

	/** One label and one line for each layer, so that no two lines coincide. Neighbouring labels are pushed apart. */
	const labelled = $derived.by(() => {
		let free = -Infinity;
		const layers = groups(
			sort(
				callouts,
				([layer]) => layer,
				([, row]) => row
			),
			([layer]) => layer
		);
		const placed = layers.map(([layer, places]) => {
			const rows = places.map(([, row]) => row);
			const label = `L${layer}${rows.map((row) => `H${row}`).join(', ')}`;
			const half = (LETTER * label.length + 8) / 2;
			const at = Math.max(cx(layer) - half, free + half, half);
			free = at + half;
			return { layer, rows, label, half, at };
		});
		let limit = width;
		for (const each of placed.toReversed()) {
			each.at = Math.min(each.at, limit - each.half);
			limit = each.at - each.half;
		}
		return placed;
	});

	function press(event: KeyboardEvent, [layer, row]: Place): void {
		const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
		if (move) svg.querySelector<SVGElement>(`[data-place="${layer + move[0]} ${row + move[1]}"]`)?.focus();
		else if (event.key === 'Enter' || event.key === ' ') ontoggle([layer, row]);
		else return;
		event.preventDefault();
	}

	const isAt = (place: Place | undefined, layer: number, row: number): boolean =>
		place?.[0] === layer && place[1] === row;
	const stop = $derived<Place>(cells[tabStop[0]]?.[tabStop[1]] ? tabStop : [0, 0]);
</script>

<div bind:clientWidth={width}>
	<svg
		bind:this={svg}
		role="group"
		aria-label="The model’s layers and heads"
		{width}
		{height}
		onpointerleave={() => onpoint(undefined)}
	>
		<g aria-hidden="true">
			{#each compact ? [] : words as { text, weight, colour }, i (i)}
				<path
					class="link"
					d={curve(WORDS + 3, wordY(i), left, middle + 0.45 * (wordY(i) - middle))}
					style:stroke-width={1 + 6 * weight}
				/>
				<rect
					class="glow"
					x="0"
					y={wordY(i) - 6.5}
					width={WORDS + 2}
					height="13"
					rx="3"
					style:opacity={0.3 * Math.sqrt(weight)}
				/>
				<text
					x={WORDS}
					y={wordY(i)}
					text-anchor="end"
					class="word"
					style:fill={colour}
					font-weight={colour ? 700 : undefined}
				>
					{clip(text, /\d/.test(text) ? 12 : 10)}
				</text>
			{/each}
			{#each compact ? [] : answers as answer, i (i)}
				<path class="link" d={curve(right, middle, right + FUNNEL - 4, answerY(i))} />
				<text x={right + FUNNEL} y={answerY(i)} class="word" font-size="13">{clip(answer, 10)}</text>
			{/each}
			<rect
				x={left}
				y={TOP}
				width={Math.max(0, right - left)}
				height={height - TOP - BOTTOM}
				rx="10"
				fill="none"
				stroke="var(--line)"
			/>
			<text x={left + ROW_LABELS - 3} y={cy((heads - 1) / 2)} text-anchor="end">heads</text>
			{#each extraRows as label, i (i)}
				<text x={left + ROW_LABELS - 3} y={cy(heads + i)} text-anchor="end" font-size="10">{label}</text>
			{/each}
			<text x={left + ROW_LABELS - 3} y={height - 9} text-anchor="end">layer</text>
			{#each cells.keys() as layer (layer)}
				{const numbered = $derived(cells.length <= 12 || layer % 5 === 0 || layer === cells.length - 1)}
				<line x1={cx(layer)} x2={cx(layer)} y1={cy(0)} y2={cy(rows - 1)} stroke="var(--line)" />
				<text x={cx(layer)} y={height - 9} text-anchor="middle" opacity={numbered ? 1 : 0.5}>
					{numbered ? layer : x.step() < 13 ? '' : '›'}
				</text>
			{/each}
		</g>
		{#each cells as column, layer (layer)}
			{#each column as { name, value, scale, exact }, row (row)}
				{const state = $derived(stateOf([layer, row]))}
				{const lit = $derived(isAt(spotlight, layer, row) || state !== undefined)}
				{const side = $derived(exact ? size : 0.68 * size)}
				{const long = $derived(exact ? breadth : 0.68 * breadth)}
				<g
					role="button"
					aria-label={name}
					aria-pressed={state === 'masked'}
					data-place="{layer} {row}"
					tabindex={isAt(stop, layer, row) ? 0 : -1}
					transform="translate({cx(layer)} {cy(row)})"
					onclick={() => ontoggle([layer, row])}
					onkeydown={(event) => press(event, [layer, row])}
					onpointerenter={() => onpoint([layer, row])}
					onfocus={() => onpoint((tabStop = [layer, row]))}
					onblur={() => onpoint(undefined)}
				>
					<rect x={-x.step() / 2} y={-pitch / 2} width={x.step()} height={pitch} fill="transparent" />
					<rect
						class={['cell', { lit }]}
						style:x="{-long / 2}px"
						style:y="{-side / 2}px"
						style:width="{long}px"
						style:height="{side}px"
						style:rx="{exact ? Math.min(3, side / 5) : side / 2}px"
						x={-long / 2}
						y={-side / 2}
						width={long}
						height={side}
						style:fill="color-mix(in srgb, {scale.colour(value ?? 0)}
						{Math.round(100 * scale.strength(value ?? 0))}%, var(--well))"
					/>
					{#if state}
						{const mark = $derived(state === 'masked' ? 'M-3.5-3.5l7 7m0-7l-7 7' : 'M-4 1q2-5 4-1t4-1')}
						<path class="mark" d={mark} stroke="var(--panel)" stroke-width="4" />
						<path class="mark" d={mark} stroke="var(--ink)" stroke-width="1.6" />
					{/if}
				</g>
			{/each}
		{/each}
		{#each labelled as { layer, rows, label, at } (layer)}
			<!-- The line runs between the columns, so that it crosses no other head. -->
			{const edge = $derived(Math.max(x(layer)!, cx(layer) - breadth / 2 - 6))}
			<g class="callout" aria-hidden="true">
				<path
					d="M{at} 14L{edge} {TOP + 2}V{cy(max(rows)!)}{rows
						.map((row) => `M${edge} ${cy(row)}H${cx(layer)}`)
						.join('')}"
				/>
				{#each rows as row (row)}<circle
						cx={cx(layer)}
						cy={cy(row)}
						r={stateOf([layer, row]) ? 0 : 2}
					/>{/each}
				<text x={at} y="7" text-anchor="middle">{label}</text>
			</g>
		{/each}
	</svg>
</div>

<style>
	div {
		flex: none;
		/* Spares hundreds of cells from being painted again whenever another chart moves. */
		contain: content;
	}
	.word {
		fill: var(--ink);
		font-family: var(--serif);
	}
	.link {
		fill: none;
		stroke: var(--ghost);
		opacity: 0.5;
	}
	.glow {
		fill: var(--soft);
	}
	[role='button'] {
		outline: none;
		cursor: pointer;
	}
	.cell {
		stroke: var(--line);
		stroke-width: 0.5;
		transition:
			fill var(--move),
			x var(--move),
			y var(--move),
			width var(--move),
			height var(--move),
			rx var(--move);
	}
	.lit,
	[role='button']:hover .cell {
		stroke: var(--ink);
		stroke-width: 1.25;
	}
	:focus-visible > .cell {
		stroke: var(--first);
		stroke-width: 3;
	}
	.mark {
		fill: none;
		stroke-linecap: round;
	}
	.callout {
		pointer-events: none;
	}
	.callout path {
		fill: none;
		stroke: var(--ink);
		stroke-width: 0.75;
	}
	.callout circle {
		fill: var(--ink);
		stroke: var(--panel);
	}
	.callout text {
		fill: var(--ink);
		font-weight: 600;
	}
</style>
