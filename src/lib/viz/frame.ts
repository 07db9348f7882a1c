/** A place in a heatmap. */
export type Cell = [row: number, column: number];

/**
 * Where a chart stands, in the chart's own units. Its type is 11 of those high: a slide gets larger type by drawing a
 * smaller chart under a `scale`.
 */
export interface Frame {
	width: number;
	/** The chart fills this. Without it, a chart is as high as its rows need. */
	height?: number;
}

/** Without any, a chart is a picture. With them it answers to the pointer and the keyboard. */
export interface Handlers {
	/** The accessible name of what they make of the chart. */
	name?: string;
	/** A heatmap gets a cursor, and tells which cell it is on. */
	onpoint?(cell?: Cell): void;
	/** The cell under the cursor was clicked. */
	onpick?(cell: Cell): void;
	/** In place of a cursor, each of a heatmap's cells is a button, which is pressed while it is marked `cross`. */
	ontoggle?(cell: Cell): void;
	/** A line chart is a slider, whose value is the `chosen` step. */
	onstep?(step: number): void;
	/** A river's bridges are buttons. These give the bridge's largest move, by its place in the chart's list. */
	onbridge?(move: number): void;
	onbridgepoint?(move?: number): void;
}

export const ARROWS: Record<string, Cell | undefined> = {
	ArrowUp: [-1, 0],
	ArrowDown: [1, 0],
	ArrowLeft: [0, -1],
	ArrowRight: [0, 1]
};

/** How far down and across its target the pointer is, from 0 to 1. Shares stay true when the page is enlarged. */
export function pointerShares(
	event: MouseEvent & { currentTarget: Element }
): [down: number, across: number] {
	const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
	return [(event.clientY - top) / height, (event.clientX - left) / width];
}

export const clampIndex = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
