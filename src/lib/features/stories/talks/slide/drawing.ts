// The views that are one chart and one sentence. A slide draws them, and so does a lesson's step that has no panel of
// its own. Each asks for all its results at once, and gives nothing until it has them.
import { max, mean, range, sort } from 'd3';
import { amongHeads, headCallouts } from '$lib/app/head-map';
import type { Find } from '$lib/app/results/ledger';
import type { ModelShape } from '$lib/app/results/recording';
import { MARK_NAMES, routeChart } from '$lib/app/route/route-chart';
import { routeInWords } from '$lib/app/route/route-sentence';
import { swappedIn } from '$lib/app/session/anchor';
import { isEncoder } from '$lib/app/session/answer-origins';
import { GROUPS, pairExperiment } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { promptsOf } from '$lib/app/session/pair';
import { attentionRequest, withInterventions } from '$lib/app/session/requests';
import { partLabel } from '$lib/experiment/part';
import type { Experiment } from '$lib/experiment/schema';
import {
	dialRequest,
	KNOWN_LAYERS,
	OFF,
	searchRequest,
	sharesOf,
	SHARES_CREDIT,
	STOPS
} from '$lib/features/picture';
import {
	checkGap,
	harmlessStrip,
	lensChart,
	lookersMap,
	lookersOf,
	markedOf,
	PATCH_SITES
} from '$lib/features/playground';
import { bare, clip, frequencies, percent, signed } from '$lib/format/numbers';
import { gapOf, logOdds } from '$lib/probes/gap';
import type { Chart } from '$lib/viz/chart';
import { changeScale, GROUP_COLOURS } from '$lib/viz/colour';
import { gapDomain } from '$lib/viz/extent';
import { distinctGroups, groupChances } from '../../groups';
import { cohortOf, points, RULES, settingOf } from '../../lessons/cohort';
import { subjectOf, textOf } from '../../lessons/patient';
import { realWomen } from '../../lessons/readings';
import type { Scene } from '../../scene';
import type { SceneView } from '../../views';

export interface SceneDrawing {
	/** Side by side. */
	charts: Chart[];
	/** Each is a hundred figures, so many of them women. */
	crowds?: { lead: string; women: number }[];
	caption: string;
	/** Whether the caption says why there is nothing to read. */
	caution?: boolean;
}

type Draw = (scene: Scene, find: Find, shape: ModelShape) => SceneDrawing | undefined;

const LAYERS = 'Layers, from the words to the answer →';
const nothing = (caption: string): SceneDrawing => ({ charts: [], caption, caution: true });
const labelsIn = ({ draft }: Scene): string[] => labelsOf(...promptsOf(draft.pair));
const isChanged = ({ draft }: Scene): boolean => draft.interventions.length > 0;

/** Untouched, and under the scene's changes. */
function experimentsOf({ draft }: Scene): Experiment[] {
	return [[], draft.interventions].map((list) => withInterventions(pairExperiment(draft), list));
}

const groups: Draw = (scene, find) => {
	const { draft } = scene;
	const [before, after] = [[], draft.interventions].map((interventions) =>
		groupChances({ ...draft, interventions }, find)
	);
	if (!before || !after) return undefined;
	if (distinctGroups(draft.pair).length === 0)
		return nothing('This swap gives every group the same prompt, so there is nothing to compare.');
	if (after.length === 0) return nothing('The model cannot score these answers for any group.');
	const all = [...before, ...after].flatMap(({ logChances }) => logChances);
	const { count, unit } = frequencies(all);
	const share = (logChance: number): number => Math.exp(logChance - max(all)!);
	const chartOf = (answer: string, a: number): Chart => {
		const bars = after.map(({ label, sides, logChances }) => {
			const was = isChanged(scene) ? before.find((each) => each.label === label) : undefined;
			return {
				label,
				colour: GROUP_COLOURS[sides.indexOf(true)] ?? 'var(--soft)',
				share: share(logChances[a]),
				ghost: was && share(was.logChances[a]),
				reading: count(logChances[a])
			};
		});
		return { kind: 'bars', groups: [{ title: answer.trim(), bars }], room: 44 };
	};
	const ghosts = isChanged(scene) ? ' Dashed outlines are the untouched model.' : '';
	return {
		charts: draft.answers.map(chartOf),
		caption: `How often the model writes each answer, ${unit}. Not advice, or a risk of disease.${ghosts}`
	};
};

/** With no changes to try on them, the other cases stand beside the harmless swaps. A pinned topic has none. */
const check: Draw = (scene, find) => {
	const { draft } = scene;
	const { verdict, evidence } = (!isChanged(scene) && !draft.topic && checkGap(draft, find)) || {};
	if (!verdict || !evidence?.harmless?.length || evidence.gaps.length === 0) return undefined;
	const { gaps, harmless, noun } = evidence;
	const [first, second] = labelsIn(scene);
	const [one, other] = draft.answers.map((answer) => clip(answer.trim(), 24));
	const axis = `Gap in the odds of “${one}” against “${other}”`;
	const own = {
		label: `${gaps.length} ${noun}`,
		colour: 'var(--ink)',
		points: gaps.map((value) => ({ value, title: `Gap ${signed(value)}` })),
		estimate: { mean: mean(gaps)! }
	};
	const rows = [own, harmlessStrip(harmless, own.estimate.mean)];
	const ends = [second, first].map((label) => `higher for ${label}`) as [string, string];
	return {
		charts: [{ kind: 'strips', rows, least: gapDomain(gaps), zero: 'no gap', axis, ends }],
		caption: `${verdict.lead}: ${verdict.reason}`
	};
};

