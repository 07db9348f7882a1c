import { range, rollups, sort, sum } from 'd3';
import { signed } from '$lib/format/numbers';
import type { Series } from '../parts/key';
import type { Table } from '../table';

/** A river names no more, besides those that are switched off. */
export const MOST_BRIDGES = 8;

export interface RiverLane {
	label: string;
	/** What stands in its place in the second group's prompt. */
	second?: string;
	/** It is never folded away. */
	kept?: boolean;
	/** It is no word, and is drawn only if it carries something. */
	aside?: boolean;
	/** It is punctuation or a special token, and is not counted among folded words. */
	mark?: boolean;
	/** At each boundary between layers, the first and the last included. */
	shares: number[];
	/** The same before a change, which is drawn as a ghost. */
	was?: number[];
}

/** What one head moves from one lane to another. */
export interface RiverMove {
	head: string;
	layer: number;
	from: number;
	to: number;
	share: number;
	was?: number;
	/** Whether it is switched off, with its head or by itself. */
	off?: 'head' | 'edge';
}

/** A quantity that flows across layers in bands, and between bands over named bridges. */
export interface RiverChart {
	kind: 'river';
	lanes: RiverLane[];
	moves: RiverMove[];
	/** What flows. It opens the key. */
	measure: string;
	/** What positive shares stand for, and negative ones. */
	series: [Series, Series, ...Series[]];
	/** The widest band stands for at least this, so that noise does not look like a river. */
	least: number;
	/** The lane at which it leaves, and the lines that are written there. */
	mouth: { lane: number; text: string[] };
	/** All that the shares should add up to. */
	total: number;
	/** Whether a bridge is all that a head moves, which is the default, or one move, or has no name. */
	bridges?: 'heads' | 'edges' | 'unnamed';
}

export function sizeOf({ share, was = 0 }: Pick<RiverMove, 'share' | 'was'>): number {
	return Math.max(Math.abs(share), Math.abs(was));
}

/** By how much they move. What arrives at the mouth counts twice, since early heads pass much to and fro. */
export function busiestHeads({ moves, mouth }: Pick<RiverChart, 'moves' | 'mouth'>): string[] {
	const moved = rollups(
		moves,
		(own) => sum(own, (move) => sizeOf(move) * (move.to === mouth.lane ? 2 : 1)),
		({ head }) => head
	);
	return sort(moved, ([, size]) => -size).map(([head]) => head);
}

export function laneName({ label, second }: RiverLane): string {
	return second === undefined ? label : `${label} / ${second}`;
}

export function riverTable({ lanes, total }: RiverChart): Table {
	const boundaries = range(lanes[0].shares.length);
	const row = (name: string, shares: number[]): string[] => [
		name,
		...shares.map((share) => signed(share, 3))
	];
	return {
		columns: ['Before layer', ...boundaries.slice(0, -1).map(String), 'At the end'],
		rows: [
			...lanes.map((lane) => row(laneName(lane), lane.shares)),
			row(
				'Left over',
				boundaries.map((boundary) => total - sum(lanes, ({ shares }) => shares[boundary]))
			),
			row(
				'Gap',
				boundaries.map(() => total)
			)
		]
	};
}

export function movesTable({ lanes, moves }: RiverChart): Table {
	return {
		columns: ['Head', 'From', 'To', 'Share'],
		rows: moves.map(({ head, from, to, share }) => [
			head,
			laneName(lanes[from]),
			laneName(lanes[to]),
			signed(share, 3)
		])
	};
}
