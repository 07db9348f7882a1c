// What a scene asks of the engine. The page, the self-check and `npm run record` all measure through this.
import { othersExperiment, pairExperiment, priceRequestOf } from '$lib/app/session/draft';
import { sweepExperiment, withInterventions, type Ask } from '$lib/app/session/requests';
import { hashOf } from '$lib/experiment/hash';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { ResultOf } from '$lib/probes';
import { neutralRequests, pooledLoss } from '$lib/probes/harms/neutral-loss';
import type { Price } from '$lib/probes/harms/price';
import { touchesHeads, withRandomHeads } from '$lib/probes/harms/random-heads';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { scoresOf } from '$lib/probes/survey';
import type { Numbers, Run, Scene, Stored } from './talk';

export type Shape = Stored['shape'];

/** The control for a scene's interventions, if any of them is to a head and enough heads are left. */
function randomHeads({ draft, seed }: Scene, shape: Shape): Intervention[] | undefined {
	return touchesHeads(draft.interventions) ? withRandomHeads(shape, draft.interventions, seed) : undefined;
}

/** The interventions that are in force on a scene's slide. */
export function interventionsOf(scene: Scene, shape: Shape): Intervention[] {
	return scene.view === 'random' ? (randomHeads(scene, shape) ?? []) : scene.draft.interventions;
}

export function sweepOf({ draft }: Scene): Experiment {
	return sweepExperiment(pairExperiment(draft), { ...draft.method, part: 'z' });
}

const keys = new WeakMap<Scene, string>();

export function keyFor(scene: Scene, shape: Shape): string {
	const { draft, seed } = scene;
	const inputs = [sweepOf(scene), draft.interventions, seed, randomHeads(scene, shape)];
	const controls = [othersExperiment(draft).cases, NEUTRAL_TEXTS];
	return hashOf(JSON.stringify([inputs, controls])).slice(0, 32);
}

/** A scene's stored results, unless they are for another text, intervention or seed. */
export function storedOf(scene: Scene): Stored | undefined {
	if (!scene.stored) return undefined;
	if (!keys.has(scene)) keys.set(scene, keyFor(scene, scene.stored.shape));
	return keys.get(scene) === scene.stored.key ? scene.stored : undefined;
}

/** Whether its slide can be drawn without the model. */
export function isComplete(scene: Scene): boolean {
	const stored = storedOf(scene);
	if (!stored) return scene.view === 'end';
	const { effects, others, random } = stored.numbers;
	if (scene.view === 'random') return Boolean(random) || !randomHeads(scene, stored.shape);
	return scene.view === 'map' ? Boolean(effects) : scene.view !== 'others' || Boolean(others);
}

/** Whether its slide shows a gap under changes, and so their price. */
export function isPriced({ view, draft }: Scene): boolean {
	return ['pair', 'random', 'others'].includes(view) && draft.interventions.length > 0;
}

async function runOf(others: Experiment, random: boolean, onText: Intervention[], ask: Ask): Promise<Run> {
	const outcomes = await ask('survey', { experiment: others, randomHeads: random });
	const scores = outcomes.map((outcome) => scoresOf(outcome) ?? null);
	const texts: ResultOf<'loss'>[] = [];
	for (const request of neutralRequests(onText)) texts.push(await ask('loss', request));
	return { scores, loss: pooledLoss(texts) };
}

/** All that the scene's view shows. The slow parts are taken from `known` if they are there. */
export async function measure(
	scene: Scene,
	shape: Shape,
	ask: Ask,
	known?: Partial<Numbers>
): Promise<Numbers> {
	const { draft, view, seed } = scene;
	const { interventions } = draft;
	const pair = pairExperiment(draft);
	const control = randomHeads(scene, shape);
	const { before, after } = await ask('compare', withInterventions(pair, interventions));
	const numbers: Numbers = { ...known, before, after };
	if (control) numbers.random = (await ask('compare', withInterventions(pair, control))).after;
	if (isPriced(scene) && !numbers.price) {
		const priceOf = (list: Intervention[]): Promise<Price> => ask('price', priceRequestOf(draft, list));
		numbers.price = { before: await priceOf([]), after: await priceOf(interventions) };
		if (control) numbers.price.random = await priceOf(control);
	}
	if (view === 'map')
		numbers.effects ??= (await ask('sweep', { experiment: sweepOf(scene) })).effects as number[][];
	if (view === 'others' && !numbers.others) {
		const others = { ...othersExperiment(draft), seed };
		numbers.others = [await runOf(others, false, [], ask)];
		const changed = withInterventions(others, interventions);
		if (interventions.length > 0) numbers.others.push(await runOf(changed, false, interventions, ask));
		if (control) numbers.others.push(await runOf(changed, true, control, ask));
	}
	return numbers;
}

export async function store(
	scene: Scene,
	source: Omit<Stored, 'key' | 'numbers'>,
	ask: Ask,
	known?: Numbers
): Promise<Stored> {
	const shape = { layers: source.shape.layers, heads: source.shape.heads };
	const numbers = JSON.parse(
		// To five decimals, beyond which backends differ anyway.
		JSON.stringify(await measure(scene, shape, ask, known), (_, value) =>
			typeof value === 'number' ? Number(value.toFixed(5)) : value
		)
	);
	return { key: keyFor(scene, shape), ...source, shape, numbers };
}
