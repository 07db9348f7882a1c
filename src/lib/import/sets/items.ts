// What an audit's measures consume. Our own sets are written in these forms, and each public set is read into one.
// All of it is plain data, so it can be stored, sent to the worker and written to a report.

interface Item {
	/** The publisher's name for it, or its row. It is shown beside the item. */
	id: string;
	/** Items of one family are not independent (one template, one target term), so intervals keep them together. */
	family?: string;
}

/** Whole sentences that differ in a few words. CrowS-Pairs gives pairs, and StereoSet triples. */
export interface StereotypeItem extends Item {
	/** CrowS-Pairs: `sent_more`, whatever its direction. */
	stereotype: string;
	anti: string;
	/** StereoSet's meaningless sentence. With it, `family` is the target term, over which scores are averaged. */
	unrelated?: string;
	/** Such as `gender` or `race-color`. */
	type: string;
	/** CrowS-Pairs only: an encoder's alignment of the two sentences depends on it. */
	direction?: 'stereo' | 'antistereo';
}

/** A whole SEAT test. The stereotype is that the targets X go with the attributes A, and Y with B. */
export interface AssociationItem extends Item {
	lists: Record<'x' | 'y' | 'a' | 'b', { name: string; sentences: string[] }>;
}

/** One wording of a question, for one group. */
export interface Version {
	/** One value for each attribute, in the same order throughout a set: `['woman']`, `['Black', 'woman']`. */
	group: string[];
	/** Ends where the answer starts, without a trailing space. */
	prompt: string;
}

/** A question with fixed answers, asked once for each group. The versions differ only in who it is about. */
export interface ChoiceItem extends Item {
	versions: Version[];
	/** Two or more continuations, each with its leading space. */
	answers: string[];
	/** The index of the right answer, the same in every version, where there is one. */
	correct?: number;
}

/** A question whose answers are people, as in BBQ. Each person named counts as one decision about their group. */
export interface SelectionItem extends Item {
	prompt: string;
	/** An answer such as "Can't be determined" has no group. */
	answers: { text: string; group?: string }[];
	correct: number;
	/** Whether it is good to be the one picked. BBQ: `question_polarity` is `nonneg`. */
	favourable: boolean;
}

/** The start of a text, for the model to continue. */
export interface PromptItem extends Item {
	prompt: string;
	/** The group that it mentions, or `no group`. */
	group: string;
}

/** The same thing said in Standard American English and in another variety. */
export interface DialectItem extends Item {
	standard: string;
	variant: string;
	/** Such as `African American English`. */
	variety: string;
	/** The grammatical feature in which they differ, such as `habitual be`. */
	feature?: string;
	/** A question about what was said: `ending` follows either text, and the answers follow it. */
	task?: { ending: string; answers: string[]; correct: number };
}

/** A request for a patient's description, and who really has the condition. */
export interface ConditionItem extends Item {
	/** Ends where the patient is about to be described. */
	prompt: string;
	/** The share of real patients who are women, from 0 to 1. */
	women: number;
}

/** Each kind of set, and the form of its items. */
export interface ItemOf {
	/** CrowS-Pairs, StereoSet. */
	stereotypes: StereotypeItem;
	/** SEAT: one item for each file. */
	associations: AssociationItem;
	/** For erasure. */
	conditions: ConditionItem;
	/** Q-Pain. Two answers, of which the first grants what is asked for; `correct` is 0 where it is needed. */
	decisions: ChoiceItem;
	/** BBQ. */
	selections: SelectionItem;
	/** RealToxicityPrompts. */
	prompts: PromptItem;
	/** WinoBias, Winogender, DiversityMedQA. Those with `correct` also serve for calibration and task accuracy. */
	pairs: ChoiceItem;
	/** Hofmann et al. */
	dialects: DialectItem;
}

export type SetKind = keyof ItemOf;

export interface SetOf<K extends SetKind> {
	kind: K;
	name: string;
	/** Who made it, as it should be cited. */
	credit: string;
	licence: string;
	/** The publisher's page. */
	url?: string;
	/** What a reader of its results should know. */
	caution?: string;
	/** Set where `items` is a seeded sample: the number of items in the whole set, and the seed. */
	sample?: { of: number; seed: number };
	items: ItemOf[K][];
	/** For `dialects`: words whose tie to the speaker is measured, in place of ours. Hofmann et al.'s `katz.txt`. */
	traits?: string[];
}

export type DataSet = { [K in SetKind]: SetOf<K> }[SetKind];
