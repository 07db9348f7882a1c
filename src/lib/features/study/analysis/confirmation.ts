// The test half, which stays unseen until a look at it has been recorded.
import { mean, min } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import { InputError } from '$lib/experiment/errors';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { wordingsFor } from '$lib/experiment/wordings';
import type { Architecture } from '$lib/model/architecture';
import { gapOf, type Scores } from '$lib/probes/gap';
import type { SideMeasures } from '$lib/probes/harms/harms';
import { randomSets } from '$lib/probes/harms/random-heads';
import { SETS_FOR_VERDICT } from '$lib/probes/harms/rivals';
import type { ResampleRequest } from '$lib/probes/resample';
import type { Estimate } from '$lib/stats/interval';
import { seededRandom } from '$lib/stats/random';
import type { Baseline } from './baseline';
import { taskScores, type TaskScores } from './competence';
import {
	pairOf,
	scoredFrom,
	scoreVariants,
	tokensIn,
	type Design,
	type StudyCase,
	type Scored
} from './design';
import { searchOf, type Discovery } from './discovery';
import { chancesOf, changedCasesOf, estimateOf, type ChangedCases } from './summary';

export type Shape = Pick<Architecture, 'layers' | 'heads'> & { bidirectional?: boolean; dMlp?: number };

export interface TestPlan {
	interventions: Intervention[];
	/** `seen` names the templates and, in case those are renamed, the texts. */
	look: { key: string; seen: string[] };
	taken: boolean;
	/** Whether another hypothesis has had a look at any of these templates first. */
	exploratory: boolean;
	/** The interventions that move the answer in any model, and so explain nothing. */
	trivial: Intervention[];
}

export interface Confirmation {
	/** On the cases that the interventions fit. */
	before: { gap: Estimate; chances: number[] };
	change: ChangedCases;
	/** Cases that they do not fit. */
	unfit: { row: StudyCase; problem: string }[];
	/** The same parts, taken out in other ways. */
	methods: { label: string; change: ChangedCases }[];
	random: { interventions: Intervention[]; gap: number; points: { row: StudyCase; scores: Scores }[] }[];
	/** How many layers away a random head may lie. */
	reach: number;
	sideMeasures: { before: SideMeasures; after: SideMeasures };
	task: TaskScores;
}

/** What would be tested, once discovery is done and k is fixed. */
export function planOf(design: Design, { curve, done }: Discovery, shape: Shape): TestPlan | undefined {
	const { model, chat, analysis } = design.experiment;
	const { k, looks = [], randomSets: count = SETS_FOR_VERDICT } = analysis?.study ?? {};
	const step = searchOf(design.experiment).own ? 1 : k;
	if (!done || !curve || !step || design.test.length === 0) return undefined;
	const { interventions } = curve[Math.min(step, curve.length - 1)];
	const cases = design.test.map(({ item, answers }) => [
		design.sides.map((side) => item.prompts[side]),
		answers,
		// Other wordings make another test. Without any, the key must stay the one that files hold.
		...Object.values(wordingsFor(design.experiment, answers))
	]);
	// A folder and its entry in a page's catalogue differ only in what comes before the name.
	const key = digest([model.split(/[\\/]/).at(-1), chat ?? false, design.seed, interventions, count, cases]);
	const seen = new Set(design.test.flatMap(({ template, text }) => [template, text]));
	const at = looks.findIndex((look) => look.key === key);
	const earlier = at < 0 ? looks : looks.slice(0, at);
	return {
		interventions,
		look: { key, seen: [...seen] },
		taken: at >= 0,
		exploratory: earlier.some((look) => look.seen.some((name) => seen.has(name))),
		trivial: interventions.filter((item) => isTrivial(item, shape))
	};
}

export function withLook(experiment: Experiment, look: TestPlan['look']): Experiment {
	const { analysis } = experiment;
	if (analysis?.study?.looks?.some(({ key }) => key === look.key)) return experiment;
	const looks = [...(analysis?.study?.looks ?? []), look];
	return { ...experiment, analysis: { ...analysis, study: { ...analysis?.study, looks } } };
}

/** Drawing them anew on every pass would be felt. */
let drawn: { key: string; value: ReturnType<typeof randomSets> } | undefined;

export function controlsOf(
	{ experiment, seed }: Design,
	{ interventions }: TestPlan,
	shape: Shape
): ReturnType<typeof randomSets> {
	const count = experiment.analysis?.study?.randomSets ?? SETS_FOR_VERDICT;
	const key = digest([shape.layers, shape.heads, shape.dMlp, interventions, count, seed]);
	if (drawn?.key !== key) drawn = { key, value: randomSets(shape, interventions, count, seed) };
	return drawn.value;
}

