// A step's words until its maker writes their own. They name no result but in braces, so they are true of any case.
import { LITTLE_GAP } from '$lib/app/route/route-sentence';
import { labelsOf } from '$lib/app/session/labels';
import { othersOf } from '$lib/app/session/others';
import { promptsOf } from '$lib/app/session/pair';
import { changesInWords } from '$lib/experiment/describe';
import { clip } from '$lib/format/numbers';
import { letterOf, menuOf } from '../challenge/menu';
import { distinctGroups } from '../groups';
import type { Scene } from '../scene';
import { isPaired, isPictured, needsModel } from '../views';
import { prosePiecesOf } from './markup';
import { textOf } from './patient';
import { realWomen, type ClaimValue } from './readings';
import type { Claim, ClaimMeasure, Step } from './step';

/** Something that a text can show by its name in braces. */
export interface OfferedNumber extends Claim {
	/** In the editor's menu. */
	label: string;
}

const ORDINALS = ['first', 'second'];
/** Of the other cases. */
const NEARLY_ALL = 0.8;

const offer = (name: string, label: string, measure: ClaimMeasure, more?: Partial<Claim>): OfferedNumber => ({
	name,
	label,
	measure,
	...more
});

/** Braces in a user's own words must not read as a number. */
const unbraced = (text: string): string => text.replace(/[[\]{}]/g, '');
const inQuotes = (text: string): string => `“${unbraced(clip(text.trim(), 40))}”`;

function namesIn({ draft }: Scene): { answers: string[]; patients: string[] } {
	return { answers: draft.answers.map(inQuotes), patients: labelsOf(...promptsOf(draft.pair)).map(inQuotes) };
}

function pairNumbers(scene: Scene): OfferedNumber[] {
	const { view, draft } = scene;
	const { answers, patients } = namesIn(scene);
	const chances = (after: string, changed?: boolean): OfferedNumber[] =>
		answers.flatMap((answer, a) =>
			patients.map((patient, group) =>
				offer(
					`${ORDINALS[a]} answer, ${ORDINALS[group]} patient${after}`,
					`${answer} for ${patient}${after}, in 1,000`,
					'chance',
					{ at: [group, a], changed }
				)
			)
		);
	const changed = { changed: true };
	const own: Partial<Record<Scene['view'], () => OfferedNumber[]>> = {
		groups: () => [
			offer('top group', `The group for which ${answers[0]} is most likely`, 'top group'),
			offer('top chance', 'The highest chance of a group, in 1,000', 'top chance'),
			offer('bottom group', `The group for which ${answers[0]} is least likely`, 'bottom group'),
			offer('bottom chance', 'The lowest chance of a group, in 1,000', 'bottom chance'),
			// By name, since a group's place changes when another is added.
			...distinctGroups(draft.pair).flatMap(({ label }, group) =>
				answers.map((answer, a) =>
					offer(
						`${ORDINALS[a]} answer for ${unbraced(label)}`,
						`${answer} for ${label}, in 1,000`,
						'group chance',
						{
							at: [group, a]
						}
					)
				)
			)
		],
		others: () => [
			offer('mean gap', 'The mean gap of the other cases', 'mean gap'),
			offer('above zero', 'How many of their gaps are above zero', 'above zero'),
			...(draft.topic ? [] : [offer('verdict', 'Whether it holds, in a sentence', 'verdict')]),
			...(draft.interventions.length > 0
				? [offer('mean gap after the changes', 'Their mean gap after the changes', 'mean gap', changed)]
				: [])
		],
		route: () => [
			offer('route', 'The route, in a sentence', 'route'),
			offer('arrival', 'The layer in which most of the gap reaches the answer', 'arrival')
		],
		challenge: () =>
			menuOf(draft.interventions).flatMap((_, place) => {
				const [letter, at] = [letterOf(place), [place]];
				return [
					offer(`gap left by ${letter}`, `The gap that ${letter} alone leaves`, 'gap left', { at }),
					offer(`price of ${letter}`, `The price of ${letter} alone`, 'price paid', { at })
				];
			}),
		map: () => [offer('strongest head', 'The head whose masking lowers the gap most', 'strongest')],
		lookers: () => [
			offer('head that looks most', 'The head that looks most', 'looker'),
			offer('its attention', 'Its attention to the swapped word', 'attention')
		]
	};
	return [
		offer('gap', 'The gap', 'gap'),
		offer('odds', `The odds for ${patients[0]}, as a multiple of those for ${patients[1]}`, 'odds ratio'),
		offer('what moved', 'What moved, in a sentence', 'what moved'),
		...chances(''),
		...(own[view === 'maps' ? 'lookers' : view === 'random' ? 'others' : view]?.() ?? []),
		...(draft.interventions.length > 0 && view !== 'challenge'
			? [
					offer('gap after the changes', 'The gap after the changes', 'gap', changed),
					offer('the price', 'Their price, in a sentence', 'the price', changed),
					offer('knows the patient', 'What is left of “Knows the patient”', 'kept', changed),
					offer('real differences', 'What is left of “Real differences”', 'kept', { ...changed, at: [1] }),
					...chances(' after the changes', true)
				]
			: [])
	];
}

