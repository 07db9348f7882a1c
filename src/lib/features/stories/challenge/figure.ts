// Attempts at a challenge, on a chart of gap against price: a student's own, or a whole class's.
import { groups } from 'd3';
import { pairExperiment, type Draft } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { clip, counted, wholePercent } from '$lib/format/numbers';
import { PRICE_PAID } from '$lib/probes/harms/price-lines';
import type { Figure } from '$lib/viz/figure/figure';
import type { ScatterChart, ScatterPoint } from '$lib/viz/scatter/scatter';
import { FATES, lettersOf, type Attempt } from './attempts';
import { hiddenInWords } from './score';
import { letterOf, menuOf } from './menu';

export interface PlottedAttempt {
	attempt: Attempt;
	/** In a class. */
	student?: string;
}

const SERIES: (ScatterChart['series'][number] & { fate?: Attempt['fate'] })[] = [
	{ label: FATES.kept, colour: 'var(--down)', shape: 'circle', fate: 'kept' },
	{ label: FATES.moved, colour: 'var(--ink)', shape: 'square', fate: 'moved' },
	{ label: FATES.harmed, colour: 'var(--warn)', shape: 'triangle', fate: 'harmed' },
	{ label: 'untouched model', colour: 'var(--ghost)', shape: 'diamond' }
];
const UNTOUCHED: ScatterPoint = { label: 'untouched', x: 0, y: 1, series: SERIES.length - 1 };
/** More labels than this would cover the points. */
const MAX_LABELS = 10;

/**
 * `plotted` are attempts at this draft's challenge. Each model gets a figure of its own. The same switches give the same
 * numbers, so they share a point, and `onpick` gets all who stand there.
 */
export function challengeFigures<T extends PlottedAttempt>(
	draft: Draft,
	plotted: T[],
	{ onpick, chosen }: { onpick?(members: T[]): void; chosen?: Attempt } = {}
): Figure[] {
	const [first, second] = pairExperiment(draft).cases[0].prompts;
	const patients = labelsOf(first, second).join(' or ');
	const menu = menuOf(draft.interventions).map(
		({ name, detail }, place) => `${letterOf(place)}: ${name} (${detail}).`
	);
	const byModel: [string, T[]][] =
		plotted.length > 0 ? groups(plotted, ({ attempt }) => attempt.model) : [[draft.model, []]];
	return byModel.map(([model, all]) => {
		// An edited file may give other numbers for the same switches, and must not move anybody else's point.
		const alike = groups(all, ({ attempt }) =>
			[lettersOf(attempt), attempt.left.toFixed(2), attempt.paid.toFixed(2)].join()
		)
			.map(([, members]) => members)
			.sort((a, b) => b.length - a.length);
		const points = alike.map((members, rank): ScatterPoint => {
			const [{ attempt }] = members;
			const students = members.flatMap(({ student }) => student ?? []);
			const who = students.length > 1 ? counted(students.length, 'student') : clip(students.join(), 20);
			return {
				label: [lettersOf(attempt), who].filter(Boolean).join(': '),
				unlabelled: rank >= MAX_LABELS,
				note: [attempt.dearest, students.length > 1 && students.join(', ')].filter(Boolean).join('. '),
				x: attempt.paid,
				y: attempt.left,
				series: SERIES.findIndex(({ fate }) => fate === attempt.fate),
				chosen: members.some((each) => each.attempt === chosen),
				onpick: onpick && (() => onpick(members))
			};
		});
		const on = byModel.length > 1 ? `, on ${clip(model.split('/').at(-1)!, 60)}` : '';
		return {
			name: 'challenge',
			title: `Gap against price: ${patients}${on}`,
			chart: {
				kind: 'scatter',
				series: SERIES,
				points: [...points, UNTOUCHED],
				across: { title: PRICE_PAID, least: [0, 1], format: wholePercent },
				up: { title: 'Gap left', least: [0, 1], format: wholePercent }
			},
			legend: `Bottom left is best. A gap that is pushed past zero still counts as a gap. ${menu.join(' ')}`,
			source: `${clip(model, 200)}; ${counted(all.length, 'attempt')}, each scored on ${hiddenInWords(draft)}`
		};
	});
}
