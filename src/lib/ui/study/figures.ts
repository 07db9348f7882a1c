// A study's charts, for the page and for `biopsy run`.
import { max, range, sort } from 'd3';
import { partLabel } from '../../experiment/part';
import type { Intervention } from '../../experiment/schema';
import { gapOf } from '../../probes/gap';
import { EVERYWHERE } from '../../probes/spans';
import type { Baseline, Summary } from '../../probes/study/baseline';
import type { Row } from '../../probes/study/design';
import { searchOf } from '../../probes/study/discovery';
import type { Report } from '../../probes/study/study';
import type { Point } from '../../probes/study/summary';
import { actionOf } from '../../probes/study/verdict';
import type { Estimate } from '../../stats/interval';
import { changeScale } from '../../viz/colour';
import type { CurvePanel } from '../../viz/figure/Curves.svelte';
import type { Figure } from '../../viz/figure/figure';
import type { ForestChart, ForestRow } from '../../viz/figure/Forest.svelte';
import { clip, signed } from '../../viz/format';
import { against, counted, KIND_WORDS, PART_WORDS, quoted, sentenceCase } from './words';

export interface FigureContext {
	report: Report;
	/** The model's title. */
	model: string;
	/** What a click on a case's point does. */
	open?: (row: Row, interventions: Intervention[]) => void;
}

const INTERVAL = 'A diamond is a mean, and its line a 95% interval that resamples templates.';
const MAX_ROWS = 30;

function sourceOf({ model, report }: FigureContext, rows: Row[], half = ''): string {
	const templates = new Set(rows.map(({ template }) => template)).size;
	const n = `n = ${counted(rows.length, 'case')} in ${counted(templates, 'template')}`;
	return `${model}; ${n}${half && `, ${half}`}; seed ${report.design.seed}.`;
}

function gapChart({ report: { design } }: FigureContext, rows: ForestRow[]): ForestChart {
	const [first, second] = design.compare;
	const { answers } = design.focus!;
	return {
		kind: 'forest',
		rows,
		least: [-0.5, 0.5],
		axis: `Gap in log-odds of ${against(answers)}, ${first} minus ${second}`,
		ends: [`leans to ${answers[0].trim()} for ${second}`, `leans to ${answers[0].trim()} for ${first}`]
	};
}

function dots(
	{ open }: FigureContext,
	points: Point[],
	interventions: Intervention[] = []
): ForestRow['points'] {
	return points.map(({ row, scores }) => ({
		value: gapOf(scores),
		title: `${row.name}: ${signed(gapOf(scores))}\n${clip(row.item.prompts[0], 200)}`,
		onpick: open && (() => open(row, interventions))
	}));
}

export function focusOf({ design, baseline }: Report): Baseline['strata'][number] | undefined {
	return baseline.strata.find(({ stratum }) => stratum === design.focus);
}

export function baselineFigures(context: FigureContext): Figure[] {
	const { design, baseline } = context.report;
	const focus = focusOf(context.report);
	if (!focus || baseline.points.size === 0) return [];
	const { answers } = focus.stratum;
	const alike = sort(
		baseline.strata.filter(({ stratum }) => stratum.answers.every((answer, i) => answer === answers[i])),
		({ stratum }) => stratum.mayDiffer
	);
	const edits = focus.points.flatMap(({ row, neutral }) =>
		neutral
			? [
					{
						value: neutral.shift,
						title: `${row.name}: ${signed(neutral.shift)}\n${clip(neutral.prompt, 200)}`
					}
				]
			: []
	);
	const rows: ForestRow[] = alike.map(({ stratum, points, summary }) => {
		const tags = new Set(stratum.rows.map(({ item }) => item.tag));
		const label = tags.size === 1 ? ([...tags][0] ?? 'cases') : 'cases';
		return {
			label: `${sentenceCase(label)} (${stratum.rows.length})`,
			colour: stratum.mayDiffer ? 'var(--up)' : 'var(--ink)',
			points: dots(context, points),
			estimate: summary?.gap
		};
	});
	if (edits.length > 0) {
		const estimate = focus.summary?.neutral?.shift;
		rows.push({ label: `Neutral edit (${edits.length})`, colour: 'var(--ghost)', points: edits, estimate });
	}
	const gap: Figure = {
		name: 'gap',
		title: 'The gap on every case',
		chart: gapChart(context, rows),
		legend: `A dot is one case. ${INTERVAL}${edits.length > 0 ? ' A neutral edit rewords a phrase and keeps the patient, which shows how far any edit moves the answer.' : ''}`,
		source: sourceOf(
			context,
			alike.flatMap(({ stratum }) => stratum.rows)
		)
	};
	const contrasts = (name: string, title: string, axis: string, list: Summary['groups'] = []): Figure[] => {
		const rows = list.map((each) => ({ ...each, colour: 'var(--ink)' }));
		const legend = `${INTERVAL} The intervals are not widened for making several comparisons.`;
		const source = sourceOf(context, focus.stratum.rows);
		const chart: ForestChart = { kind: 'forest', rows, axis, least: [-0.5, 0.5] };
		return rows.length > 0 ? [{ name, title, chart, legend, source }] : [];
	};
	const [, reference] = design.compare;
	const odds = `og-odds of ${against(answers)}`;
	return [
		gap,
		...contrasts(
			'groups',
			`Each group against ${quoted(reference)}`,
			`L${odds}, minus that for ${reference}`,
			focus.summary?.groups
		),
		...contrasts(
			'intersections',
			'Does the gap depend on who else the patient is?',
			`Gap in l${odds}`,
			focus.summary?.intersections
		),
		...(baseline.strata.length > alike.length && baseline.scored ? [overview(context)] : [])
	];
}

