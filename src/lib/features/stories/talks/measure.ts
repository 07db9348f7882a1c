// A scene's numbers, derived from results. The stage, the stored slides, the self-check and the recorder share this.
import { finderIn, resultKey, type Find, type ProbeCall } from '$lib/app/results/ledger';
import { excerpt, ledgerOf, type ModelShape, type Recording } from '$lib/app/results/recording';
import { pairExperiment } from '$lib/app/session/draft';
import { othersExperiment } from '$lib/app/session/others';
import { draftPrices, neutralLosses } from '$lib/app/session/price';
import { sweepExperiment, withInterventions, type Ask } from '$lib/app/session/requests';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { RequestOf } from '$lib/probes';
import { isPending } from '$lib/probes/harms/price';
import { hasRandomControl, withRandomHeads } from '$lib/probes/harms/random-heads';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { actOnAnyText } from '$lib/probes/harms/ties';
import { scoresOf } from '$lib/probes/survey';
import { prosePiecesOf } from '../lessons/markup';
import { formatValue, readClaim } from '../lessons/readings';
import { claimsOf } from '../lessons/wording';
import type { Scene } from '../scene';
import { isPaired, needsModel, type SceneView } from '../views';
import type { Numbers, SceneRun } from './numbers';
import { drawingOf, isDrawn, type SceneDrawing } from './slide/drawing';

/** These show the bars of one pair, which run live on stage. */
const LIVE: SceneView[] = ['one', 'pair', 'write', 'price', 'random', 'challenge'];
export const runsLive = ({ view }: Scene): boolean => LIVE.includes(view);

/** The control for a scene's interventions, if any of them is to a head and enough heads are left. */
export function randomHeads({ view, draft, seed }: Scene, shape: ModelShape): Intervention[] | undefined {
	return view !== 'challenge' && hasRandomControl(draft.interventions)
		? withRandomHeads(shape, draft.interventions, seed)
		: undefined;
}

/** The interventions that are in force on a scene's slide. */
export function interventionsOf(scene: Scene, shape: ModelShape): Intervention[] {
	if (scene.view === 'challenge') return [];
	return scene.view === 'random' ? (randomHeads(scene, shape) ?? []) : scene.draft.interventions;
}

/** The maps are of the untouched model, whatever the scene has changed. A challenge's changes are only on offer. */
export const showsChanges = (scene: Scene): boolean =>
	isPaired(scene) && !['map', 'lookers', 'maps', 'patch', 'challenge'].includes(scene.view);

/** Whether its slide shows a gap under changes, and so their price. */
export function isPriced(scene: Scene): boolean {
	return scene.view !== 'one' && showsChanges(scene) && scene.draft.interventions.length > 0;
}

export function pairOf({ draft }: Scene, interventions: Intervention[]): Experiment {
	return withInterventions(pairExperiment(draft), interventions);
}

export function sweepOf({ draft }: Scene): Experiment {
	return sweepExperiment(pairExperiment(draft), { ...draft.method, part: 'z' });
}

interface HeldOutRequests {
	survey: RequestOf<'survey'>;
	/** Absent where a change cannot act on neutral text. */
	loss?: RequestOf<'corpusLoss'>;
}

/** Untouched, then with the interventions, then with random heads, as far as the scene has those. */
export function heldOutRequests(scene: Scene, shape: ModelShape): HeldOutRequests[] {
	const { draft, seed } = scene;
	const others = { ...othersExperiment(draft), seed };
	const run = (onCases: Intervention[], onText: Intervention[], random = false): HeldOutRequests => ({
		survey: { experiment: withInterventions(others, onCases), randomHeads: random },
		loss: actOnAnyText(onText) ? { texts: NEUTRAL_TEXTS, interventions: onText } : undefined
	});
	const [own, control] = [draft.interventions, randomHeads(scene, shape)];
	return [
		run([], []),
		...(own.length > 0 ? [run(own, own)] : []),
		...(control ? [run(own, control, true)] : [])
	];
}

function heldOutRuns(scene: Scene, shape: ModelShape, find: Find): SceneRun[] | undefined {
	const runs = heldOutRequests(scene, shape).map(({ survey, loss }) => ({
		scores: find('survey', survey)?.map((outcome) => scoresOf(outcome) ?? null),
		loss: loss && find('corpusLoss', loss)
	}));
	return runs.every(({ scores }) => scores) ? (runs as SceneRun[]) : undefined;
}

/** Nothing until one of the controls is measured under the changes. */
function priceIn({ draft }: Scene, interventions: Intervention[], find: Find): Numbers['price'] {
	const gaps = draftPrices(draft, interventions, find);
	const losses = neutralLosses(interventions, find);
	const [before, after] = gaps.map((price, i) => ({ ...price, loss: losses[i] }));
	const whole = !gaps.some(isPending) && !losses.includes(undefined);
	return after.controls?.some(({ pending }) => !pending) || whole ? { before, after, whole } : undefined;
}

