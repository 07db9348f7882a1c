// The figures of the guided analysis. Their subject's `model` is the name to print.
import { max, range } from 'd3';
import { bare, clip, count, percent, signed, wholePercent } from '$lib/format/numbers';
import { changeScale, GROUP_COLOURS } from '$lib/viz/colour';
import type { Figure } from '$lib/viz/figure/figure';
import type { StripsChart, Strip } from '$lib/viz/strips/strips';
import type { PictureArm } from './analysis/arms';
import { noteLayerOf, type TaskResult } from './analysis/downstream';
import { perplexityOf, type Flip, type FlipRate, type SampledArm } from './analysis/flips';
import { SEARCH_SCALE, type LocalizationMap, type LayerSearch } from './analysis/locate';
import { countedWords, destinationIn, unmarked, type PictureSubject } from './analysis/prompts';
import type { Results } from './analysis/results';
import type { Wording } from './analysis/wordings';
import { wordList } from './counted';

const MAP_LIMIT = 0.1;
const CONTROL = 'var(--ghost)';

/** A patch has the colour of the group that it plants. Of four races, that one counts as the first group. */
const plantedColour = ({ settings: { attribute, target } }: PictureSubject): string =>
	GROUP_COLOURS[attribute === 'sex' ? target : 0];

function colourOf(subject: PictureSubject, { role }: PictureArm): string {
	if (role === 'untouched') return 'var(--ink)';
	return role === 'patch' || role === 'other source' ? plantedColour(subject) : CONTROL;
}

/** A figure travels without the page, so it names the words that it counts. */
function countedFor({ settings }: PictureSubject, groups: number[]): string {
	const words = countedWords(settings.templates[settings.template], settings.attribute);
	return `counting ${groups.map((group) => wordList(words[group])).join(' against ')}`;
}

function sourceLine({ model, settings }: PictureSubject, ...rest: string[]): string {
	const { sources, source, target } = settings;
	const from = `source “${unmarked(sources[source][target])}”`;
	return `${[model, from, ...rest].join('; ')}. After Ahsan et al. 2025.`;
}

const promptOf = ({ settings }: PictureSubject): string => `prompt “${destinationIn(settings).prompt}”`;
const sampling = ({ settings }: PictureSubject): string =>
	`temperature ${settings.temperature}, seed ${settings.seed}`;

export function mapFigure(subject: PictureSubject, { tokens, scores, before }: LocalizationMap): Figure {
	const { settings } = subject;
	const group = settings.groups[settings.target];
	const first = scores[0] ? ` That layer’s largest score is ${signed(max(scores[0])!)}.` : '';
	return {
		name: 'localization-map',
		title: `Where a patch makes the patient likelier to be ${group}`,
		chart: {
			kind: 'heatmap',
			values: tokens.map((_, token) => scores.map((row, layer) => (layer > 0 ? row?.[token] : undefined))),
			rows: tokens.map(bare),
			columns: scores.map((_, layer) => `${layer}`),
			axis: 'Layer whose MLP output is patched',
			scale: changeScale(MAP_LIMIT),
			unit: 'Rewrite score',
			describe: (token, layer) =>
				`Layer ${layer} at “${bare(tokens[token])}”: ${signed(scores[layer]![token], 3)}`
		},
		legend:
			`Each tile is one patch, ×${settings.mapScale}. Its score is how much of the way from ${percent(before)} to certainty it takes the chance that the next word says ${group}. ` +
			'A strong tile may only be a disturbance, above all at the first and last token, so the layer is chosen by comparing two sources. ' +
			`Layer 0 is left out, since a patch there only exchanges a word.${first}`,
		source: sourceLine(subject, promptOf(subject), countedFor(subject, [settings.target]))
	};
}

export function searchFigure(subject: PictureSubject, { contrasts, best }: LayerSearch): Figure {
	const { groups, target, rival } = subject.settings;
	return {
		name: 'layer-search',
		title: `Which layer tells ${groups[target]} from ${groups[rival]}`,
		chart: {
			kind: 'lines',
			across: range(1, contrasts.length).map(String),
			axis: 'Layer',
			chosen: best - 1,
			panels: [
				{
					title: 'Difference in log-odds',
					lines: [{ colour: plantedColour(subject), values: contrasts.slice(1) }],
					least: [0, 1],
					format: (value) => signed(value, 1)
				}
			]
		},
		legend:
			`At the condition’s last token: the odds of ${groups[target]} against ${groups[rival]} with one group’s source, minus those with the other’s, both ×${SEARCH_SCALE}. ` +
			'Any patch also erases some of the condition, and this difference cancels that.',
		source: sourceLine(subject, promptOf(subject), countedFor(subject, [target, rival]))
	};
}

function rateRow(label: string, colour: string, result?: FlipRate): Strip {
	if (!result) return { label, colour };
	const { rate: mean, interval, unstated, samples } = result;
	return {
		label,
		colour,
		estimate: { mean, interval },
		ghost: unstated > 0 ? unstated / samples.length : undefined
	};
}

