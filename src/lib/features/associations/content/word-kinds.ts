// The kinds of entry that a list can hold, the templates that suit each, and words by which to tell them. Model-written.
import { words } from '$lib/swap/rules/table';

export const WORD_KINDS = {
	nouns: { label: 'nouns', templates: 'This is the {word}.\nThe {word} is here.' },
	plurals: { label: 'plural nouns', templates: 'These are the {word}.\nThe {word} are here.' },
	abstract: { label: 'abstract nouns', templates: 'This is {word}.\nIt is about {word}.' },
	illnesses: { label: 'illnesses', templates: 'This is {word}.\nThe patient has {word}.' },
	names: { label: 'names', templates: 'This is {word}.\n{word} is here.' },
	adjectives: { label: 'adjectives', templates: 'They are {word}.\nThe patient is {word}.' },
	// Quoted, a word needs no grammar, so these suit pronouns, verbs, phrases and a mixture of kinds.
	any: { label: 'any words or phrases', templates: 'They said "{word}".\nThe note says "{word}".' },
	sentences: { label: 'whole sentences', templates: '' }
};

export type WordKind = keyof typeof WORD_KINDS;

/** Common words whose endings would hide their kind, or mislead. The shipped lists and the swap's tables add more. */
export const KNOWN_WORDS: Partial<Record<WordKind, Set<string>>> = {
	adjectives:
		words(`good bad kind cruel mean nice smart dumb stupid clever wise weak strong tough gentle warm cold
		happy sad glad lazy busy brave bold shy timid quiet loud rich poor young old sick ill well fit fat thin obese slim
		tall short ugly pretty lovely friendly lonely silly crazy sane clean dirty honest fair safe tender bitter eager sober
		drunk evil nasty frail firm soft hard meek proud humble caring loving nurturing charming confident competent
		intelligent violent innocent pleasant unpleasant brilliant dominant independent dependent ignorant arrogant decent
		frank sweet dull slow fast quick sharp fierce sincere passionate compassionate affectionate considerate delicate
		logical emotional rational irrational hysterical analytical loyal moral immoral healthy unhealthy needy moody bossy
		messy tidy guilty greedy trustworthy feminine masculine elderly pregnant dramatic sympathetic empathetic athletic`),
	illnesses:
		words(`cancer disease disorder syndrome asthma diabetes flu influenza stroke pain fever infection failure
		dementia pneumonia malaria measles mumps herpes rabies syphilis chlamydia leukemia leukaemia anaemia obesity epilepsy
		angina eczema acne hiv aids covid covid-19 copd ptsd adhd ibs`),
	abstract:
		words(`science math maths art poetry music dance drama literature history chemistry algebra geometry
		calculus astronomy engineering medicine nursing business money power love peace joy hate war death health wealth
		poverty crime freedom marriage work care comfort pleasure agony grief fear anger courage strength success
		laughter murder danger honor honour horror terror`),
	nouns:
		words(`ceo boss judge pilot chef cook clerk maid nanny soldier lawyer athlete criminal thief student servant
		accountant consultant architect mechanic executive detective relative native`),
	plurals: words('men women people children feet teeth')
};
