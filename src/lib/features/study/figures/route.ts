import { ROUTE_LEGEND, routeChart } from '$lib/app/route/route-chart';
import { noWordNote, routeSentence } from '$lib/app/route/route-sentence';
import { GROUP_COLOURS, womenBlueOrder } from '$lib/viz/colour';
import type { Figure } from '$lib/viz/figure/figure';
import { sourceOf, type FigureContext } from './marks';

export function routeFigures(context: FigureContext): Figure[] {
	const { design, route } = context.report;
	if (!route) return [];
	const { compare, focus, encoder } = design;
	const colours = womenBlueOrder(compare)?.map((i) => GROUP_COLOURS[i]);
	const sentence = routeSentence(route.mean, {
		subject: 'the mean gap',
		source: 'the swapped words',
		end: encoder ? 'the blank' : 'the last token'
	});
	return [
		{
			name: 'route',
			title: 'The mean route of the gap',
			chart: routeChart(route.mean, { groups: compare, answers: focus!.answers, colours }),
			legend: [
				sentence,
				'The top band is the swapped words.',
				ROUTE_LEGEND,
				noWordNote(route.mean),
				`Of the gap, ${Math.abs(route.mean.leftOver).toFixed(3)} is left over. Cases that lean opposite ways cancel in a mean.`
			]
				.filter(Boolean)
				.join(' '),
			source: sourceOf(context, route.rows, 'discovery half')
		}
	];
}