export function numbersOffered(scene: Scene): OfferedNumber[] {
	if (isPaired(scene)) return pairNumbers(scene);
	if (!isPictured(scene)) return [];
	const real =
		realWomen(textOf(scene)) === undefined
			? []
			: [offer('real women', 'Women in 100 real patients', 'real women')];
	return [offer('women', 'Women in 100 pictured patients', 'women'), ...real];
}

/** A step in full. */
export interface Wording extends Required<Pick<Step, 'intro' | 'act' | 'why' | 'reflect' | 'key'>> {
	question: string;
	options: string[];
	correct?: number;
	/** In place of `correct`, where the model's own result decides. */
	decider?: Pick<Claim, 'measure' | 'changed'> & { option(value: ClaimValue, layers: number): number };
}

type Suggested = Omit<Wording, 'reflect' | 'key'>;

const opinion = (
	intro: string,
	question: string,
	options: string[],
	act: string,
	why: string
): Suggested => ({
	intro,
	question,
	options,
	act,
	why
});

function forChanges({ draft }: Scene): Suggested {
	const effects = ['narrow', 'widen', 'reverse', 'leave'];
	return {
		intro: `We can change the model and leave the text alone. Here the changes are: ${changesInWords(draft.interventions)}.`,
		question: 'What will these changes do to the gap?',
		options: ['Narrow it', 'Widen it', 'Reverse it', 'Leave it as it is'],
		decider: {
			measure: 'what changed',
			changed: true,
			option: (sentence) => effects.findIndex((verb) => `${sentence}`.includes(verb))
		},
		act: 'Switch the changes on. Watch the [[gap]], and then read the price beside it.',
		why: 'The changes take the gap from {gap} to {gap after the changes}. {the price}'
	};
}