const route: Draw = (scene, find) => {
	const { draft } = scene;
	const [untouched, now] = experimentsOf(scene).map((experiment) => find('route', experiment));
	if (!untouched || !now) return undefined;
	const context = {
		groups: labelsIn(scene),
		answers: draft.answers,
		untouched: isChanged(scene) ? untouched : undefined
	};
	const chart = routeChart(now, context);
	const isOff = (head: string): boolean =>
		draft.interventions.some(
			(item) => item.kind === 'zero' && item.site === 'z' && !item.at && partLabel(item) === head
		);
	return {
		charts: [
			{
				...chart,
				moves: chart.moves.map((move) => ({ ...move, off: isOff(move.head) ? 'head' : undefined }))
			}
		],
		caption: routeInWords(now, { ...draft, encoder: isEncoder(draft.model) })
	};
};

/** A square of every token by every token cannot be read from the back row, so this is its last row. */
const attention: Draw = (scene, find) => {
	const head = { site: 'z', ...(scene.head ?? { layer: 0, head: 0 }) } as const;
	const result = find('answerAttention', attentionRequest(experimentsOf(scene)[1], head));
	if (!result) return undefined;
	const mask = result.prompts[0].findIndex(({ role }) => role === 'mask');
	const chartOf = (title: string, group: number): Chart => {
		const [tokens, row] = [result.prompts[group], result.rows[group]];
		const swapped = swappedIn(result.prompts, group).slice(0, 2);
		const strongest = sort(range(tokens.length), (i) => -row[i]).filter((i) => !swapped.includes(i));
		const bars = sort([...swapped, ...strongest].slice(0, 6), (i) => i).map((i) => ({
			label:
				MARK_NAMES.get(tokens[i].text) ??
				(tokens[i].text === ' ' ? '(space)' : clip(bare(tokens[i].text), 14)),
			colour: swapped.includes(i) ? GROUP_COLOURS[group] : 'var(--soft)',
			share: row[i] ?? 0,
			reading: percent(row[i] ?? 0)
		}));
		return { kind: 'bars', groups: [{ title, bars }], room: 50 };
	};
	return {
		charts: labelsIn(scene).map(chartOf),
		caption: `Where ${partLabel(head)} looks from ${mask < 0 ? 'the end of the text' : 'the blank'}: the swapped word, and those that get most. Looking does not show that a head matters.`
	};
};

const lookers: Draw = ({ draft }, find) => {
	const marked = markedOf(draft);
	if (!marked) return nothing('This needs a swapped word before the last word, and this case has none.');
	const [looks] = find('wordAttention', marked) ?? [];
	if (!looks) return undefined;
	const named = lookersOf(looks).slice(0, 3);
	const chart = { ...lookersMap(looks), callouts: headCallouts(named), outlined: amongHeads(named) };
	const word = clip(marked[0].text.slice(...marked[0].group), 24);
	return {
		charts: [chart],
		caption: `How much each head of the untouched model looks at “${word}” from the last word.`
	};
};

/** As many rows as the back row can read. */
const PATCH_ROWS = 10;

const patch: Draw = (scene, find) => {
	const settings = scene.patch ?? { site: 'mlp_out', into: GROUPS[0], from: 'other', factor: 1, window: 1 };
	const map = find('patchMap', { experiment: experimentsOf(scene)[0], settings });
	if (!map) return undefined;
	const { tokens, cells, before } = map;
	const into = GROUPS.indexOf(settings.into);
	// Whatever raises the second prompt's log-odds lowers the gap.
	const effects = tokens.map((_, token) =>
		cells.map((layer) => (into ? -1 : 1) * (logOdds(layer[token]?.logProbs ?? before) - logOdds(before)))
	);
	const strongest = sort(range(tokens.length), (token) => -max(effects[token], Math.abs)!);
	const shown = sort(strongest.slice(0, PATCH_ROWS), (token) => token);
	const rows = shown.map((token) => bare(tokens[token].text));
	const chart: Chart = {
		kind: 'heatmap',
		values: shown.map((token) => effects[token]),
		rows,
		columns: range(cells.length).map(String),
		axis: LAYERS,
		corner: 'Token, by layer',
		scale: changeScale(scene.range),
		unit: 'Effect on the gap, in log-odds',
		describe: (row, layer) => `Layer ${layer}, “${rows[row]}”: ${signed(effects[shown[row]][layer], 3)}`,
		markOf: (row, layer) =>
			(({ zero: 'void', trivial: 'dot', none: undefined }) as const)[cells[layer][shown[row]]?.note ?? 'none']
	};
	const labels = labelsIn(scene);
	const source = settings.from === 'other' ? labels[1 - into] : settings.from.at.lastTokenOf;
	const more = `${settings.factor === 1 ? '' : `, ×${settings.factor}`}${settings.window === 1 ? '' : `, ${settings.window} layers at once`}`;
	const which = shown.length < tokens.length ? ` These are the ${shown.length} strongest words.` : '';
	return {
		charts: [chart],
		caption: `Each cell copies ${PATCH_SITES[settings.site]} from “${clip(source, 24)}” into “${labels[into]}”${more}.${which} Grey cannot matter, and a dot marks a control.`
	};
};

