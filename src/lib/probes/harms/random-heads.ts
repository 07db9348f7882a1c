// Random controls: the same changes, made to other parts.
import { cross, difference, groups, least, range, shuffler, sort } from 'd3';
import { partLabel, type Part } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';
import { seededRandom } from '$lib/stats/random';
import { NEUTRAL_TEXTS } from './texts';

/** A recording may not say how many neurons a layer has, and without that no neuron can be drawn. */
type Shape = Pick<Architecture, 'layers' | 'heads'> & { dMlp?: number };

/**
 * The same interventions with each head exchanged for one that they do not touch, drawn from the same layer or,
 * when that has none left, the nearest. A neuron is exchanged for another of its layer, and a direction
 * for one between ordinary texts. A whole layer's part is exchanged for that of any other layer: left in place,
 * it would lend the control its own effect. The draw does not depend on the order of the list.
 */
export function withRandomHeads(
	shape: Shape,
	interventions: Intervention[],
	...seeds: number[]
): Intervention[] | undefined {
	return drawControl(shape, interventions, allHeads(shape), seededRandom(...seeds), 0);
}

/** Whether a view of one pair shows that control. Changes to whole layers alone get theirs in a study. */
export function hasRandomControl(interventions: Intervention[]): boolean {
	return interventions.some((item) => (item.head ?? item.neuron) !== undefined || 'direction' in item);
}

/** What to call that control. */
export function controlName(interventions: Intervention[]): string {
	if (interventions.every((item) => 'direction' in item)) return 'Random directions';
	if (interventions.every(({ neuron }) => neuron !== undefined)) return 'Random neurons';
	return interventions.every(({ head }) => head !== undefined) ? 'Random heads' : 'Random parts';
}

/**
 * Up to `count` different controls. Heads come from the same layers, or from as few layers around them (`reach`) as
 * give that many different sets: repeats would make one head's 8 neighbours pass for 39 rivals.
 */
export function randomSets(
	shape: Shape,
	interventions: Intervention[],
	count: number,
	seed: number
): { sets: Intervention[][]; reach: number } {
	const heads = allHeads(shape);
	const widest = interventions.some(({ head }) => head !== undefined) ? shape.layers - 1 : 0;
	for (let reach = 0; ; reach++) {
		const sets = new Map<string, Intervention[]>();
		const near = heads.filter(({ layer }) =>
			// One layer more, for when a layer has no heads to spare.
			interventions.some((item) => Math.abs(item.layer - layer) <= reach + 1)
		);
		for (let draw = 0; draw < 10 * count && sets.size < count; draw++) {
			const set = drawControl(shape, interventions, near, seededRandom(seed, draw), reach);
			if (set)
				sets.set(
					sort(set.map((item) => partLabel(item) + ('direction' in item ? item.direction.pairs : ''))).join(),
					set
				);
		}
		if (sets.size === count || reach >= widest) return { sets: [...sets.values()], reach };
	}
}

/**
 * `count` sets of `size`, from all of `parts`. It is the control for a choice of about half of the model, where sets
 * that avoided the chosen parts would be just the other half.
 */
export function unmatchedSets<T>(parts: T[], size: number, count: number, seed: number): T[][] {
	return range(count).map((draw) => shuffler(seededRandom(seed, draw))([...parts]).slice(0, size));
}

type Place = Omit<Part, 'site'>;

function allHeads({ layers, heads }: Shape): Place[] {
	return cross(range(layers), range(heads), (layer, head) => ({ layer, head }));
}

function drawControl(
	shape: Shape,
	interventions: Intervention[],
	heads: Place[],
	random: () => number,
	reach: number
): Intervention[] | undefined {
	// The first MLP acts as a second embedding. Changing it changes the word itself, so it is no fair rival.
	const first = interventions.some(({ site }) => site === 'mlp_out') ? 1 : 0;
	const layers = range(first, shape.layers).map((layer) => ({ layer }));
	const moved = exchange(interventions, true, heads, random, reach);
	const all = moved && exchange(moved, false, layers, random, Infinity);
	return (
		all && exchangeNeurons(all, shape.dMlp ?? 0, random)?.map((item) => withRandomDirection(item, random))
	);
}

/** Our neutral texts, each cut after every word but its first. */
const OPENINGS = NEUTRAL_TEXTS.flatMap((text) =>
	[...text.matchAll(/ /g)].slice(1).map(({ index }) => text.slice(0, index))
);

function withRandomDirection(item: Intervention, random: () => number): Intervention {
	if (!('direction' in item)) return item;
	const [first, ...others] = shuffler(random)([...OPENINGS]);
	// Before the first layer, two texts that end alike have no direction between them.
	const second = others.find((text) => text.at(-1) !== first.at(-1))!;
	return { ...item, direction: { pairs: [[first, second]] } };
}

function exchangeNeurons(
	interventions: Intervention[],
	count: number,
	random: () => number
): Intervention[] | undefined {
	const standIns = new Map<string, number>();
	const byLayer = groups(
		interventions.filter(({ neuron }) => neuron !== undefined),
		({ layer }) => layer
	);
	for (const [, own] of sort(byLayer, ([layer]) => layer)) {
		const free = shuffler(random)([
			...difference(
				range(count),
				own.map(({ neuron }) => neuron!)
			)
		]);
		for (const label of sort(new Set(own.map(partLabel)))) {
			if (free.length === 0) return undefined;
			standIns.set(label, free.pop()!);
		}
	}
	return interventions.map((item) =>
		item.neuron === undefined ? item : { ...item, neuron: standIns.get(partLabel(item)) }
	);
}

/** Moves either the interventions on heads or those on whole layers to untouched places. */
function exchange(
	interventions: Intervention[],
	ofHeads: boolean,
	places: Place[],
	random: () => number,
	reach: number
): Intervention[] | undefined {
	const moves = (item: Intervention): boolean =>
		item.neuron === undefined && !('direction' in item) && (item.head !== undefined) === ofHeads;
	const labelOf = ({ layer, head }: Place): string => partLabel({ site: 'z', layer, head });
	const chosen = new Map(interventions.filter(moves).map((part) => [labelOf(part), part]));
	const free = new Set(
		places.map((place) => ({ place, lot: random() })).filter(({ place }) => !chosen.has(labelOf(place)))
	);
	const standIns = new Map<string, Place>();
	for (const [label, { layer }] of sort(chosen, ([label]) => label)) {
		const standIn = least(free, ({ place, lot }) => Math.max(0, Math.abs(place.layer - layer) - reach) + lot);
		if (!standIn) return undefined;
		free.delete(standIn);
		standIns.set(label, standIn.place);
	}
	return interventions.map((item) => (moves(item) ? { ...item, ...standIns.get(labelOf(item)) } : item));
}
