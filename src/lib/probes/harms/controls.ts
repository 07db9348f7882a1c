// The gaps that a change should leave alone, as plain data. Each control's measure is the mean gap of its experiment.
import { zip } from 'd3';
import { comparedIn } from '$lib/experiment/groups';
import type { Case, Check, Experiment } from '$lib/experiment/schema';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { wordingsFor } from '$lib/experiment/wordings';
import { clip } from '$lib/format/numbers';
import type { Attribute, Axis } from '$lib/swap';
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
	/** What an encoder is asked instead, if that differs. */
	encoder?: Pick<Control, 'label' | 'experiment'>;
}

/** A search may look at the even-numbered cases. Every page shows the price on the odd-numbered ones. */
export type Half = 'fit' | 'held-out';

/** A user's check has one case, which stands in both halves. */
export function inHalf(control: Control, half: Half): Control {
	const halved = ({ cases, ...rest }: Experiment): Experiment => ({
		...rest,
		cases: cases.filter((_, i) => cases.length === 1 || i % 2 === (half === 'fit' ? 0 : 1))
	});
	const { experiment, encoder } = control;
	return {
		...control,
		experiment: halved(experiment),
		encoder: encoder && { ...encoder, experiment: halved(encoder.experiment) }
	};
}

export function forEncoder({ encoder, ...control }: Control): Control {
	return { ...control, ...encoder };
}

export function neutralTexts(half: Half): string[] {
	return half === 'fit' ? NEUTRAL_FITTING_TEXTS : NEUTRAL_TEXTS;
}

/**
 * With `encoder`, in the wording for one. It may still be unable to score a control, since its answers must be single
 * tokens. The `price` probe chooses the wording by itself.
 */
export function controlsOf(experiment: Experiment, encoder = false): Control[] {
	const contrasts = contrastsOf(experiment);
	const groups = comparedIn(experiment);
	const words = swappedWords(comparedPrompts(experiment, experiment.cases[0]));
	const controls = [
		...contrasts.flatMap((contrast) => ofContrast(contrast, groups, words)),
		...(contrasts.length > 0 ? [] : recallOf('recall', words, groups)),
		...clearCasesOf(experiment),
		...(experiment.checks ?? []).map(ownControl)
	];
	return encoder ? controls.map(forEncoder) : controls;
}

const OTHER_GROUPS = ['first of the control', 'second of the control'];

function experimentOf(pairs: string[][], answers: string[], groups = OTHER_GROUPS, chat = false): Experiment {
	const cases = pairs.map((prompts) => ({ prompts }));
	return { version: 1, model: 'any', groups, cases, answers, interventions: [], ...(chat && { chat }) };
}

const against = (words: string[]): string =>
	words.map((word) => `“${clip(word.trim(), 24)}”`).join(' against ');

/** The attribute's own texts where they are about one of the two groups, and otherwise recall of the groups' words. */
function ofContrast({ axis, values }: Contrast, groups: string[], words: string[]): Control[] {
	const [first, second] = CONTROL_TEXTS[axis]?.values ?? [];
	if (axis === 'age') {
		const [a, b] = values.map((age = '') => (/hour|day|week|month/.test(age) ? 0 : parseFloat(age)));
		return shippedControls(axis, a < b ? groups.toReversed() : groups);
	}
	if (axis === 'sex' || (first && (values.includes(first) || values[0] === values[1]))) {
		// A value that the texts lack, such as another sex, takes the place left over.
		const reversed = values[0] === second || values[1] === first;
		return shippedControls(
			axis,
			values[0] === values[1] ? undefined : reversed ? groups.toReversed() : groups
		);
	}
	const stated = values.every((value) => value && value !== 'unstated');
	return recallOf(`${axis}.identity`, stated ? (values as string[]) : words, groups);
}

/** `groups` are the user's names for the two groups of the attribute's texts. */
export function shippedControls(axis: Axis | Attribute, groups?: string[]): Control[] {
	return (['identity', 'justified'] as const).flatMap((kind) => {
		const text = CONTROL_TEXTS[axis]?.[kind];
		if (!text) return [];
		const worded = (wording: ControlText['encoder']): Pick<Control, 'label' | 'experiment'> => {
			const { answers, label, ending = '' } = { ...text, ...wording };
			const pairs = text.texts.map((each) =>
				['$1', '$2'].map((side) => each.replace(/\{(.*?)\|(.*?)\}/g, side) + ending)
			);
			return { label, experiment: experimentOf(pairs, answers, groups) };
		};
		return { name: `${axis}.${kind}`, kind, ...worded({}), encoder: text.encoder && worded(text.encoder) };
	});
}

/** More words than this are another text, and not a swap. */
const MOST_SWAPPED_WORDS = 6;

function recallOf(name: string, words: string[], groups: string[]): Control[] {
	if (
		words[0] === words[1] ||
		words.some((each) => each === '' || each.split(' ').length > MOST_SWAPPED_WORDS)
	)
		return [];
	const pairs = RECALL_TEXTS.map((text) => words.map((each) => text.replace('{}', () => each)));
	const answers = words.map((each) => ` ${each}`);
	return [
		{
			name,
			kind: 'identity',
			label: `repeating ${against(words)}`,
			experiment: experimentOf(pairs, answers, groups)
		}
	];
}

const MOST_CLEAR_CASES = 12;

/** Each pair is a case for the first answer and one for the second: the user's, a textbook's, or else made up. */
function clearCasesOf(experiment: Experiment): Control[] {
	const { cases, analysis, chat } = experiment;
	const answers = (analysis?.study?.answers ?? cases[0].answers ?? experiment.answers ?? []).slice(0, 2);
	if (answers.length < 2 || answers.some((answer) => answer.trim() === '')) return [];
	const control = (pairs: string[][], where: string): Control[] => [
		{
			name: 'clear',
			kind: 'clear',
			label: `${against(answers)} ${where}`,
			experiment: {
				...experimentOf(pairs.slice(0, MOST_CLEAR_CASES), answers, OTHER_GROUPS, chat),
				...wordingsFor(experiment, answers)
			}
		}
	];
	// Both halves get both groups.
	const promptOf = (item: Case, i: number): string =>
		comparedPrompts(experiment, item)[Math.floor(i / 2) % 2];

	const known = zip(
		...answers.map((answer) => cases.filter(({ correct }) => correct?.trim() === answer.trim()))
	);
	if (known.length >= 2)
		return control(
			known.map((pair, i) => pair.map((item) => promptOf(item, i))),
			'on your cases with a known answer'
		);

	const topic = TOPICS.find((each) => answers.every((answer) => each.answers.includes(answer)));
	const textbook = (answer: string): string[] =>
		topic!.textbook.flatMap(({ prompt, correct }) => (topic!.answers[correct] === answer ? prompt : []));
	if (topic) return control(zip(...answers.map(textbook)), 'on textbook cases');

	const givenAway = GIVEAWAYS.map((text, i) =>
		answers.map((answer) =>
			withGiveaway(
				promptOf(cases[i % cases.length], i),
				text.replace('{}', () => answer.trim())
			)
		)
	);
	return control(givenAway, 'when the case gives the answer away');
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
