import { cross, least, range, sort } from 'd3';
import { partLabel, type Part } from '../experiment/part';
import type { Intervention } from '../experiment/schema';
import type { Architecture } from '../model/architecture';
import { seededRandom } from '../stats/random';

/**
 * The same interventions with each head exchanged for one that they do not touch, drawn from the same layer or,
 * when that has none left, the nearest. The draw does not depend on the order of the list.
 */
export function withRandomHeads(
	{ layers, heads }: Pick<Architecture, 'layers' | 'heads'>,
	interventions: Intervention[],
	...seeds: number[]
): Intervention[] | undefined {
	const random = seededRandom(...seeds);
	const chosen = new Map<string, Part>(
		interventions.filter(({ head }) => head !== undefined).map((part) => [partLabel(part), part])
	);
	const free = new Set(
		cross(range(layers), range(heads), (layer, head) => ({
			site: 'z' as const,
			layer,
			head,
			lot: random()
		})).filter((part) => !chosen.has(partLabel(part)))
	);
	const standIns = new Map<string, { layer: number; head: number }>();
	for (const [label, part] of sort(chosen, ([label]) => label)) {
		const standIn = least(free, ({ layer, lot }) => Math.abs(layer - part.layer) + lot);
		if (!standIn) return undefined;
		free.delete(standIn);
		standIns.set(label, { layer: standIn.layer, head: standIn.head });
	}
	return interventions.map((item) => ({ ...item, ...standIns.get(partLabel(item)) }));
}
