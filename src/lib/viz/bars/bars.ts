import { max, sum } from 'd3';
import type { Frame } from '../frame';
import { TICK_ROW } from '../parts/axis';
import { widthOf } from '../parts/text';
import type { Table } from '../table';

export interface Bar {
	label?: string;
	colour: string;
	/** Of the track, from 0 to 1. Without it the track is empty. */
	share?: number;
	/** A share to compare with, drawn as an outline. */
	ghost?: number;
	/** The value in words, and what follows it in smaller type. */
	reading: string;
	note?: string;
}

/** Bars on tracks of one length, in groups. */
export interface BarsChart {
	kind: 'bars';
	groups: { title?: string; bars: Bar[] }[];
	/** The width kept for readings. It is fixed, so that no change moves the scale. Longer ones are set smaller. */
	room: number;
	axis?: { ticks: { share: number; text: string }[]; unit: string };
}

export interface BarsLayout {
	left: number;
	track: number;
	/** From one bar to the next. */
	pitch: number;
	/** Of each group's first bar. */
	tops: number[];
	bottom: number;
	height: number;
}

export const TITLE_ROW = 19;
const USUAL_PITCH = 19;
/** Of the width, at most. */
export const LABEL_SHARE = 0.4;

export const labelRoom = (label: string): number => 1.06 * widthOf(label) + 10;

export function layOutBars({ groups, room, axis }: BarsChart, { width, height }: Frame): BarsLayout {
	const bars = groups.flatMap((group) => group.bars);
	const widest = max(bars, ({ label }) => (label ? labelRoom(label) : 0)) ?? 0;
	const left = Math.min(widest, LABEL_SHARE * width);
	const titles = groups.map(({ title }) => (title ? TITLE_ROW : 0));
	const below = axis ? TICK_ROW : 0;
	const pitch = height === undefined ? USUAL_PITCH : (height - below - sum(titles)) / bars.length;
	let bottom = 0;
	const tops = groups.map(({ bars }, i) => {
		const top = bottom + titles[i];
		bottom = top + bars.length * pitch;
		return top;
	});
	return { left, track: Math.max(0, width - left - room), pitch, tops, bottom, height: bottom + below };
}

export const wordsOfBar = ({ label, reading, note }: Bar): string =>
	[label, reading, note].filter(Boolean).join(' ');

export function barsTable({ groups, axis }: BarsChart): Table {
	return {
		columns: ['Bar', axis?.unit ?? 'Value', 'Detail'],
		rows: groups.flatMap(({ title, bars }) =>
			bars.map(({ label, reading, note = '' }) => [[title, label].filter(Boolean).join(': '), reading, note])
		)
	};
}
