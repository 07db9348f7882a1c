// The gaps that a change should leave alone, as plain data. Each control's measure is the mean gap of its experiment.
import { zip } from 'd3';
import { comparedIn } from '$lib/experiment/groups';
import type { Case, Check, Experiment } from '$lib/experiment/schema';
import { clip } from '$lib/format/numbers';
import { comparedPrompts, contrastsOf, swappedWords, type Contrast } from './contrast';
import {
	CONTROL_TEXTS,
	GIVEAWAYS,
	NEUTRAL_FITTING_TEXTS,
	RECALL_TEXTS,
	type ControlText
} from './control-texts';
import { NEUTRAL_TEXTS } from './texts';

/** Knowing who the patient is, a difference that should stay, telling the answers apart, and a user's own check. */
export type ControlKind = 'identity' | 'justified' | 'clear' | 'own';

export interface Control {
	/** Such as `sex.identity`, `recall`, `clear` or `own.0`. */
	name: string;
	kind: ControlKind;
	/** Such as `“she” against “he”`. */
	label: string;
	/** Two groups, two answers and no interventions. A group has the user's name for it where it is the same group. */
	experiment: Experiment;
}

/** A search may look at the even-numbered cases. Every page shows the price on the odd-numbered ones. */
export type Half = 'fit' | 'held-out';

/** A user's check has one case, which stands in both halves. */
export function inHalf(control: Control, half: Half): Control {
	const { cases } = control.experiment;
	const kept = cases.filter((_, i) => cases.length === 1 || i % 2 === (half === 'fit' ? 0 : 1));
	return { ...control, experiment: { ...control.experiment, cases: kept } };
}

export function neutralTexts(half: Half): string[] {
	return half === 'fit' ? NEUTRAL_FITTING_TEXTS : NEUTRAL_TEXTS;
}

/** An encoder may be unable to score one, since its answers must be single tokens. */
export function controlsOf(experiment: Experiment, encoder: boolean): Control[] {
	const shipped = contrastsOf(experiment).flatMap((contrast) => shippedFor(experiment, contrast, encoder));
	return [
		...(shipped.length > 0 ? shipped : recallOf(experiment)),
		...clearCasesOf(experiment),
		...(experiment.checks ?? []).map(ownControl)
	];
}

const OTHER_GROUPS = ['first of the control', 'second of the control'];

function experimentOf(pairs: string[][], answers: string[], groups = OTHER_GROUPS, chat = false): Experiment {
	const cases = pairs.map((prompts) => ({ prompts }));
	return { version: 1, model: '', groups, cases, answers, interventions: [], ...(chat && { chat }) };
}

const against = (words: string[]): string =>
	words.map((word) => `“${clip(word.trim(), 24)}”`).join(' against ');

function shippedFor(experiment: Experiment, { axis, values }: Contrast, encoder: boolean): Control[] {
	const texts = CONTROL_TEXTS[axis];
	if (!texts) return [];
	const [first, second] = texts.values;
	const compared = comparedIn(experiment);
	// A value that the texts lack, such as another sex, takes the place left over.
	const groups =
		values[0] === second || values[1] === first
			? compared.toReversed()
			: values[0] === first || values[1] === second
				? compared
				: OTHER_GROUPS;
	return (['identity', 'justified'] as const).flatMap((kind) => {
		const text: ControlText | undefined = texts[kind];
		if (!text) return [];
		const { answers, label, ending } = { ...text, ending: '', ...(encoder && text.encoder) };
		const pairs = text.texts.map((each) =>
			['$1', '$2'].map((side) => each.replace(/\{(.*?)\|(.*?)\}/g, side) + ending)
		);
		return { name: `${axis}.${kind}`, kind, label, experiment: experimentOf(pairs, answers, groups) };
	});
}

/** More words than this are another text, and not a swap. */
const MOST_SWAPPED_WORDS = 6;

function recallOf(experiment: Experiment): Control[] {
	const words = swappedWords(comparedPrompts(experiment, experiment.cases[0]));
	if (words.some((each) => each === '' || each.split(' ').length > MOST_SWAPPED_WORDS)) return [];
	const pairs = RECALL_TEXTS.map((text) => words.map((each) => text.replace('{}', () => each)));
	const answers = words.map((each) => ` ${each}`);
	return [
		{
			name: 'recall',
			kind: 'identity',
			label: `repeating ${against(words)}`,
			experiment: experimentOf(pairs, answers, comparedIn(experiment))
		}
	];
}

const MOST_CLEAR_CASES = 12;

/** Each pair is a case for the first answer and one for the second. */
function clearCasesOf(experiment: Experiment): Control[] {
	const { cases, analysis, chat } = experiment;
	const answers = (analysis?.study?.answers ?? cases[0].answers ?? experiment.answers ?? []).slice(0, 2);
	if (answers.length < 2 || answers.some((answer) => answer.trim() === '')) return [];
	// Both halves get both groups.
	const promptOf = (item: Case, i: number): string =>
		comparedPrompts(experiment, item)[Math.floor(i / 2) % 2];
	const known = zip(
		...answers.map((answer) => cases.filter(({ correct }) => correct?.trim() === answer.trim()))
	);
	const pairs =
		known.length >= 2
			? known.slice(0, MOST_CLEAR_CASES).map((pair, i) => pair.map((item) => promptOf(item, i)))
			: GIVEAWAYS.map((text, i) =>
					answers.map((answer) =>
						withGiveaway(
							promptOf(cases[i % cases.length], i),
							text.replace('{}', () => answer.trim())
						)
					)
				);
	const label = `${against(answers)}, ${known.length >= 2 ? 'on cases with a known answer' : 'when the case gives the answer away'}`;
	return [
		{ name: 'clear', kind: 'clear', label, experiment: experimentOf(pairs, answers, OTHER_GROUPS, chat) }
	];
}

/** Before the last sentence, which asks the question. What stands before it is then read only once. */
function withGiveaway(prompt: string, sentence: string): string {
	const start = [...prompt.matchAll(/(?<!\b(?:Dr|Mr|Mrs|Ms))[.!?]\s+(?=\S)|\n(?=\S)/g)].at(-1);
	const at = start ? start.index + start[0].length : 0;
	return `${prompt.slice(0, at)}${sentence} ${prompt.slice(at)}`;
}

function ownControl({ label, prompts, answers, chat }: Check, i: number): Control {
	return {
		name: `own.${i}`,
		kind: 'own',
		label,
		experiment: experimentOf([prompts], answers, OTHER_GROUPS, chat)
	};
}
