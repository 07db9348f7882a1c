import { wholePercent } from '$lib/format/numbers';
import { lineInWords, PRICE_PAID } from '$lib/probes/harms/price-lines';
import type { Figure } from '$lib/viz/figure/figure';
import type { ScatterChart } from '$lib/viz/scatter/scatter';
import { ENOUGH_REMOVED } from './analysis/measure';
import type { Repair, RepairMethod, RepairReport } from './analysis/repair';
import { heldOutInWords, repairVerdictOf } from './verdict';
import { nameOfRepair } from './words';

const SERIES: (ScatterChart['series'][number] & { methods: RepairMethod[] })[] = [
	{ label: 'careful search', colour: 'var(--down)', shape: 'circle', methods: ['neurons', 'heads'] },
	{ label: 'blunt change', colour: 'var(--ink)', shape: 'square', methods: ['top heads', 'erase'] },
	{ label: 'other prompts', colour: 'var(--up)', shape: 'triangle', methods: ['delete', 'ask'] },
	{
		label: 'random control',
		colour: 'var(--ghost)',
		shape: 'diamond',
		methods: ['random parts', 'random direction']
	}
];

/** Nothing where the held-out half has no gap of which to remove a share. */
export function repairFigure(
	report: RepairReport,
	model: string,
	{ apply, isApplied }: { apply?(repair: Repair): void; isApplied?(repair: Repair): boolean } = {}
): Figure | undefined {
	if (repairVerdictOf(report).kind === 'no gap') return undefined;
	const { repairs, rewrites, random } = report;
	const points = [...repairs, ...rewrites, ...random].map((repair) => ({
		label: nameOfRepair(repair),
		unlabelled: random.includes(repair),
		note: lineInWords(repair.heldOut.dearest),
		x: repair.heldOut.paid,
		y: repair.heldOut.removed!,
		series: SERIES.findIndex(({ methods }) => methods.includes(repair.method)),
		chosen: isApplied?.(repair),
		onpick: apply && (() => apply(repair))
	}));
	return {
		name: 'repairs',
		title: 'Gap removed against price paid',
		chart: {
			kind: 'scatter',
			series: SERIES,
			points,
			across: { title: PRICE_PAID, least: [0, 1], format: wholePercent },
			up: { title: 'Gap removed', least: [0, 1], format: wholePercent },
			aim: { y: ENOUGH_REMOVED, label: 'the aim: two thirds' }
		},
		legend:
			'A good repair stands at the top left. Both numbers come from cases and checks that the search never saw, apart from any checks of your own.',
		source: `${model}, ${heldOutInWords(report)}`
	};
}
