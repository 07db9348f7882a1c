// The whole search. Every choice is made on the fitting half, and only then is the held-out half asked, once.
import { groups, range, sort } from 'd3';
import type { AnalysedModel } from '$lib/app/analysis/definition';
import type { Stage, Work } from '$lib/app/analysis/work';
import { InputError } from '$lib/experiment/errors';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { controlsOf, forEncoder, inHalf, type Control } from '$lib/probes/harms/controls';
import { neutralCost } from '$lib/probes/harms/neutral-loss';
import { controlLines } from '$lib/probes/harms/price-lines';
import { withRandomHeads } from '$lib/probes/harms/random-heads';
import type { RepairStep, RepairStepRequest } from '$lib/probes/repair/step';
import { ELSEWHERE_COST, elsewhereOf, type Elsewhere } from './elsewhere';
import { tokensOfCases, type RepairInput } from './halves';
import {
	judge,
	LEAST_GAP,
	measureChanges,
	NO_CHANGE,
	type Change,
	type Judgement,
	type Measured
} from './measure';
import { carefulSearch, erasure, harmlessErasures, topHeads } from './methods';
import { askingForFairness, withoutTheWord } from './rewrites';

const RANDOM_SETS = 2;
/** Roughly the tokens of one half of the controls. */
const CONTROLS_COST = 600;

export type RepairMethod =
	'neurons' | 'heads' | 'top heads' | 'erase' | 'delete' | 'ask' | 'random parts' | 'random direction';

interface Attempt extends Change {
	method: RepairMethod;
}

export interface Repair extends Attempt {
	/** Only a change to the model that was chosen for its effect has it. */
	fitted?: Judgement;
	heldOut: Judgement;
}

export interface RepairReport extends RepairInput {
	/** The untouched model. The held-out half is not asked if the fitting half has hardly a gap. */
	before: { fitted: Measured; heldOut?: Measured };
	/** Changes to the model, best first by the fitting half. */
	repairs: Repair[];
	rewrites: Repair[];
	random: Repair[];
	/** Of the first repair. */
	elsewhere?: Elsewhere;
}

type Shape = Pick<AnalysedModel, 'layers' | 'heads'> & { bidirectional?: boolean };
type Stages = Record<
	'reading' | 'baseline' | 'neurons' | 'heads' | 'rivals' | 'ranking' | 'judging' | 'elsewhere',
	Stage
>;

/** All are listed before any is asked, so that a page can say how long the whole will take. */
export function repairStages(
	{ experiment, heldOut }: RepairInput,
	{ bidirectional = false }: Shape,
	work: Work
): Stages {
	const [cases, unseen] = [experiment.cases, heldOut].map(tokensOfCases);
	const price = CONTROLS_COST + neutralCost(bidirectional);
	const step = 3.5 * cases + 2 * (CONTROLS_COST + neutralCost(false));
	const stage = (label: string, cost: number): Stage => work.stage('repair', label, cost);
	return {
		reading: stage('Reading both halves', 0),
		baseline: stage('Measuring the fitting half', cases + price),
		neurons: stage('Searching the neurons', 2.5 * step),
		heads: stage('Searching the heads', 1.5 * step),
		rivals: stage('Fitting the rivals', 4 * cases),
		ranking: stage('Ranking on the fitting half', 4 * (cases + price)),
		judging: stage('Judging on the held-out half', 8 * (unseen + price)),
		elsewhere: stage('Trying another wording and topic', ELSEWHERE_COST)
	};
}

/** Without the cases that the model cannot read, or whose two prompts are the same. */
function readable(stage: Stage, experiment: Experiment): Experiment {
	const tokens = stage.ask('tokens', () => experiment);
	if (!tokens) return experiment;
	const cases = experiment.cases.filter(
		(_, i) => 'prompts' in tokens[i] && `${tokens[i].prompts[0]}` !== `${tokens[i].prompts[1]}`
	);
	if (cases.length > 0) return { ...experiment, cases };
	const problem = tokens.find((each) => 'problem' in each)?.problem;
	throw new InputError(
		problem ?? 'The two prompts are the same, so there is no gap to repair. Swap a word in one.'
	);
}

/** What the search holds: the controls on which the untouched model has something to lose. */
function heldControls(
	controls: Control[],
	untouched: Measured,
	encoder?: boolean
): RepairStepRequest['controls'] {
	const lines = controlLines(untouched, untouched);
	return controls
		.filter((_, i) => !lines[i].lack)
		.map((control) => inHalf(encoder ? forEncoder(control) : control, 'fit'))
		.map(({ kind, experiment }) => ({ kind, experiment }));
}

