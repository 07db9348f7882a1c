// The night-before check: whether this browser, as it is, can give the talk.
import { greatest, median } from 'd3';
import { pairExperiment } from '$lib/app/session/draft';
import { withInterventions, type Ask } from '$lib/app/session/requests';
import type { Intervention } from '$lib/experiment/schema';
import { largestDifference } from '$lib/features/playground';
import { candidate } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';
import { measure, storedOf, sweepOf, type Shape } from '../../talks/measure';
import type { Numbers, Scene } from '../../talks/talk';

/** A slower mask no longer looks like the answer to the click. */
export const MASK_MS = 300;

/** The largest difference between a scene's stored numbers and a new run. Of a map, the strongest head is run. */
export async function driftOf(scene: Scene, shape: Shape, ask: Ask): Promise<number> {
	const { numbers: stored } = storedOf(scene)!;
	const fresh = await measure(scene, shape, ask, { effects: stored.effects });
	const drifts = (['before', 'after', 'random'] as const).map((name) =>
		largestDifference(stored[name] ?? [], fresh[name] ?? [])
	);
	fresh.others?.forEach(({ scores, loss = 0 }, i) => {
		const known = stored.others?.[i];
		const flat = (all: typeof scores = []): number[][] => all.flatMap((each) => each ?? []);
		drifts.push(largestDifference(flat(known?.scores), flat(scores)), Math.abs((known?.loss ?? 0) - loss));
	});
	const gapsIn = ({ price }: Numbers): number[][] =>
		[price?.before, price?.after].map((each) => [each?.pronouns ?? 0, each?.justified ?? 0]);
	if (stored.price && fresh.price) drifts.push(largestDifference(gapsIn(stored), gapsIn(fresh)));
	if (scene.view === 'map' && stored.effects) {
		const cells = stored.effects.flatMap((row, layer) =>
			row.map((effect, head) => ({ layer, head, effect }))
		);
		const { layer, head, effect } = greatest(cells, (cell) => Math.abs(cell.effect))!;
		const pair = sweepOf(scene);
		const mask = candidate({ ...scene.draft.method, part: 'z' }, pair.groups, layer, head);
		const { before, after } = await ask('compare', withInterventions(pair, [mask]));
		drifts.push(Math.abs(gapOf(after) - gapOf(before) - effect));
	}
	return Math.max(...drifts);
}

/** Milliseconds for a mask at the scene's earliest layer, which is the slowest, with the untouched run at hand. */
export async function maskTime({ draft }: Scene, { layers }: Shape, ask: Ask): Promise<number> {
	const pair = pairExperiment(draft);
	const layer = Math.min(layers - 1, ...draft.interventions.map((item) => item.layer));
	await ask('compare', pair);
	const times: number[] = [];
	while (times.length < 3) {
		// The same work as a mask, with a factor that the engine cannot have in its cache.
		const mask: Intervention = { kind: 'scale', site: 'z', layer, head: 0, factor: Math.random() / 100 };
		const start = performance.now();
		await ask('compare', withInterventions(pair, [mask]));
		times.push(performance.now() - start);
	}
	return median(times)!;
}
