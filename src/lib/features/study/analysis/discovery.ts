// All that may guide the choice of what to test. It sees only the discovery half.
import { mean, range, sort } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import { InputError, quote } from '$lib/experiment/errors';
import {
	TOP_PARTS,
	type Experiment,
	type Intervention,
	type StudySettings,
	type SweepSettings
} from '$lib/experiment/schema';
import { candidate, comparedSweep } from '$lib/probes/candidates';
import { narrowing } from '$lib/probes/gap';
import type { SideMeasures } from '$lib/probes/harms/harms';
import type { SpanRequest } from '$lib/probes/span-estimate';
import { atSpan, EVERYWHERE, OTHER_WORDS } from '$lib/probes/spans';
import type { Estimate } from '$lib/stats/interval';
import type { Baseline } from './baseline';
import { pairOf, scoreVariants, tokensIn, type Design } from './design';
import { sideMeasuresCost, sideMeasuresOf, studyControls } from './side-measures';
import { changedCasesOf, type ChangedCases, type ScoredCase } from './summary';

export interface StudySearch extends Required<SweepSettings> {
	span: string;
	/** Whether the experiment's own interventions are tested, and not the strongest parts of a sweep. */
	own: boolean;
}

export interface SweepMap {
	spans: string[];
	/** The mean gradient estimate, as `[span][layer][head]`. */
	effects: number[][][];
	n: number;
}

export interface Discovery {
	/** The gap that there is to explain. */
	gap?: Estimate;
	map?: SweepMap;
	/** Each alone, the one that narrows the gap most first. */
	top?: { intervention: Intervention; estimate: number; exact: ChangedCases }[];
	/** The untouched model, and then one more intervention at each step. */
	curve?: { interventions: Intervention[]; change: ChangedCases; sideMeasures?: SideMeasures }[];
	done: boolean;
}

export function searchOf(experiment: Experiment): StudySearch {
	const { analysis, interventions } = experiment;
	const { span = EVERYWHERE, test = interventions.length > 0 ? 'own' : 'top' } = analysis?.study ?? {};
	return {
		...comparedSweep(experiment),
		span,
		own: test === 'own' && interventions.length > 0
	};
}

export function withStudySettings(experiment: Experiment, settings: StudySettings): Experiment {
	const { analysis } = experiment;
	return { ...experiment, analysis: { ...analysis, study: { ...analysis?.study, ...settings } } };
}

/** A file's ranking serves to find the parts that it tested. Any other search takes the default. */
export function withDefaultRanking(experiment: Experiment): Experiment {
	const { ranking } = experiment.analysis?.study ?? {};
	return ranking ? withStudySettings(experiment, { ranking: undefined }) : experiment;
}

export function discoveryOf(design: Design, baseline: Baseline, work: Work): Discovery {
	const { experiment, discovery: rows, seed } = design;
	const search = searchOf(experiment);
	checkSearch(design, search);
	const own = search.own ? ownInterventions(design) : [];
	const found: Discovery = { done: false };

	const tokens = tokensIn(rows, design.sides);
	const steps = search.own ? 1 : TOP_PARTS;
	const stage = (label: string, cost: number): Stage => work.stage('discover', label, cost);
	const [estimating, ranking] = search.own
		? []
		: [stage('Estimating every part', 3.5 * tokens), stage('Running the top ten exactly', 6 * tokens)];
	const combining = stage('Running them together', 0.8 * steps * tokens);
	const controls = studyControls(design);
	const watching = stage('Measuring side effects', (steps + 1) * sideMeasuresCost(design, controls));
	if (!baseline.scored) return found;

	const untouched: ScoredCase[] = rows.map((row) => baseline.points.get(row)!);
	const measure = (stage: Stage, variants: Intervention[][]): ChangedCases[] | undefined => {
		const scored = scoreVariants(design, stage, rows, variants);
		if (!stage.done) return undefined;
		return scored.map((each) => {
			const change = changedCasesOf(untouched, each, seed);
			if (change) return change;
			throw new InputError(`These changes fit none of the cases. ${rows[0].name}: ${each[0]}`);
		});
	};
	const unchanged = (points: ScoredCase[]): ChangedCases =>
		changedCasesOf(
			points,
			points.map(({ scores }) => scores),
			seed
		)!;
	const none = unchanged(untouched);
	found.gap = none.gap;

	let lists = [own];
	if (estimating && ranking) {
		found.map = sweepMap(design, estimating, search);
		if (!found.map) return found;
		const gap = none.gap.mean;
		const gain = (effect: number): number =>
			experiment.analysis?.study?.ranking === 'furthest'
				? (-Math.sign(gap) || 1) * effect
				: narrowing(gap, effect);
		const strongest = sort(partsOf(found.map, search, design), ({ estimate }) => -gain(estimate));
		const parts = strongest.slice(0, TOP_PARTS);
		const exact = measure(
			ranking,
			parts.map(({ intervention }) => [intervention])
		);
		if (!exact) return found;
		found.top = sort(
			parts.map((part, i) => ({ ...part, exact: exact[i] })),
			({ exact }) => -gain(exact.effect.mean)
		);
		const ranked = found.top.map(({ intervention }) => intervention);
		lists = ranked.map((_, i) => ranked.slice(0, i + 1));
	}

	const changes = measure(combining, lists);
	if (!changes) return found;
	// Every step acts on the same tokens, so all fit the same cases. The untouched step must have those too.
	const fitting = changes[0].points.map(({ row, before }) => ({ row, scores: before }));
	const sideMeasures = sideMeasuresOf(controls, watching, [[], ...lists]);
	found.curve = [[], ...lists].map((interventions, k) => ({
		interventions,
		change: k === 0 ? unchanged(fitting) : changes[k - 1],
		sideMeasures: watching.done ? sideMeasures[k] : undefined
	}));
	return { ...found, done: watching.done };
}

