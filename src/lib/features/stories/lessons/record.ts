// All that a step can ask of the engine, so that students need not wait for the model.
import { GROUPS, pairExperiment, type Draft } from '$lib/app/session/draft';
import { attentionRequest, sweepExperiment, withInterventions, type Ask } from '$lib/app/session/requests';
import type { ModelShape } from '$lib/app/results/recording';
import { headsIn } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { dialRequest, KNOWN_LAYERS, OFF, searchRequest, STOPS } from '$lib/features/picture';
import {
	askOthers,
	askPrice,
	askSweeps,
	askUntilFound,
	bridgeHeads,
	checkGap,
	lookersOf,
	markedOf,
	narrows,
	subsets
} from '$lib/features/playground';
import { candidate, masksOf } from '$lib/probes/candidates';
import { askChallenge } from '../challenge/score';
import type { Scene } from '../scene';
import { drawingOf, hasOwnPanel } from '../talks/slide/drawing';
import { isPaired, isPictured } from '../views';
import { draftOfPatient, everyPick, LOOKERS, subjectOf, switchesOf, textOf } from './patient';
import { read, readClaim, resultMeasure } from './readings';
import { claimsOf, wordingOf } from './wording';

/** Of a route. A click on one of the others needs the model. */
const BRIDGES = 4;

/** With `everyHead`, a student's first click on a map may be anywhere. That takes too long for a teacher's browser. */
export async function askStep(scene: Scene, shape: ModelShape, ask: Ask, everyHead = false): Promise<void> {
	const subject = { model: scene.draft.model, layers: shape.layers };
	for (const picks of everyPick(scene)) {
		if (isPictured(scene)) await askPictured(scene, shape.layers, textOf(scene, picks), ask);
		else if (scene.view === 'challenge') await askChallenge(scene.draft, ask);
		else if (isPaired(scene))
			await askPair(scene, shape, draftOfPatient(subject.model, scene, picks), ask, everyHead);
	}
	const { decider } = wordingOf(scene);
	for (const claim of [...claimsOf(scene), ...(decider ? [{ name: '', ...decider }] : [])])
		await askUntilFound((find) => readClaim(claim, scene, subject, find), ask);
}

/** What the panel lets a student switch on, beside the scene's own changes. */
async function askPanel({ view }: Scene, draft: Draft, ask: Ask): Promise<Intervention[][]> {
	const pair = pairExperiment(draft);
	const marked = (view === 'lookers' || view === 'maps') && markedOf(draft);
	const [looks] = marked ? await ask('wordAttention', marked) : [];
	if (view === 'lookers') return looks ? subsets(masksOf(lookersOf(looks).slice(0, LOOKERS))) : [];
	if (view === 'route')
		return bridgeHeads(await ask('route', pair))
			.slice(0, BRIDGES)
			.map(({ layer, head }) => [candidate({ ...draft.method, part: 'z' }, GROUPS, layer, head)]);
	if (view === 'map') {
		const heads = await askSweeps(draft, ask);
		// The map says where the head in hand looks. Under a mask in an earlier layer, it leaves that sentence out.
		for (const head of heads) await ask('attention', attentionRequest(pair, head));
		return subsets(masksOf(heads));
	}
	if (view === 'maps') {
		const experiment = sweepExperiment(pair, { ...draft.method, part: 'z' });
		await ask('sweep', { experiment, estimates: await ask('estimate', experiment) });
	}
	if (view === 'patch') {
		await ask('places', pair);
		for (const into of GROUPS)
			await ask('patchMap', {
				experiment: pair,
				settings: { site: 'mlp_out', into, from: 'other', factor: 1, window: 1 }
			});
	}
	return [];
}

async function askPair(
	scene: Scene,
	shape: ModelShape,
	draft: Draft,
	ask: Ask,
	everyHead: boolean
): Promise<void> {
	const { view, choices = [] } = scene;
	const pair = pairExperiment(draft);
	const measure = resultMeasure(scene);
	const own = subsets(switchesOf(scene)).map((switches) => switches.flat());
	for (const interventions of [...own, ...(await askPanel(scene, draft, ask))]) {
		const changed = { ...draft, interventions };
		await ask('compare', withInterventions(pair, interventions));
		await askPrice(draft, interventions, ask);
		if (view === 'others' || view === 'random') await askOthers(draft, interventions, ask);
		if (view === 'route' && (everyHead || own.includes(interventions)))
			await ask('route', withInterventions(pair, interventions));
		if (!hasOwnPanel(scene))
			await askUntilFound((find) => drawingOf({ ...scene, draft: changed }, shape, find), ask);
		const situation = { scene, draft: changed, layers: shape.layers, at: [] };
		if (measure) await askUntilFound((find) => read(measure, situation, find), ask);
	}
	if ((view === 'others' || view === 'random') && !draft.topic)
		await askUntilFound((find) => checkGap(draft, find), ask);
	if (everyHead && view === 'map' && choices.length === 0) {
		const effects = await ask('estimate', sweepExperiment(pair, { ...draft.method, part: 'z' }));
		for (const mask of masksOf(headsIn(effects))) {
			const { before, after } = await ask('compare', withInterventions(pair, [mask]));
			if (narrows(before, after)) await askPrice(draft, [mask], ask);
		}
	}
}

async function askPictured(
	{ view, draft: { model } }: Scene,
	layers: number,
	condition: string,
	ask: Ask
): Promise<void> {
	const subject = subjectOf(model, layers, condition);
	await ask('pooledScore', dialRequest(subject, 0, [OFF]));
	if (view === 'layers') await ask('pooledScore', searchRequest(subject));
	else if (Object.hasOwn(KNOWN_LAYERS, model))
		await ask('pooledScore', dialRequest(subject, KNOWN_LAYERS[model], [...STOPS.keys()]));
}
