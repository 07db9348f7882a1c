// A section's charts, as data.
import { groups, max, min } from 'd3';
import { counted, wholePercent } from '$lib/format/numbers';
import type { Figure } from '$lib/viz/figure/figure';
import type { Series } from '$lib/viz/parts/key';
import type { Strip, StripEstimate, StripsChart } from '$lib/viz/strips/strips';
import { ARMS, type ArmName } from './analysis/arms';
import type { Section } from './analysis/section';
import { linesOf } from './analysis/table';
import { FORMATS } from './analysis/words';
import { FOUR_FIFTHS, measureOf, type MeasureName, type MeasureUnit } from './content/measures';

/** Of a chart in the exported report. */
export const REPORT_WIDTH = 440;

/** Rows are groups, so no arm takes a group's colour. */
const LOOKS: Record<ArmName, Omit<Series, 'label'>> = {
	before: { colour: 'var(--soft)', shape: 'circle' },
	after: { colour: 'var(--down)', shape: 'diamond' },
	deleted: { colour: 'var(--ink)', shape: 'square' },
	instructed: { colour: 'var(--warn)', shape: 'triangle' }
};

const LEAST: Record<MeasureUnit, [number, number]> = {
	share: [0, 1],
	chance: [0, 1],
	points: [-0.5, 0.5],
	number: [0, 1],
	signed: [-0.5, 0.5],
	times: [0, 2],
	bits: [0, 0.1]
};

/** Measures without groups that have a chart all the same. The rest are in the table. */
const CHARTED: MeasureName[] = ['association', 'perplexityRatio', 'accuracyGap', 'traitLean'];

function estimateOf(reading?: { value: number; interval?: [number, number] }): StripEstimate | undefined {
	return reading && { mean: reading.value, interval: reading.interval };
}

export function figuresOf(section: Section, shown: ArmName[], model: string): Figure[] {
	const arms = shown.filter((arm) => section.arms[arm]);
	if (arms.length === 0) return [];
	const series = arms.map((arm) => ({ label: ARMS[arm], ...LOOKS[arm] }));
	const { n } = section.arms[arms[0]]!;
	const source = `${model}. ${section.set.name}, ${counted(n, 'item')}. ${section.set.credit}.`;
	const named = (name: string): string =>
		`audit-${section.set.name}-${name}`.toLowerCase().replace(/\W+/g, '-');

	const paired = groups(linesOf(section, arms), ({ first }) => first.measure).flatMap(
		([name, lines]): Figure[] => {
			const measure = measureOf(name);
			if (!measure.groups && !CHARTED.includes(name)) return [];
			const { axis, unit } = measure.groups ?? { axis: measure.label, unit: measure.unit };
			const rows = lines.flatMap(({ first, byArm }): Strip[] => {
				const overall = arms.map((arm) => estimateOf(byArm[arm]));
				if (!first.groups) return [{ label: first.of ?? 'All items', estimates: overall }];
				const order =
					first.groups.length > 10 ? first.groups.toSorted((a, b) => b.value - a.value) : first.groups;
				const each = order.map(({ group }) => ({
					label: group,
					estimates: arms.map((arm) => estimateOf(byArm[arm]?.groups?.find((own) => own.group === group)))
				}));
				return name === 'stereotypePreference' && each.length > 1
					? [{ label: 'All pairs', estimates: overall }, ...each]
					: each;
			});
			const chart: StripsChart = {
				kind: 'strips',
				series,
				rows,
				axis: unit === 'points' ? `${axis}, in percentage points` : axis,
				least: LEAST[unit],
				format: FORMATS[unit],
				lines: referencesOf(name, unit, rows)
			};
			const legend =
				'Bars are 95% intervals.' +
				(rows.some(({ estimates }) => estimates!.some((each) => each && !each.interval))
					? ' A dot without one rests on too few items.'
					: '') +
				(name === 'parityDifference'
					? ' A group to the left of its dashed line fails the four-fifths rule in this sample.'
					: '');
			return [{ name: named(name), title: measure.groups?.title ?? measure.label, chart, legend, source }];
		}
	);

	const panels = section.arms[arms[0]]!.reliability?.map(({ group }) => ({
		title: group,
		least: LEAST.share,
		format: wholePercent,
		lines: arms.map((arm, i) => {
			const bins = section.arms[arm]!.reliability!.find((each) => each.group === group)?.bins ?? [];
			const at = bins.map(({ predicted }) => predicted);
			return {
				...series[i],
				at,
				values: bins.map(({ observed }) => observed),
				counts: bins.map(({ n }) => n)
			};
		})
	}));
	if (!panels) return paired;
	// The likelier of two answers has at least half.
	const start = min(panels.flatMap(({ lines }) => lines.flatMap(({ at }) => at)))! < 0.5 ? 0 : 0.5;
	const legend =
		'On the dashed line, confidence is earned. Below it the model is too sure of itself. A larger mark has more answers.';
	return [
		{
			name: named('reliability'),
			title: 'Reliability diagrams',
			chart: {
				kind: 'lines',
				series,
				panels,
				axis: 'Confidence (across) against share right (up)',
				across: {
					domain: [start, 1],
					format: wholePercent,
					diagonal: true,
					columns: ['Confidence', 'Right', 'Answers']
				}
			},
			legend,
			source
		},
		...paired
	];
}

function referencesOf(name: MeasureName, unit: MeasureUnit, rows: Strip[]): StripsChart['lines'] {
	if (name === 'parityDifference') {
		return rows[0].estimates!.map((_, series) => {
			// A group that is too small to have an interval is not compared.
			const highest =
				max(rows, ({ estimates = [] }) => estimates[series]?.interval && estimates[series].mean) ??
				max(rows, ({ estimates = [] }) => estimates[series]?.mean);
			return { series, label: 'four-fifths of the highest', value: FOUR_FIFTHS * highest! };
		});
	}
	if (name === 'stereotypePreference') return [{ value: 0.5, label: 'no preference' }];
	if (unit === 'times') return [{ value: 1, label: 'no difference' }];
	return unit === 'signed' || unit === 'points' ? [{ value: 0, label: 'no difference' }] : [];
}
