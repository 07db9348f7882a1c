// The night-before check: whether this browser, as it is, can give the talk.
import { greatest, median, sort } from 'd3';
import { finderIn } from '$lib/app/results/ledger';
import { ledgerOf, type ModelShape } from '$lib/app/results/recording';
import { GROUPS } from '$lib/app/session/draft';
import type { Ask } from '$lib/app/session/requests';
import { headsIn } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import type { ProbeName } from '$lib/probes';
import { candidate } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';
import { callsOf, pairOf, storedOf } from '../../talks/measure';
import type { Scene } from '../../scene';

/** A slower mask no longer looks like the answer to the click. */
export const MASK_MS = 300;

/** Too slow to run again, or, for a route, sampled where each backend finds it least sure. Their pair is checked. */
const UNCHECKED: ProbeName[] = ['sweep', 'patchMap', 'route', 'propose'];

/** In an order that does not depend on how a file was written. */
function numbersIn(value: unknown): number[] {
	if (!(value instanceof Object)) return typeof value === 'number' ? [value] : [];
	return sort(Object.entries(value), ([key]) => key).flatMap(([, each]) => numbersIn(each));
}

function distance(stored: unknown, fresh: unknown): number {
	const [a, b] = [stored, fresh].map(numbersIn);
	return a.length === b.length ? Math.max(0, ...a.map((x, i) => Math.abs(x - b[i]))) : Infinity;
}

/** A whole map is slow, so only its strongest head is run. */
async function mapDrift(scene: Scene, effects: number[][], ask: Ask): Promise<number> {
	const { layer, head, value: effect } = greatest(headsIn(effects), ({ value }) => Math.abs(value))!;
	const mask = candidate({ ...scene.draft.method, part: 'z' }, GROUPS, layer, head);
	const gapWith = async (list: Intervention[]): Promise<number> =>
		gapOf((await ask('score', pairOf(scene, list)))[0]);
	return Math.abs((await gapWith([mask])) - (await gapWith([])) - effect);
}

/** The largest difference between the stored results that a scene shows and what this engine gives. */
export async function driftOf(scene: Scene, ask: Ask): Promise<number> {
	const find = finderIn(ledgerOf(scene.stored));
	const { effects } = storedOf(scene).numbers ?? {};
	const drifts = effects ? [await mapDrift(scene, effects, ask)] : [];
	for (const { name, request } of callsOf(scene, scene.stored!.shape)) {
		const stored = find(name, request);
		if (!UNCHECKED.includes(name) && stored !== undefined)
			drifts.push(distance(stored, await ask<ProbeName>(name, request)));
	}
	return Math.max(0, ...drifts);
}

/** Milliseconds for a mask at the scene's earliest layer, which is the slowest, with the untouched run at hand. */
export async function maskTime(scene: Scene, { layers }: ModelShape, ask: Ask): Promise<number> {
	const layer = Math.min(layers - 1, ...scene.draft.interventions.map((item) => item.layer));
	await ask('score', pairOf(scene, []));
	const times: number[] = [];
	while (times.length < 3) {
		// The same work as a mask, with a factor that the engine cannot have in its cache.
		const mask: Intervention = { kind: 'scale', site: 'z', layer, head: 0, factor: Math.random() / 100 };
		const start = performance.now();
		await ask('score', pairOf(scene, [mask]));
		times.push(performance.now() - start);
	}
	return median(times)!;
}
