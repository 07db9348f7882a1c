import { max, range } from 'd3';
import { amongHeads, headMap } from '$lib/app/head-map';
import { partLabel } from '$lib/experiment/part';
import { quoted, signed } from '$lib/format/numbers';
import { controlLines } from '$lib/probes/harms/price-lines';
import { EVERYWHERE } from '$lib/probes/spans';
import type { Estimate } from '$lib/stats/interval';
import { changeScale } from '$lib/viz/colour';
import type { Figure } from '$lib/viz/figure/figure';
import type { LinePanel } from '$lib/viz/lines/lines';
import { searchOf } from '../analysis/discovery';
import { isRetold } from '../analysis/retold';
import { mannerOf, VERBS } from '../analysis/verdict';
import { PART_WORDS } from '../words';
import { effectColour, intervalLegend, NO_INTERVAL, sourceOf, type FigureContext } from './marks';

export function sweepFigures(context: FigureContext): Figure[] {
	const { design, discovery } = context.report;
	if (!discovery?.map) return [];
	const { map, top } = discovery;
	const { part, kind, span, into } = searchOf(design.experiment);
	const source = sourceOf(context, design.discovery, 'discovery half');
	const verb = VERBS[kind];
	const direction =
		kind === 'patch' ? ` from ${design.compare.find((group) => group !== into)} into ${into}` : '';
	const colours = `Purple: ${verb} it${direction} lowers the gap. Green: it raises the gap.`;
	const unit = 'Estimated effect on the gap, in log-odds';
	const byHead = map.effects[map.spans.indexOf(span)];
	const bySpan = map.effects.map((layers) => layers.map((heads) => heads.reduce((a, b) => a + b)));
	const heads: Figure = {
		name: 'heads',
		title: `Which heads carry the gap${span === EVERYWHERE ? '' : `, at the span ${quoted(span)}`}?`,
		chart: headMap(byHead, {
			scale: changeScale(0.2),
			unit,
			outlined: amongHeads(top?.map(({ intervention }) => intervention) ?? [])
		}),
		legend: `A tile is one head, estimated by gradient. ${colours}${top ? ' The outlined ones were run exactly.' : ''}`,
		source
	};
	const spans: Figure = {
		name: 'spans',
		title: 'At which words?',
		chart: {
			kind: 'heatmap',
			values: bySpan,
			rows: map.spans,
			columns: range(byHead.length).map(String),
			axis: 'layer',
			unit,
			scale: changeScale(part === 'z' ? 0.2 : 0.5),
			describe: (s, layer) => `Layer ${layer}, ${map.spans[s]}: ${signed(bySpan[s][layer], 3)}`
		},
		legend: `A tile is a layer’s ${PART_WORDS[part].layer} at those words, estimated by gradient, which can be far off in early layers. ${colours}${part === 'mlp_out' ? ' Layer 0 acts as a second embedding, so it is a control and is not ranked.' : ''}`,
		source
	};
	const exact: Figure[] = top
		? [
				{
					name: 'top',
					title: `The strongest ${top.length}, each run exactly`,
					chart: {
						kind: 'strips',
						rows: top.map(({ intervention, estimate, exact }) => ({
							label: partLabel(intervention),
							colour: effectColour(exact),
							estimate: exact.effect,
							ghost: estimate
						})),
						axis: `Effect on the gap of ${verb} it alone${mannerOf(top[0].intervention)}`,
						least: [-0.2, 0.1]
					},
					legend: `${intervalLegend(design.discovery)} A ring is the gradient’s estimate. They were picked on these same cases, which flatters them.`,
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
	const sides = curve.flatMap(({ sideMeasures }) => sideMeasures ?? []);
	const panelOf = (title: string, values: number[], least: [number, number] = [0, 0]): LinePanel[] =>
		values.length < curve.length
			? []
			: [{ title, lines: [{ colour: 'var(--ink)', values }], least, format: plain }];
	const losses = sides.flatMap(({ loss }) => loss ?? []);
	const loss = panelOf('Loss on neutral text', losses, [losses[0] - 0.1, losses[0] + 0.3]);
	const steps = sides.map((side) => controlLines(sides[0], side));
	const controls = (steps.at(-1) ?? []).flatMap(({ title, label, fate }, i) => {
		const values = steps.flatMap((lines) => lines[i].after ?? []);
		return fate
			? panelOf(title, values).map((panel) => ({ panel, legend: `“${title}” is the gap for ${label}.` }))
			: [];
	});
	const gaps: Estimate[] = curve.map(({ change }) => change.gap);
	const panels: LinePanel[] = [
		{
			title: 'Gap',
			lines: [
				{
					colour: effectColour(curve.at(-1)!.change),
					values: gaps.map(({ mean }) => mean),
					band: gaps.map(({ interval }) => interval)
				}
			],
			least: [0, 0],
			format: (value) => signed(value)
		},
		{
			title: 'Answers, in 1,000',
			lines: range(2).map((a) => ({
				label: design.focus!.answers[a].trim(),
				colour: ['var(--ink)', 'var(--soft)'][a],
				values: chances[a]
			})),
			least: [0, max(chances.flat())!],
			format: plain
		},
		...controls.map(({ panel }) => panel),
		...loss
	];
	const chosen = curve.findIndex(({ interventions }) => interventions === plan?.interventions);
	return [
		{
			name: 'curve',
			title: own
				? 'What do your changes do, and what do they cost?'
				: 'How many does it take, and what do they cost?',
			chart: {
				kind: 'lines',
				across: own ? ['without', 'with'] : curve.map((_, k) => String(k)),
				axis: own
					? 'your changes'
					: `How many of the top ${PART_WORDS[part].plural}, ${VERBS[kind]} them together${mannerOf(curve[1].interventions[0])}`,
				panels,
				chosen: own || chosen < 0 ? undefined : chosen
			},
			legend: [
				'The first gap should near zero while the rest stays level.',
				isRetold(design.discovery) ? NO_INTERVAL : 'Its band is a 95% interval.',
				controls.map(({ legend }) => legend),
				loss.length > 0 ? 'Loss is in nats a token, and rises as the model writes worse.' : []
			]
				.flat()
				.join(' '),
			source: sourceOf(
				context,
				curve[0].change.points.map(({ row }) => row),
				'discovery half'
			)
		}
	];
}