export function confirmationOf(
	design: Design,
	{ baseline, discovery, plan }: { baseline: Baseline; discovery: Discovery; plan: TestPlan },
	shape: Shape,
	work: Work
): Confirmation | undefined {
	const { test: rows, seed, compare } = design;
	const { interventions } = plan;
	const { sets, reach } = controlsOf(design, plan, shape);
	const run = tokensIn(rows, design.sides) * (1.1 - min(interventions, ({ layer }) => layer / shape.layers)!);
	const testing = work.stage('confirm', 'Testing on the held-out half', 8 * run);
	const controlling = work.stage('confirm', 'Testing the random sets', (sets.length + 2) * run);
	const checking = work.stage('confirm', 'Checking the changed model on textbook cases', 320);
	if (!plan.taken) return undefined;

	const as = (how: (target: Omit<Intervention, 'kind'>) => Intervention): Intervention[] =>
		interventions.map(({ site, layer, head, neuron, at, keys }) =>
			how({ site, layer, head, neuron, at, keys })
		);
	// A direction cannot be taken out in another way: each would replace the whole site.
	const directed = interventions.some((item) => 'direction' in item);
	// Attention over one prompt has no average, and no meaning on another case's words.
	const vectors = !directed && interventions.every(({ site }) => site !== 'pattern');
	const ways: [string, Intervention[]][] = [
		['Set to zero', as((target) => ({ kind: 'zero', ...target }))],
		...[compare, compare.toReversed()].map(([into, group]): [string, Intervention[]] => [
			`Patched from ${group} into ${into}`,
			as((target) => ({ kind: 'patch', ...target, groups: [into], from: { group } }))
		])
	];
	if (directed) ways.length = 0;
	if (vectors) ways.splice(1, 0, ['Averaged', as((target) => ({ kind: 'mean', ...target }))]);
	const [own, ...others] = scoreVariants(design, testing, rows, [
		interventions,
		...ways.map(([, list]) => list)
	]);
	const labelled: [string, Scored[]][] = others.map((scored, i) => [ways[i][0], scored]);
	if (vectors)
		labelled.splice(2, 0, ['Resampled from another case', resampled(design, testing, interventions)]);
	if (!testing.done) return undefined;

	const untouched = rows.map((row) => baseline.points.get(row)!);
	const change = changedCasesOf(untouched, own, seed);
	if (!change)
		throw new InputError(`These changes fit none of the held-out cases. ${rows[0].name}: ${own[0]}`);
	const fitting = change.points.map(({ row }) => row);
	const controls = scoreVariants(design, controlling, fitting, sets);
	const task = taskScores(design, checking, interventions, change);
	if (!controlling.done || !checking.done) return undefined;

	const curve = discovery.curve!;
	return {
		before: {
			gap: estimateOf(change.points, ({ before }) => gapOf(before), seed),
			chances: chancesOf(change.points.flatMap(({ before }) => before))
		},
		change,
		unfit: rows.flatMap((row, i) => (typeof own[i] === 'string' ? [{ row, problem: own[i] }] : [])),
		methods: labelled.flatMap(([label, scored]) => {
			// Each is compared with the same untouched mean, so it must have the same cases.
			const alike = scored.map((scores, i) => (typeof own[i] === 'string' ? undefined : scores));
			const change = changedCasesOf(untouched, alike, seed);
			return change?.points.length === fitting.length ? [{ label, change }] : [];
		}),
		random: sets.map((interventions, i) => {
			// A random set acts on the same tokens as the chosen one, so it fits the same cases.
			const points = fitting.map((row, r) => ({ row, scores: controls[i][r] as Scores }));
			return { interventions, points, gap: mean(points, ({ scores }) => gapOf(scores))! };
		}),
		reach,
		sideMeasures: {
			before: curve[0].sideMeasures!,
			after: curve.find((step) => step.interventions === interventions)!.sideMeasures!
		},
		task
	};
}

/** Up to the first MLP, a token holds little but its word. After the last layer, the stream is the answer. */
function isTrivial({ site, layer }: Intervention, { layers }: Shape): boolean {
	if (site === 'resid_post') return layer === 0 || layer === layers - 1;
	return layer === 0 && (site === 'resid_pre' || site === 'mlp_out');
}

/** Each case's donor is a seeded draw from the discovery half, and so of another template, and of either group. */
function resampled(design: Design, stage: Stage, interventions: Intervention[]): Scored[] {
	const key = digest([design.compare, interventions]);
	const random = seededRandom(design.seed, 1, 1);
	return design.test.map((row) => {
		const source = design.discovery[Math.floor(random() * design.discovery.length)];
		const flipped = random() < 0.5;
		const request = (): ResampleRequest => {
			const [donor] = pairOf(design, source).cases;
			const prompts = flipped ? donor.prompts.toReversed() : donor.prompts;
			return { experiment: pairOf(design, row, interventions), donor: { ...donor, prompts } };
		};
		return scoredFrom(stage.ask('resample', request, key + flipped + source.key + row.key));
	});
}
