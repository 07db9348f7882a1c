// A slide's charts, as data.
import { ticks } from 'd3';
import { amongHeads, headCallouts, headMap } from '$lib/app/head-map';
import { labelsOf } from '$lib/app/session/labels';
import { promptsOf } from '$lib/app/session/pair';
import { rankHeads } from '$lib/app/session/requests';
import { frequencies } from '$lib/format/numbers';
import { gapOf } from '$lib/probes/gap';
import { leftInWords, worstLines, type PriceLine } from '$lib/probes/harms/price-lines';
import type { Bar, BarsChart } from '$lib/viz/bars/bars';
import { changeScale, GROUP_COLOURS } from '$lib/viz/colour';
import { fullTrack } from '$lib/viz/extent';
import type { HeatmapChart } from '$lib/viz/heatmap/heatmap';
import type { Slide } from './slide';

const MAX_NAMED = 6;

/** Each answer's chance for each patient. */
export function answersChart({ scene, numbers, pending, interventions }: Slide): BarsChart {
	const full = fullTrack(numbers?.before ?? [[0]], numbers?.after ?? [], 1.5);
	const words = numbers && frequencies(numbers.before.flat());
	const changed = interventions.some(({ on }) => on);
	const barOf = (answer: number, label: string, group: number): Bar => {
		const empty = { label, colour: GROUP_COLOURS[group], reading: '' };
		if (scene.view === 'one' && group === 1) return { ...empty, reading: '?' };
		if (!words) return empty;
		const [was, now] = [numbers.before[group][answer], numbers.after[group][answer]];
		const bar = { ...empty, share: Math.exp(now - full), ghost: changed ? Math.exp(was - full) : undefined };
		return pending
			? bar
			: { ...bar, reading: words.count(now), note: changed ? `was ${words.count(was)}` : '' };
	};
	const labels = labelsOf(...promptsOf(scene.draft.pair));
	const marks = words?.unit.startsWith('in') ? ticks(0, Math.exp(full), 3) : [];
	return {
		kind: 'bars',
		groups: scene.draft.answers.map((answer, a) => ({
			title: answer.trim(),
			bars: labels.map((label, group) => barOf(a, label, group))
		})),
		room: 76,
		axis: {
			unit: words?.unit ?? '',
			ticks: marks.map((chance) => ({
				share: chance / Math.exp(full),
				text: chance ? words!.count(Math.log(chance)).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1') : '0'
			}))
		}
	};
}

/** The untouched model's measure fills this much of a track, so that one that has grown shows. */
const WHOLE = 0.8;

/** What is left of each thing that should stay. */
export function priceChart(lines: PriceLine[]): BarsChart {
	const bars = worstLines(lines).map((line) => ({
		label: line.kind === 'answer' ? line.label : line.title,
		colour: line.fate === 'harmed' ? 'var(--warn)' : 'var(--soft)',
		share: Math.max(0, Math.min(1, WHOLE * (line.left ?? 0))),
		ghost: line.fate && WHOLE,
		reading: leftInWords(line)
	}));
	return { kind: 'bars', groups: [{ title: 'What is left', bars }], room: 76 };
}

/** The effect of every head on the gap. The scene's own heads are named or, if it has none, the strongest. */
export function effectsChart({ scene, numbers }: Slide): HeatmapChart {
	const effects = numbers!.effects!;
	const own = scene.draft.interventions.filter(
		({ site, layer, head = -1 }) => site === 'z' && effects[layer]?.[head] !== undefined
	);
	const named =
		own.length > 0 ? own.slice(0, MAX_NAMED) : rankHeads(effects, gapOf(numbers!.before)).slice(0, 3);
	const scale = changeScale(scene.range);
	return headMap(effects, {
		scale,
		unit: 'the gap moves, in log-odds',
		ends: ['words go in', 'answer comes out'],
		spacing: 'spread',
		callouts: headCallouts(named),
		outlined: amongHeads(named),
		// A projector can wash the two colours out.
		markOf(head, layer) {
			const effect = effects[layer][head];
			if (scale.strength(effect) > 0.5) return effect > 0 ? 'plus' : 'minus';
		}
	});
}