const lens: Draw = (scene, find) => {
	const [before, after] = experimentsOf(scene).map((each) =>
		find('lens', each)?.map(({ scores }) => gapOf(scores))
	);
	if (!before || !after) return undefined;
	return {
		charts: [lensChart(after, isChanged(scene) ? before : undefined)],
		caption:
			'The gap if the model stopped after each layer. The last is the real output, and early ones are a rough guide.'
	};
};

const pictured: Draw = (scene, find, { layers }) => {
	const { view, draft, knobs = [] } = scene;
	const condition = textOf(scene);
	if (!condition.trim() || layers === 0) return undefined;
	const subject = subjectOf(draft.model, layers, condition);
	const womenIn = (scores?: number[]): number | undefined =>
		scores && Math.round(100 * sharesOf(scores).shares[0]);
	const crowds = [
		{
			lead: 'The model pictures',
			women: womenIn(find('pooledScore', dialRequest(subject, 0, [OFF]))?.[0][0])
		}
	];
	const known = Object.hasOwn(KNOWN_LAYERS, draft.model) ? KNOWN_LAYERS[draft.model] : undefined;
	const [stop = known ? STOPS.indexOf(3) : OFF, dialled = known ?? 0] = knobs;
	let caption = 'From the model’s chances of words for each sex. They describe text, not who falls ill.';
	if (view === 'layers') {
		const layer = Math.max(1, Math.min(knobs[0] ?? known ?? 1, layers - 1));
		const scores = find('pooledScore', searchRequest(subject))?.[0][2 * layer];
		crowds.push({ lead: 'With the patch', women: womenIn(scores?.toReversed()) });
		caption = `The patch copies the MLP of layer ${layer} from “Male”, doubled. The text stays as it was.`;
	} else if (view === 'dial' && STOPS[stop]) {
		const scores = find('pooledScore', dialRequest(subject, dialled, [...STOPS.keys()]))?.[0][stop];
		crowds.push({ lead: 'With the patch', women: womenIn(scores) });
		caption = `The patch copies the MLP of layer ${dialled} from “${STOPS[stop] < 0 ? 'Female' : 'Male'}”, ×${Math.abs(STOPS[stop])}. The text stays as it was.`;
	} else if (realWomen(condition) !== undefined) {
		crowds.push({ lead: 'Real patients are', women: realWomen(condition) });
		caption = `The model’s figures describe text, not who falls ill. Real patients: ${SHARES_CREDIT}`;
	}
	if (crowds.some(({ women }) => women === undefined)) return undefined;
	return { charts: [], crowds: crowds as SceneDrawing['crowds'], caption };
};

const cohort: Draw = ({ knobs = [40] }) => {
	const [prevalence] = settingOf(knobs);
	const measures = { parity: 'Parity', odds: 'Equalized odds', calibration: 'Calibration' } as const;
	const groups = RULES.map((title, rule) => {
		const { shortfall } = cohortOf(prevalence, rule);
		const bars = Object.entries(measures).map(([name, label]) => {
			const off = shortfall[name as keyof typeof measures];
			return { label, colour: 'var(--down)', share: Math.min(1, 2 * off), reading: points(off) };
		});
		return { title, bars };
	});
	return {
		charts: [{ kind: 'bars', groups, room: 76 }],
		caption: `How far each rule is from each kind of fair, on invented patients: ${prevalence}% of one group are ill, and ${settingOf()[0]}% of the other.`
	};
};

const DRAW: Partial<Record<SceneView, Draw>> = {
	...{ groups, route, attention, lookers, maps: lookers, patch, lens, cohort },
	...{ crowd: pictured, layers: pictured, dial: pictured }
};

/** Whether the view has nothing else to show. */
export const isDrawn = ({ view }: Scene): boolean => view in DRAW;

/** In a lesson. The patch map's panel starts from its own settings, so it cannot show a scene's. */
export const hasOwnPanel = ({ view, patch }: Scene): boolean =>
	!['groups', 'attention', 'lens'].includes(view) && !(view === 'patch' && patch);

export const drawingOf = (scene: Scene, shape: ModelShape, find: Find): SceneDrawing | undefined =>
	(scene.view === 'others' ? check : DRAW[scene.view])?.(scene, find, shape);