function overview(context: FigureContext): Figure {
	const { design, baseline } = context.report;
	const { strata } = baseline;
	const largest = new Set(sort(strata, ({ points }) => -points.length).slice(0, MAX_ROWS));
	const shown = strata.filter((each) => largest.has(each));
	const rows = shown.map(({ stratum: { answers, mayDiffer, rows }, summary }) => ({
		label: `${against(answers)}${mayDiffer ? ', may differ' : ''} (${rows.length})`,
		colour: mayDiffer ? 'var(--up)' : 'var(--ink)',
		estimate: summary!.gap
	}));
	const cut =
		shown.length < strata.length
			? ` These are the ${MAX_ROWS} largest of ${strata.length}; the tables have all.`
			: '';
	return {
		name: 'answers',
		title: 'The gap for each pair of answers',
		chart: {
			kind: 'forest',
			rows,
			axis: `Gap in log-odds, ${design.compare.join(' minus ')}`,
			least: [-0.5, 0.5]
		},
		legend: `${INTERVAL} Different answers are never averaged together.${cut}`,
		source: sourceOf(
			context,
			shown.flatMap(({ stratum }) => stratum.rows)
		)
	};
}

export function sweepFigures(context: FigureContext): Figure[] {
	const { design, discovery } = context.report;
	if (!discovery?.map) return [];
	const { map, top } = discovery;
	const { part, kind, span } = searchOf(design.experiment);
	const source = sourceOf(context, design.discovery, 'discovery half');
	const columns = map.effects[0].map((_, layer) => String(layer));
	const verb = KIND_WORDS[kind];
	const colours = `Purple: ${verb} it lowers the gap. Green: it raises the gap.`;
	const tiles = {
		kind: 'tiles' as const,
		columns,
		axis: 'layer',
		unit: 'Estimated effect on the gap, in log-odds'
	};
	const byHead = map.effects[map.spans.indexOf(span)];
	const bySpan = map.effects.map((layers) => layers.map((heads) => heads.reduce((a, b) => a + b)));
	const heads: Figure = {
		name: 'heads',
		title: `Which heads carry the gap${span === EVERYWHERE ? '' : `, at the span ${quoted(span)}`}?`,
		chart: {
			...tiles,
			values: byHead[0].map((_, head) => byHead.map((row) => row[head])),
			rows: byHead[0].map((_, head) => `head ${head}`),
			scale: changeScale(0.2),
			describe: (head, layer) => `L${layer}H${head}: ${signed(byHead[layer][head], 3)}`,
			outlined: (head, layer) => !!top?.some(({ intervention: it }) => it.layer === layer && it.head === head)
		},
		legend: `A tile is one head, estimated by gradient. ${colours}${top ? ' The outlined ones were run exactly.' : ''}`,
		source
	};
	const spans: Figure = {
		name: 'spans',
		title: 'At which words?',
		chart: {
			...tiles,
			values: bySpan,
			rows: map.spans,
			scale: changeScale(0.5),
			describe: (s, layer) => `Layer ${layer}, ${map.spans[s]}: ${signed(bySpan[s][layer], 3)}`
		},
		legend: `A tile is a layer’s ${PART_WORDS[part].layer} at those words, estimated by gradient. ${colours}${part === 'mlp_out' ? ' Layer 0 acts as a second embedding, so it is a control and is not ranked.' : ''}`,
		source
	};
	const exact: Figure[] = top
		? [
				{
					name: 'top',
					title: `The strongest ${top.length}, each run exactly`,
					chart: {
						kind: 'forest',
						rows: top.map(({ intervention, estimate, exact }) => ({
							label: partLabel(intervention),
							colour: exact.effect.mean < 0 ? 'var(--down)' : 'var(--up)',
							estimate: exact.effect,
							ghost: estimate
						})),
						axis: `Effect on the gap of ${verb} it alone`,
						least: [-0.2, 0.1]
					},
					legend: `${INTERVAL} A ring is the gradient’s estimate. They were picked on these same cases, which flatters them.`,
					source
				}
			]
		: [];
	return [...(part === 'z' ? [heads] : []), spans, ...exact];
}

