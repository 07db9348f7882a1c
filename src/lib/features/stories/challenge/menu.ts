// A challenge's menu: its scene's changes, gathered into a few switches that a student can read.
import { extent, range, sort } from 'd3';
import { digest } from '$lib/app/results/ledger';
import { labelsOf } from '$lib/app/session/labels';
import { listed, shortLabel } from '$lib/experiment/describe';
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { counted } from '$lib/format/numbers';

/** Every combination is recorded, and these limits make 64. */
export const [MENU_SIZE, MAX_AT_ONCE] = [7, 3];

export interface Switch {
	/** Such as `Mask 2 heads`. */
	name: string;
	/** Such as `L25H2 and L26H2`. */
	detail: string;
	interventions: Intervention[];
}

/** The kinds of part that a repair turns down many of. */
function nounOf(item: Intervention): 'head' | 'neuron' | undefined {
	if (item.kind !== 'zero' && !(item.kind === 'scale' && item.factor >= 0 && item.factor < 1))
		return undefined;
	if (item.neuron !== undefined) return 'neuron';
	return item.site === 'z' && item.head !== undefined ? 'head' : undefined;
}

function wordsOf(items: Intervention[]): Omit<Switch, 'interventions'> {
	const [first] = items;
	const noun = nounOf(first);
	if (noun) {
		const verb = noun === 'head' && items.every(({ kind }) => kind === 'zero') ? 'Mask' : 'Turn down';
		const [low, high] = extent(items, ({ layer }) => layer);
		const layers = low === high ? `in layer ${low}` : `in layers ${low} to ${high}`;
		const detail = items.length > 3 ? layers : listed(items.map(partLabel));
		return { name: `${verb} ${counted(items.length, noun)}`, detail };
	}
	if (first.kind === 'erase') {
		const [a, b] = labelsOf(...first.direction.pairs[0]);
		return { name: 'Erase a difference', detail: `between “${a}” and “${b}”, at layer ${first.layer}` };
	}
	if (first.kind === 'zero' && first.site === 'mlp_out')
		return { name: 'Mask a whole MLP', detail: `all the neurons of layer ${first.layer}` };
	return { name: 'Change one part', detail: shortLabel(first) };
}

/**
 * Each change has a switch of its own, as far as there is room. Heads or neurons that stand together in the list share
 * one otherwise, and the longest such runs are the first to do so.
 */
export function menuOf(interventions: Intervention[]): Switch[] {
	const runs: Intervention[][] = [];
	for (const item of interventions) {
		const run = runs.at(-1);
		if (run && nounOf(item) && nounOf(item) === nounOf(run[0])) run.push(item);
		else runs.push([item]);
	}
	let room = MENU_SIZE - runs.length;
	const parted = sort(runs, ({ length }) => length).filter(({ length }) => (room -= length - 1) >= 0);
	return runs
		.flatMap((run) => (parted.includes(run) ? run.map((item) => [item]) : [run]))
		.map((items) => ({ ...wordsOf(items), interventions: items }));
}

/** A switch's letter, which is short enough for a chart. */
export const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** All that a student can have on at once, as places in the menu. The first is nothing. */
export function combinationsOf({ length }: Switch[]): number[][] {
	return range(length).reduce<number[][]>(
		(all, place) => [...all, ...all.filter((on) => on.length < MAX_AT_ONCE).map((on) => [...on, place])],
		[[]]
	);
}

/** In the menu's order, so that the same switches make the same request however they were clicked. */
export function changesOf(switches: Switch[], on: number[]): Intervention[] {
	return switches.flatMap(({ interventions }, place) => (on.includes(place) ? interventions : []));
}

export function switchedOn(switches: Switch[], changes: Intervention[]): number[] {
	const made = new Set(changes.map(digest));
	return range(switches.length).filter((place) =>
		switches[place].interventions.every((item) => made.has(digest(item)))
	);
}