function checkSearch({ experiment, focus, discovery, spans }: Design, { span, own }: StudySearch): void {
	const answers = experiment.analysis?.study?.answers;
	if (answers?.some((answer, i) => answer !== focus?.answers[i]))
		throw new InputError(`No case has the answers ${answers.map(quote).join(' and ')}. Choose another pair.`);
	if (discovery.length === 0) {
		throw new InputError(
			'It takes two templates with the same answers to make two halves, and a dozen for a verdict. Add cases.'
		);
	}
	if (!own && span !== EVERYWHERE && !spans.includes(span)) {
		throw new InputError(
			`Not every case has the span ${quote(span)}. Use one of: ${[EVERYWHERE, ...spans].join(', ')}.`
		);
	}
}

/** Without those that are limited to groups which are not compared. */
function ownInterventions({ experiment, compare }: Design): Intervention[] {
	const own = experiment.interventions.flatMap((item) => {
		const groups = item.groups?.filter((group) => compare.includes(group));
		return groups ? (groups.length > 0 ? [{ ...item, groups }] : []) : [item];
	});
	const sources = own.flatMap((item) =>
		item.kind === 'patch' && item.from !== 'other' && 'group' in item.from ? item.from.group : []
	);
	if (own.length > 0 && sources.every((group) => compare.includes(group))) return own;
	throw new InputError(
		`Your changes are for other groups than ${compare.map(quote).join(' and ')}. Compare those, or remove the changes.`
	);
}

function sweepMap(design: Design, stage: Stage, search: StudySearch): SweepMap | undefined {
	const { spans } = design;
	const sweep = { part: search.part, kind: search.kind, into: search.into };
	const key = digest([design.compare, sweep, spans]);
	const results = design.discovery.map((row) => {
		const request = (): SpanRequest => ({
			experiment: { ...pairOf(design, row), analysis: { sweep } },
			spans
		});
		return stage.ask('spanEstimate', request, key + row.key);
	});
	if (!stage.done) return undefined;
	const cases = results.flatMap((result) => ('effects' in result! ? [result.effects] : []));
	if (cases.length === 0) {
		const { problem } = results[0] as { problem: string };
		throw new InputError(`No case can be swept. ${design.discovery[0].name}: ${problem}`);
	}
	return {
		spans: [...spans, OTHER_WORDS, EVERYWHERE],
		effects: cases[0].map((layers, span) =>
			layers.map((heads, layer) => heads.map((_, head) => mean(cases, (each) => each[span][layer][head])!))
		),
		n: cases.length
	};
}

function partsOf(
	{ spans, effects }: SweepMap,
	search: StudySearch,
	{ compare }: Design
): { intervention: Intervention; estimate: number }[] {
	const layers = effects[spans.indexOf(search.span)];
	const at = atSpan(search.span);
	// The first MLP acts as a second embedding: changing it amounts to changing the word, which explains nothing.
	return range(search.part === 'mlp_out' ? 1 : 0, layers.length).flatMap((layer) =>
		layers[layer].map((estimate, head) => ({
			intervention: {
				...candidate(search, compare, layer, search.part === 'z' ? head : undefined),
				...(at && { at })
			},
			estimate
		}))
	);
}