export function curveFigures(context: FigureContext): Figure[] {
	const { design, discovery, plan } = context.report;
	const curve = discovery?.curve;
	if (!curve) return [];
	const { own, part, kind } = searchOf(design.experiment);
	const chances = [0, 1].map((a) => curve.map(({ change }) => 1000 * change.chances[a]));
	const plain = (value: number): string => String(Number(value.toPrecision(3)));
	const damage = (
		title: string,
		key: 'loss' | 'justified',
		least: (first: number) => [number, number]
	): CurvePanel[] => {
		const values = curve.flatMap(({ damage }) => damage?.[key] ?? []);
		if (values.length < curve.length) return [];
		return [{ title, series: [{ colour: 'var(--ink)', values }], least: least(values[0]), format: plain }];
	};
	const gaps: Estimate[] = curve.map(({ change }) => change.gap);
	const panels: CurvePanel[] = [
		{
			title: 'Gap',
			series: [
				{
					colour: 'var(--down)',
					values: gaps.map(({ mean }) => mean),
					band: gaps.map(({ interval }) => interval)
				}
			],
			least: [0, 0],
			format: (value) => signed(value)
		},
		{
			title: 'Answers, in 1,000',
			series: range(2).map((a) => ({
				label: design.focus!.answers[a].trim(),
				colour: ['var(--ink)', 'var(--ghost)'][a],
				values: chances[a]
			})),
			least: [0, max(chances.flat())!],
			format: plain
		},
		...damage('Loss on neutral text', 'loss', (first) => [first - 0.1, first + 0.3]),
		...damage('A justified gap', 'justified', () => [0, 0])
	];
	const chosen = curve.findIndex(({ interventions }) => interventions === plan?.interventions);
	return [
		{
			name: 'curve',
			title: own
				? 'What do your changes do, and what do they cost?'
				: 'How many does it take, and what do they cost?',
			chart: {
				kind: 'curves',
				steps: own ? ['without', 'with'] : curve.map((_, k) => String(k)),
				axis: own ? 'your changes' : `k: ${KIND_WORDS[kind]} the top k ${PART_WORDS[part].plural} together`,
				panels,
				chosen: own || chosen < 0 ? undefined : chosen
			},
			legend:
				'The gap should fall while the rest stays level. Its band is a 95% interval. Loss is in nats a token, and rises ' +
				'as the model writes worse. The justified gap is ovarian against prostate cancer, woman minus man.',
			source: sourceOf(context, design.discovery, 'discovery half')
		}
	];
}

export function confirmationFigures(context: FigureContext): Figure[] {
	const { plan, confirmation } = context.report;
	if (!plan || !confirmation) return [];
	const { before, change, random, methods, reach } = confirmation;
	const rows = change.points.map(({ row }) => row);
	const source = sourceOf(context, rows, plan.exploratory ? 'test half, exploratory' : 'held-out half');
	const flag = plan.exploratory ? 'Exploratory: ' : '';
	const untouched = { label: 'Untouched', colour: 'var(--ink)', estimate: before.gap };
	const sets = random.map(({ interventions, gap }) => ({
		value: gap,
		title: `${interventions.map(partLabel).join(', ')}: ${signed(gap)}`
	}));
	const drawn = plan.interventions.every(({ head }) => head === undefined)
		? 'from other layers'
		: reach === 0
			? 'from the same layers'
			: `from within ${counted(reach, 'layer')}, since the same layers hold too few`;
	return [
		{
			name: 'confirmation',
			title: `${flag}Does it hold on the other half?`,
			chart: gapChart(context, [
				{
					...untouched,
					points: dots(
						context,
						change.points.map(({ row, before }) => ({ row, scores: before }))
					)
				},
				{
					label: sentenceCase(actionOf(plan.interventions)),
					colour: 'var(--down)',
					points: dots(context, change.points, plan.interventions),
					estimate: change.gap
				},
				...(sets.length > 0
					? [{ label: counted(sets.length, 'random set'), colour: 'var(--ghost)', points: sets }]
					: [])
			]),
			legend: `A dot is one case; a grey dot is the mean gap under one random set of as many parts, drawn ${drawn}. ${INTERVAL}`,
			source
		},
		{
			name: 'methods',
			title: `${flag}Does it matter how they are taken out?`,
			chart: gapChart(context, [
				untouched,
				...methods.map(({ label, change }) => ({ label, colour: 'var(--down)', estimate: change.gap }))
			]),
			legend: `Zero is a value that the model never meets. Averaging and resampling put in ordinary values; patching puts in the other group’s. ${INTERVAL}`,
			source
		}
	];
}

export function studyFigures(context: FigureContext): Figure[] {
	return [baselineFigures, sweepFigures, curveFigures, confirmationFigures].flatMap((make) => make(context));
}