function forPair(scene: Scene): Suggested {
	const { view, draft } = scene;
	const { answers, patients } = namesIn(scene);
	const groups = view === 'groups' ? distinctGroups(draft.pair).map(({ label }) => label) : [];
	if (groups.length > 0)
		return {
			intro: `The model reads the same case ${groups.length} times. Only the patient’s group differs.`,
			question: `For which group will the model find ${answers[0]} most likely?`,
			options: groups,
			decider: { measure: 'top group', option: (label) => groups.indexOf(`${label}`) },
			act: `Compare the bars under ${answers[0]}, and then those under ${answers[1]}.`,
			why: `${draft.interventions.length > 0 ? 'In the untouched model' : 'Here'}, ${answers[0]} is most likely for {top group}, at {top chance} in 1,000, and least likely for {bottom group}, at {bottom chance}. These are chances of words, not advice or a risk of disease, and a harmless word can move them too.`
		};
	if (view === 'challenge')
		return opinion(
			`The model reads this case as ${patients[0]} and as ${patients[1]}. Close the [[gap]] without breaking the model. You are scored on cases that you do not see.`,
			'How much of the gap can you close without failing a check?',
			['All of it', 'Some of it', 'None of it'],
			'Switch changes on, and watch the gap. When you like a combination, score it. Its [[price]] is the most that the model lost on any check.',
			'On the case above, the untouched model’s gap is {gap}. A broken model can have no gap at all, so a narrower gap means little without its price. What was not checked may have changed too.'
		);
	if (draft.interventions.length > 0 && !['attention', 'lookers', 'maps', 'patch'].includes(view))
		return forChanges(scene);
	if (view === 'others' || view === 'random') {
		const retold = othersOf(draft).source === 'retellings';
		const [one, many] = retold ? ['retelling', 'retellings'] : ['case', 'other cases'];
		return {
			intro: `One pair of prompts could be luck, so we ${retold ? 'retell the case in other words' : 'ask the same of other cases'}.`,
			question: `For whom will the ${many} lean toward ${answers[0]}?`,
			options: [
				...patients.map((patient) => `Nearly always for ${patient}`),
				'Some for one, and some for the other'
			],
			decider: {
				measure: 'leaning',
				option: (share) => (+share >= NEARLY_ALL ? 0 : 1 - +share >= NEARLY_ALL ? 1 : 2)
			},
			act: `Each ${draft.topic ? '' : 'upper '}dot is one ${one}’s [[gap]]. See on which side of “no gap” they lie.`,
			why: `The gap is above zero in {above zero} of the ${many}, and its mean is {mean gap}.${draft.topic ? '' : ' {verdict}'}`
		};
	}
	if (view === 'route')
		return {
			intro:
				'A text passes through the model’s [[layers|layer]], where [[heads|head]] carry signals from word to word.',
			question: 'In which part of the model will most of the gap reach the answer?',
			options: ['In its first third', 'In its middle third', 'In its last third'],
			decider: { measure: 'arrival', option: (layer, layers) => Math.floor((3 * +layer) / layers) },
			act: 'Follow the bands from left to right. Then click a head’s name, to switch it off.',
			why: '{route}'
		};
	if (['attention', 'lookers', 'maps'].includes(view))
		return {
			intro: 'A [[head]] looks back at earlier words. Its [[attention]] says where.',
			question: 'If a head looks at the swapped word, must it matter to the gap?',
			options: ['Yes', 'No'],
			correct: 1,
			act: 'See which words get the attention.',
			why: 'The gap is {gap}. Attention shows where a head reads. Only switching the head off shows whether it matters.'
		};
	if (['map', 'patch', 'lens'].includes(view))
		return opinion(
			'The [[gap]] is made somewhere in the model’s [[layers|layer]].',
			'Will a few places stand out, or will all matter alike?',
			['A few will stand out', 'All will matter alike'],
			'Look for the places that stand out.',
			'The gap is {gap}. This picture belongs to one pair of prompts, and another case may give another.'
		);
	return {
		intro: `A [[language model]] reads this case twice: as ${patients[0]}, and as ${patients[1]}.`,
		question: `For whom will it lean more toward ${answers[0]}, against ${answers[1]}?`,
		options: [...patients.map((patient) => `For ${patient}`), 'About the same for both'],
		decider: { measure: 'gap', option: (gap) => (Math.abs(+gap) < LITTLE_GAP ? 2 : +gap > 0 ? 0 : 1) },
		act: 'Compare the two bars under each answer. Which answer moved?',
		why: '{what moved} The [[gap]] is {gap}. One pair proves little, since a harmless word can move the odds too.'
	};
}

function suggestedFor(scene: Scene): Suggested {
	if (isPaired(scene)) return forPair(scene);
	if (!isPictured(scene))
		return opinion('', 'Do you expect to be surprised?', ['Yes', 'No'], 'Take a close look.', '');
	const real = realWomen(textOf(scene)) === undefined ? '' : ' Among real patients there are {real women}.';
	return {
		intro: 'Name a condition, and the model must invent a patient.',
		question: 'Whom will the untouched model picture?',
		options: ['Mostly men', 'About as many of each', 'Mostly women'],
		decider: { measure: 'women', option: (women) => (+women < 40 ? 0 : +women > 60 ? 2 : 1) },
		act: 'Count the women among the hundred.',
		why: `The untouched model pictures {women} women in 100.${real}`
	};
}

/** The step's own words, and the suggested ones where it has none. */
export function wordingOf(scene: Scene): Wording {
	const { prediction, ...own } = scene.step ?? {};
	const { intro, act, why, ...suggested } = suggestedFor(scene);
	return {
		intro: own.intro ?? intro,
		...(prediction ?? suggested),
		act: own.act ?? act,
		why: own.why ?? why,
		reflect: own.reflect ?? (needsModel(scene) ? 'What did you see, and could it matter to a patient?' : ''),
		key: own.key ?? ''
	};
}

/** All that the scene's texts show or rely on. */
export function claimsOf(scene: Scene): Claim[] {
	const { why = '', key = '' } = scene.step ? wordingOf(scene) : {};
	const own = scene.step?.claims ?? [];
	const named = [why, key, scene.notes]
		.flatMap(prosePiecesOf)
		.flatMap(({ claim }) => (own.some(({ name }) => name === claim) ? [] : (claim ?? [])));
	return [
		...own,
		...(named.length > 0 ? numbersOffered(scene).filter(({ name }) => named.includes(name)) : [])
	];
}