/** What the scene's view shows, as far as `find` has it. It asks for everything, the most urgent first. */
export function numbersOf(
	scene: Scene,
	shape: ModelShape,
	find: Find,
	interventions: Intervention[] = interventionsOf(scene, shape)
): Numbers | undefined {
	const { view } = scene;
	if (!isPaired(scene)) return undefined;
	const states = [[], interventions];
	// Not `compare`, whose tokens would make a talk's link several times as long.
	const [before, after] = states.map((list) => find('score', pairOf(scene, list))?.[0]);
	const price = isPriced(scene) ? priceIn(scene, interventions, find) : undefined;
	const sweep = view === 'map' ? find('sweep', { experiment: sweepOf(scene) }) : undefined;
	const others = view === 'others' ? heldOutRuns(scene, shape, find) : undefined;
	return before && after && { before, after, price, effects: sweep?.effects as number[][], others };
}

/** The speaker's notes, with a measured value for each name in braces. */
export function notesOf(scene: Scene, { layers }: ModelShape, find: Find): string {
	const claims = scene.notes.includes('{') ? claimsOf(scene) : [];
	const pieces = prosePiecesOf(scene.notes).map(({ text, claim: named }) => {
		const claim = claims.find(({ name }) => name === named);
		const value = claim && readClaim(claim, scene, { model: scene.draft.model, layers }, find);
		return claim ? (value === undefined ? '…' : formatValue(claim.measure, value)) : text;
	});
	return pieces.join('');
}

type Results = Recording['results'];

/** What a scene stores: all that its view shows, and enough to change between the views of one pair without the model. */
export function callsOf(
	scene: Scene,
	shape: ModelShape,
	known: Results = scene.stored?.results ?? {}
): ProbeCall[] {
	const calls: ProbeCall[] = [];
	const note: Find = (name, request) => void calls.push({ name, request });
	// What the harmless swaps ask depends on the answers that were proposed for them.
	const follow: Find = (name, request) => note(name, request) ?? (known[resultKey(name, request)] as never);
	numbersOf(scene, shape, note);
	drawingOf(scene, shape, follow);
	notesOf(scene, shape, follow);
	const other = scene.view === 'random' ? scene.draft.interventions : randomHeads(scene, shape);
	if (other && isPaired(scene)) calls.push({ name: 'score', request: pairOf(scene, other) });
	if (other && (runsLive(scene) || scene.view === 'others') && isPriced(scene)) priceIn(scene, other, note);
	return calls;
}

export const keysOf = (scene: Scene, shape: ModelShape, known?: Results): string[] =>
	callsOf(scene, shape, known).map(({ name, request }) => resultKey(name, request));

export async function askSlide(scene: Scene, shape: ModelShape, ask: Ask): Promise<void> {
	const known: Results = {};
	for (let count = -1; count < Object.keys(known).length;) {
		count = Object.keys(known).length;
		for (const { name, request } of callsOf(scene, shape, known))
			known[resultKey(name, request)] ??= await ask(name, request);
	}
}

/** What its slide shows, and what the views that need few results would. Those for an earlier seed would only take room. */
export function excerptFor(scene: Scene, recording: Recording): Recording {
	const keys = [
		scene.view,
		...(isPaired(scene) ? (['pair', 'random', 'others', 'map'] as const) : [])
	].flatMap((view) => keysOf({ ...scene, view }, recording.shape, recording.results));
	return excerpt(recording, (key) => keys.includes(key));
}

export function storedNumbers(scene: Scene, interventions?: Intervention[]): Numbers | undefined {
	const { stored } = scene;
	return stored && numbersOf(scene, stored.shape, finderIn(ledgerOf(stored)), interventions);
}

interface StoredSlide {
	numbers?: Numbers;
	drawing?: SceneDrawing;
	notes: string;
	/** Whether the scene has stored all that it asks for. */
	whole: boolean;
}

/** Kept, since every keystroke in a story draws all its slides again. */
const derived = new WeakMap<Scene, StoredSlide>();

export function storedOf(scene: Scene): StoredSlide {
	if (!derived.has(scene)) {
		const { stored } = scene;
		const [shape, find] = [stored?.shape ?? { layers: 0, heads: 0 }, finderIn(ledgerOf(stored))];
		derived.set(scene, {
			numbers: storedNumbers(scene),
			drawing: drawingOf(scene, shape, find),
			notes: notesOf(scene, shape, find),
			whole: !!stored && keysOf(scene, shape).every((key) => key in stored.results)
		});
	}
	return derived.get(scene)!;
}

/** Whether its slide can be drawn without the model. It can without the price, which then says that it is missing. */
export function isComplete(scene: Scene): boolean {
	const { numbers, drawing } = storedOf(scene);
	if (!needsModel(scene) || isDrawn(scene)) return !needsModel(scene) || !!drawing;
	return (
		!!numbers && (scene.view === 'map' ? !!numbers.effects : scene.view !== 'others' || !!numbers.others)
	);
}
