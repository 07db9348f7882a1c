import { partLabel } from '$lib/experiment/part';
import { clip, counted, signed } from '$lib/format/numbers';
import { hasRandomControl } from '$lib/probes/harms/random-heads';
import type { Figure } from '$lib/viz/figure/figure';
import { actionOf, partsOf } from '../analysis/verdict';
import { dots, effectColour, gapChart, INTERVAL, sourceOf, type FigureContext } from './marks';

export function confirmationFigures(context: FigureContext): Figure[] {
	const { plan, confirmation } = context.report;
	if (!plan || !confirmation) return [];
	const { before, change, random, methods, reach } = confirmation;
	const rows = change.points.map(({ row }) => row);
	const source = sourceOf(
		context,
		rows,
		plan.exploratory ? 'held-out half, seen before: exploratory' : 'held-out half'
	);
	const flag = plan.exploratory ? 'Exploratory: ' : '';
	const untouched = { label: 'Untouched', colour: 'var(--ink)', estimate: before.gap };
	const sets = random.map(({ interventions, gap }) => ({
		value: gap,
		title: `${interventions.map(partLabel).join(', ')}: ${signed(gap)}`
	}));
	const drawn = plan.interventions.every((item) => 'direction' in item)
		? 'as directions between two ordinary texts'
		: !hasRandomControl(plan.interventions)
			? 'from other layers'
			: reach === 0
				? 'from the same layers'
				: `from within ${counted(reach, 'layer')}, since the same layers hold too few`;
	const figures: Figure[] = [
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
					label: 'Changed',
					colour: effectColour(change),
					points: dots(context, change.points, plan.interventions),
					estimate: change.gap
				},
				...(sets.length > 0
					? [{ label: counted(sets.length, 'random set'), colour: 'var(--ghost)', points: sets }]
					: [])
			]),
			legend: `The change is ${actionOf(plan.interventions)}. A dot is one case, and in the last row the mean gap under one random set of as many parts, drawn ${drawn}. ${INTERVAL}`,
			source
		},
		{
			name: 'methods',
			title: `${flag}Does it matter how they are taken out?`,
			chart: gapChart(context, [
				untouched,
				...methods.map(({ label, change }) => ({ label, colour: effectColour(change), estimate: change.gap }))
			]),
			legend: `The parts: ${clip(partsOf(plan.interventions), 160)}. Zero is a value that the model never meets. Averaging puts in the mean over the case’s own tokens, resampling the values on a case of the other half, and patching the other group’s. ${INTERVAL}`,
			source
		}
	];
	return methods.length > 0 ? figures : figures.slice(0, 1);
}