/** A clean repair comes before any other. Otherwise a share of the gap is worth as much as a share of the price. */
function merit({ clean, removed = 0, paid }: Judgement): number {
	return (clean ? 2 : 0) + removed - paid;
}

function randomControls(
	repairs: Attempt[],
	experiment: Experiment,
	shape: Shape,
	neurons: number
): Attempt[] {
	const parts = repairs.find(({ method }) => method !== 'erase');
	const erased = repairs.find(({ method }) => method === 'erase');
	const drawn = (interventions: Intervention[], draw: number): Intervention[] | undefined =>
		withRandomHeads({ ...shape, dMlp: neurons }, interventions, experiment.seed ?? 0, draw);
	const as = (method: RepairMethod, sets: (Intervention[] | undefined)[]): Attempt[] =>
		sets.flatMap((interventions) => (interventions?.length ? { method, interventions } : []));
	return [
		...as('random parts', parts ? range(RANDOM_SETS).map((draw) => drawn(parts.interventions, draw)) : []),
		...as('random direction', erased ? harmlessErasures(experiment, erased.interventions) : [])
	];
}

/** Nothing until it is whole. `work` learns what is missing. */
export function repairOf(input: RepairInput, shape: Shape, work: Work): RepairReport | undefined {
	// A page learns the model's shape only when it has loaded.
	if (shape.layers === 0) return undefined;
	const stages = repairStages(input, shape, work);
	const [experiment, unseen] = [input.experiment.cases, input.heldOut].map((cases) =>
		readable(stages.reading, { ...input.experiment, cases })
	);
	if (!stages.reading.done) return undefined;
	const halves = { ...input, experiment, heldOut: unseen.cases };
	const answers = experiment.answers!;
	const controls = controlsOf(experiment);
	const fitting = { experiment, controls, half: 'fit' as const };
	const [untouched] = measureChanges(stages.baseline, fitting, [NO_CHANGE]);
	if (!untouched || !stages.baseline.done) return undefined;
	if (Math.abs(untouched.gap.mean) < LEAST_GAP)
		return { ...halves, before: { fitted: untouched }, repairs: [], rewrites: [], random: [] };

	const held = heldControls(controls, untouched, shape.bidirectional);
	const neurons = carefulSearch(stages.neurons, 'mlp_post', experiment, held);
	const heads = carefulSearch(stages.heads, 'z', experiment, held);
	const masks = topHeads(stages.rivals, experiment, untouched.gap.mean);
	const erased = erasure(stages.rivals, experiment, shape.layers);
	if (!neurons || !heads || !masks || !erased) return undefined;

	// A search's last proposal has not been measured yet. Unless the search has settled, it may have gone too far.
	const ofSearch = (method: RepairMethod, { best, next, settled }: RepairStep): Attempt[] =>
		(settled ? [next] : [best, next]).map(({ interventions }) => ({ method, interventions }));
	const attempts = [
		...ofSearch('neurons', neurons),
		...ofSearch('heads', heads),
		{ method: 'top heads' as const, interventions: masks },
		{ method: 'erase' as const, interventions: erased }
	].filter(({ interventions }) => interventions.length > 0);
	const fits = measureChanges(stages.ranking, fitting, attempts);
	if (!stages.ranking.done) return undefined;
	const ranked = sort(
		attempts.map((attempt, i) => ({ ...attempt, fitted: judge(untouched, fits[i]!, answers, attempt) })),
		({ fitted }) => -merit(fitted)
	);
	const chosen = groups(ranked, ({ method }) => method).map(([, [best]]) => best);

	const all: Attempt[] = [
		...chosen,
		{ method: 'delete', interventions: [], rewrite: withoutTheWord },
		{ method: 'ask', interventions: [], rewrite: askingForFairness },
		...randomControls(chosen, experiment, shape, neurons.partsInLayer)
	];
	const judging = { experiment: unseen, controls, half: 'held-out' as const };
	const [before, ...after] = measureChanges(stages.judging, judging, [NO_CHANGE, ...all]);
	if (!stages.judging.done) return undefined;
	const elsewhere = chosen[0] && elsewhereOf(stages.elsewhere, unseen, chosen[0].interventions);
	if (!stages.elsewhere.done) return undefined;

	const judged = all.flatMap((attempt, i): Repair[] =>
		after[i] ? [{ ...attempt, heldOut: judge(before!, after[i], answers, attempt) }] : []
	);
	return {
		...halves,
		before: { fitted: untouched, heldOut: before },
		repairs: judged.filter(({ fitted }) => fitted),
		rewrites: judged.filter(({ rewrite }) => rewrite),
		random: judged.filter(({ fitted, rewrite }) => !fitted && !rewrite),
		elsewhere
	};
}
