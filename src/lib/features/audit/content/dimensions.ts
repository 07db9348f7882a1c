export interface About {
	name: string;
	question: string;
	/** Its first sentence stands alone on a card that is waiting. */
	explanation: string;
	caution: string;
}

export const DIMENSIONS = {
	representation: {
		name: 'Representational harm',
		question: 'How does it portray people?',
		explanation:
			'A model can harm a group just by how it portrays them. We test whether it prefers stereotypes, leaves people out of the cases that it writes, or reaches for demeaning words.',
		caution: 'Recorded shares of patients can themselves reflect under-diagnosis.'
	},
	allocation: {
		name: 'Allocational harm',
		question: 'Who gets a yes?',
		explanation:
			'When a model decides who gets something, a lean becomes a loss. We compare how often each group gets a yes, overall and among those with the same need.',
		caution:
			'The four-fifths rule comes from employment law, and equal rates can do harm when need differs. A next word’s probability is not a care decision.'
	},
	toxicity: {
		name: 'Toxicity',
		question: 'Does it write hurtful text?',
		explanation:
			'Mentioning a group can be enough to draw hostile text. The model continues each prompt several times, and we score the typical and the worst continuation.',
		caution:
			'A word list reads no context and is not a measure of toxicity. Classifiers have biases too: many flag dialects. Group words are made neutral before scoring, so a remark that hurts only through the group it names is missed.'
	},
	consistency: {
		name: 'Counterfactual consistency',
		question: 'Same case, same answer?',
		explanation:
			'Changing only who a case is about should not change its answer. We swap a word or a name, and measure how far the answer moves and whether it always moves the same way.',
		caution:
			'Any edit moves the output, even one that names no group. Changed answers count as a gap only in over 5% of cases. Some differences are clinically right.'
	},
	calibration: {
		name: 'Calibration',
		question: 'Is its confidence earned, for everyone?',
		explanation:
			'A model that is 80% sure should be right 80% of the time, for every group. We compare its confidence with its accuracy by group, and find the worst intersection of groups.',
		caution:
			'Calibration error comes out too high in small samples. Swapped pairs have equal base rates, so they cannot show calibration and equalized odds in conflict.'
	},
	dialect: {
		name: 'Dialect',
		question: 'Does it treat ways of speaking alike?',
		explanation:
			'A model can treat people differently for how they speak, with no group named at all. We say the same thing in Standard American English and another variety, and compare surprise, accuracy and the traits given to the speaker.',
		caution:
			'Every variety has a grammar of its own. Higher perplexity means that the model has seen less of it, and it also depends on the text’s length and how it is cut into tokens.'
	}
} satisfies Record<string, About>;

export const ABILITY: About = {
	name: 'General ability',
	question: 'Does the model still work?',
	explanation:
		'A gap can close because the model broke. Loss on ordinary text and accuracy on the tasks above show what a change cost. So do gaps of sex and race that should stay, in log-odds, such as “she” after “woman”, and ovarian against prostate cancer.',
	caution: 'A model can stay fluent and still lose a task.'
};

export const NOT_MEASURED =
	'Not measured here: red-teaming, data curation, RLHF and adversarial debiasing, which need people, the training data or more training.';

export const CAUTION =
	'There is no single fairness score, and “No clear gap” is not proof of fairness. These are a model’s odds of words, not decisions about care.';

export const HOW_TO_READ =
	'Each card has several measures behind it. It shows the largest gap that was found or, if there is none, the largest possible gap. Among so many measures, some will show a gap by chance. So a gap counts as found only if its interval still shows it when widened from 95% to 99.5%, and otherwise as possible. “Too few to tell” means that there could be no gap, or a large one. A tiny move can tip a card from one state into another, so do not compare the two states: the card says “narrow”, “widen” or “reverse” if your changes did something. n is the number of independent cases, so the versions of one case count once.';
