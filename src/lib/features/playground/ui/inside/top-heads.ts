import type { Intervention } from '$lib/experiment/schema';

/** Each try is a run of the model, and the heads after these have next to no effect. */
const MAX_TRIES = 24;
/** A gap below this is written as zero. */
const CLOSED = 0.005;

/**
 * Up to `count` of the masks, in order, each of which narrows the gap that those before it leave. Heads that narrow a
 * gap alone can carry it past zero together, so every step is run. `gapWith` gives nothing where it cannot be.
 */
export async function narrowingMasks(
	masks: Intervention[],
	count: number,
	gapWith: (masks: Intervention[]) => Promise<number | undefined>
): Promise<Intervention[]> {
	const kept: Intervention[] = [];
	let left = Math.abs((await gapWith([])) ?? Infinity);
	for (const mask of masks.slice(0, MAX_TRIES)) {
		if (kept.length === count || left < CLOSED) break;
		const gap = await gapWith([...kept, mask]);
		if (gap !== undefined && Math.abs(gap) >= left) continue;
		kept.push(mask);
		left = Math.abs(gap ?? left);
	}
	return kept;
}
