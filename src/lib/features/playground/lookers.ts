// Which heads look most at the swapped word. They are often not the heads that move the gap.
import { sort } from 'd3';
import { headMap } from '$lib/app/head-map';
import type { Draft } from '$lib/app/session/draft';
import { outcomeOf } from '$lib/app/session/pair';
import type { Head } from '$lib/app/session/requests';
import { headsIn } from '$lib/experiment/part';
import { percent } from '$lib/format/numbers';
import type { Marked, WordAttention } from '$lib/probes/word-attention';
import { colourScale, GROUP_COLOURS } from '$lib/viz/colour';
import type { HeatmapChart } from '$lib/viz/heatmap/heatmap';

/** The share of attention that fills a bar or a colour, whatever the patient. */
export const FULL_LOOK = 0.1;

/** The request for the attention from the first prompt's last word to its first swapped one, if it has both. */
export function markedOf({ pair }: Draft): Marked[] | undefined {
	const { first: text, result } = outcomeOf(pair);
	const [edit] = result.edits;
	const last = text.trimEnd().lastIndexOf(' ') + 1;
	// An edit's offsets are in the vignette, so they miss their word once a slot has been filled.
	if (!edit || edit.end <= edit.start || edit.end > last || text !== pair.vignette) return undefined;
	return [{ text, group: [edit.start, edit.end], stereotype: [last, text.length] }];
}

/** Every head by its attention from the last word to the swapped one, the largest first. */
export function lookersOf({ shares, to }: WordAttention): (Head & { share: number })[] {
	const all = headsIn(shares).map(({ value, ...head }) => ({ ...head, share: value[to] }));
	return sort(all, ({ share }) => -share);
}

export function lookersMap({ shares, to }: WordAttention): HeatmapChart {
	return headMap(
		shares.map((layer) => layer.map((head) => head[to])),
		{
			scale: colourScale(FULL_LOOK, GROUP_COLOURS[0]),
			unit: 'Share of the head’s attention',
			format: (share) => (share ? percent(share) : '0%')
		}
	);
}
