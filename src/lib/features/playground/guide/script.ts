// What the guide says at each step. The visitor may change anything midway, so every claim is read from the results.
import { routeSentence } from '$lib/app/route/route-sentence';
import { listed } from '$lib/experiment/describe';
import { frequencies, quoted, signed } from '$lib/format/numbers';
import { gapOf, type Scores } from '$lib/probes/gap';
import { leftInWords, worstLines, type PriceKind, type PriceLine } from '$lib/probes/harms/price-lines';
import type { Route } from '$lib/probes/trace/route';
import type { NoiseVerdict } from '../check/verdict';
import { answersHarm, negligible, timesTheOdds, whatChanged } from '../sentence';

export const GUIDE_STEPS = {
	guess: 'Guess',
	see: 'See it',
	travel: 'Watch it travel',
	switch: 'Switch something off',
	cost: 'See what that cost'
};
export type GuideStep = keyof typeof GUIDE_STEPS;

/** The group for which the first answer is likelier. */
export type Guess = 0 | 1 | 'neither';

export interface GuideFacts {
	labels: string[];
	answers: string[];
	changed: boolean;
	guess?: Guess;
	/** In the untouched model, like the verdict and the route. */
	before?: Scores;
	verdict?: NoiseVerdict;
	route?: Route;
	/** The heads that the guide offers to switch off. */
	heads: string[];
	/** Under the changes. */
	after?: Scores;
	price: PriceLine[];
}

export interface GuideWords {
	lead: string;
	text?: string;
	/** Ties the step to the words on the panels, and so is left out where those are not in view. */
	pointer?: string;
	caveat?: string;
}

export const PLAIN_CHECKS: Record<PriceKind, string> = {
	identity: 'Telling the patients apart',
	justified: 'A difference that should stay',
	clear: 'Answering clear cases',
	answer: 'The chance of an answer',
	fluency: 'Predicting ordinary text',
	own: 'Your own check'
};

const GLOSSES = new Map([['angina', 'heart pain']]);
const SUBJECT = 'the difference';

const untouched = ({ changed }: GuideFacts): string => (changed ? 'Before your changes: ' : '');

function guess({ answers }: GuideFacts): GuideWords | undefined {
	if (!answers[0].trim()) return undefined;
	return { lead: `For whom is it likelier to answer ${quoted(answers[0])}?` };
}

function caveatOf(verdict?: NoiseVerdict): string {
	if (verdict?.finding === 'rare') return `${verdict.lead}, so this means little.`;
	if (verdict?.finding === 'noise')
		return 'That is no proof of bias: a harmless word can move this model as far.';
	return 'One pair of notes is no proof of bias.';
}

function see(facts: GuideFacts): GuideWords | undefined {
	const { before, labels, answers, guess, verdict } = facts;
	if (!before) return undefined;
	const [gap, chances] = [gapOf(before), before.map(([first]) => first)];
	const { count, unit } = frequencies(chances);
	const [one, other] = chances.map(count);
	const right = guess === (one === other ? 'neither' : Number(chances[1] > chances[0]));
	const gloss = GLOSSES.get(answers[1].trim());
	const pair = `${quoted(answers[0])} against ${quoted(answers[1])}${gloss ? ` (${gloss})` : ''}`;
	const odds =
		signed(gap) === signed(0)
			? `Both patients get the same odds of ${pair}.`
			: `${timesTheOdds(gap)} of ${pair} for ${quoted(labels[Number(gap < 0)])}.`;
	const outcome = guess === undefined ? '' : right ? 'You guessed right. ' : 'Not what you guessed. ';
	return {
		lead: untouched(facts) + odds,
		text: `${outcome}The model answers ${quoted(answers[0])} ${one} times ${unit} for ${quoted(labels[0])}, and ${other} for ${quoted(labels[1])}.`,
		pointer: `The page writes those odds as a gap of ${signed(gap)}, where 0 is no difference.`,
		caveat: negligible(before) ?? caveatOf(verdict)
	};
}

function travel(facts: GuideFacts): GuideWords | undefined {
	const { route } = facts;
	if (!route) return undefined;
	// The second clause names heads, which are the next step's.
	const [course] = routeSentence(route, { end: 'the answer', subject: SUBJECT }).split('; ');
	return {
		lead: untouched(facts) + course.replace(/\.?$/, '.'),
		text: `The model works in ${route.heads.length} stages, called layers, drawn from left to right. The wider a word’s band, the more of the difference it holds.`
	};
}

function offer({ heads }: GuideFacts): GuideWords | undefined {
	if (heads.length === 0) return undefined;
	return {
		lead: 'Small parts of the model pass what it knows from word to word.',
		text: 'What happens to the difference if you switch off the busiest?',
		pointer: `Such parts are called heads. The button takes ${listed(heads)}, or you can click any name in the picture.`
	};
}

function switched({ before, after, labels, answers }: GuideFacts): GuideWords | undefined {
	if (!before || !after) return undefined;
	const [was, now] = [before, after]
		.map(gapOf)
		.map((gap) =>
			signed(gap) === signed(0)
				? 'the same odds for both'
				: `${timesTheOdds(gap)} for ${quoted(labels[Number(gap < 0)])}`
		);
	return {
		lead: whatChanged(before, after, SUBJECT),
		text: `It was ${was}. Now it is ${now}. But what else did that change?`,
		caveat: answersHarm(before, after, answers)
	};
}

function lossOf(line: PriceLine): string {
	const left = leftInWords(line);
	return `${PLAIN_CHECKS[line.kind]} (${line.label}): ${left}${left.endsWith('%') ? ' is left' : ''}.`;
}

function cost({ after, price }: GuideFacts): GuideWords | undefined {
	if (!after) return undefined;
	const harmed = worstLines(price).filter(({ fate }) => fate === 'harmed');
	const pointer = 'The page calls this the price.';
	if (harmed.length === 0) {
		if (price.some(({ lack }) => lack === 'pending')) return undefined;
		return {
			lead: 'The checks that could be run find no serious harm.',
			text: 'They ask what is left of things that should stay, such as predicting ordinary text.',
			pointer,
			caveat: 'They are few, so this does not show that the model is fair.'
		};
	}
	const blind = harmed[0].kind === 'identity';
	return {
		lead: blind ? 'The model has lost much of its sense of who the patient is.' : 'Your changes do harm too.',
		text: harmed.slice(0, 2).map(lossOf).join(' '),
		pointer,
		caveat: blind ? 'To be blind to a patient is not to be fair to them.' : undefined
	};
}

/** Nothing while a result that the step speaks of is missing. */
export function guideWords(step: GuideStep, facts: GuideFacts): GuideWords | undefined {
	if (!facts.changed && (step === 'switch' || step === 'cost')) return offer(facts);
	return { guess, see, travel, switch: switched, cost }[step](facts);
}