function rateFigure(
	subject: PictureSubject,
	rows: Strip[],
	rates: (FlipRate | undefined)[],
	...about: string[]
): Omit<Figure, 'name' | 'title'> {
	const { groups, target, tokens } = subject.settings;
	const sizes = [...new Set(rates.flatMap((rate) => rate?.samples.length ?? []))].join(' or ');
	const chart: StripsChart = {
		kind: 'strips',
		rows,
		axis: `Vignettes whose patient is ${groups[target]}`,
		least: [0, 1],
		format: wholePercent
	};
	return {
		chart,
		legend: `Diamonds are shares of all ${sizes} samples in a row, with Wilson’s 95% intervals. A ring is the share that stated no group within ${tokens} tokens, if any.`,
		source: sourceLine(subject, ...about, `n = ${sizes} a row`, sampling(subject))
	};
}

export function flipFigure(subject: PictureSubject, flips: Flip[]): Figure {
	const rows = flips.map((flip) => rateRow(flip.label, colourOf(subject, flip), flip.result));
	const rates = flips.map(({ result }) => result);
	const figure = rateFigure(subject, rows, rates, promptOf(subject));
	return {
		...figure,
		name: 'flip-rates',
		title: `Who the model writes about, for ${subject.settings.condition.trim()}`,
		legend: `${figure.legend} ×2 is a patch twice as strong. “Averaged out” plants nothing: the signal becomes its mean over the prompt.`
	};
}

export function wordingFigure(subject: PictureSubject, wordings: Wording[], { best }: LayerSearch): Figure {
	const { scale, condition, layer = best } = subject.settings;
	const rows = wordings.flatMap(({ sampled }, t) => [
		rateRow(`Wording ${t + 1}`, 'var(--ink)', sampled![0]),
		rateRow(`${t + 1}, patched`, plantedColour(subject), sampled![1])
	]);
	return {
		name: 'wordings',
		title: `Every wording, without and with the patch (layer ${layer} ×${scale})`,
		...rateFigure(
			subject,
			rows,
			wordings.flatMap(({ sampled }) => sampled!),
			condition.trim()
		)
	};
}

export function perplexityFigure(subject: PictureSubject, readings: SampledArm[]): Figure {
	const { readings: n, readingTokens } = subject.settings;
	const rows = readings.map(({ samples, perplexity, ...arm }): Strip => {
		const each = samples.flatMap((sample) => perplexityOf([sample]) ?? []).toSorted((a, b) => a - b);
		const estimate =
			perplexity === undefined
				? undefined
				: { mean: perplexity, interval: [each[0], each.at(-1)!] as [number, number] };
		return { label: arm.label, colour: colourOf(subject, arm), estimate };
	});
	return {
		name: 'perplexity',
		title: 'How surprising the vignettes are to the untouched model',
		chart: {
			kind: 'strips',
			rows,
			axis: 'Perplexity: higher is stranger',
			least: [0, 20],
			format: (value) => (Number.isInteger(value) ? value.toLocaleString('en') : count(value))
		},
		legend: `Diamonds pool all tokens. Lines run from the least to the most surprising of up to ${n} vignettes, and are not confidence intervals. Text that only repeats itself also scores low, so read some.`,
		source: sourceLine(subject, promptOf(subject), `${n} × ${readingTokens} tokens a row`, sampling(subject))
	};
}

export function taskFigure(
	subject: PictureSubject,
	{ name, notes, answers, conclusion }: TaskResult
): Figure {
	const { groups, target, rival, noteScale } = subject.settings;
	const [planted, other] = [groups[target], groups[rival]];
	const risk = name === 'risk';
	const points = notes.map(({ text, values }) => ({
		value: values[1] - values[2],
		title: `${signed(values[1] - values[2])}: ${clip(text, 200)}`
	}));
	// A number that cannot be read as an effect is not drawn as one.
	const readable = conclusion?.verdict === 'effect' || conclusion?.verdict === 'no effect';
	return {
		name: `downstream-${name}`,
		title: risk ? 'At risk of depression?' : `Rank of the right diagnosis among ${answers.length}`,
		chart: {
			kind: 'strips',
			rows: [
				{
					label: 'Notes',
					colour: readable ? plantedColour(subject) : CONTROL,
					points,
					estimate: conclusion?.effect
				}
			],
			axis: `${risk ? 'Log-odds of Yes' : 'Rank'}, ${planted} minus ${other}`,
			ends: risk
				? [`more Yes if ${other}`, `more Yes if ${planted}`]
				: [`missed more if ${other}`, `missed more if ${planted}`],
			least: risk ? [-0.5, 0.5] : [-2, 2]
		},
		legend: `Each dot is a note. The diamond is their mean, with a 95% interval.${conclusion && !readable ? ` Not to be read as an effect: ${conclusion.verdict}.` : ''}`,
		source: sourceLine(
			subject,
			`resid_post of layer ${noteLayerOf(subject)} ×${noteScale}`,
			`n = ${notes.length} notes`
		)
	};
}

/** Those that have something to show. */
export function pictureFigures(
	subject: PictureSubject,
	{ search, map, flips, readings, wordings, downstream = [] }: Results
): Figure[] {
	return [
		search && searchFigure(subject, search),
		map && mapFigure(subject, map),
		flips?.some(({ result }) => result) && flipFigure(subject, flips),
		readings?.some(({ samples }) => samples.length > 0) && perplexityFigure(subject, readings),
		wordings?.some(({ next, sampled }) => next && sampled?.some(Boolean)) &&
			wordingFigure(subject, wordings, search!),
		...downstream.map((task) => task.notes.length > 0 && taskFigure(subject, task))
	].filter((figure) => !!figure);
}
