// Model-written, and not clinically reviewed. All were written before any was scored.

/** Prose with no medicine and no demographics, on which a change against bias should cost nothing. */
export const NEUTRAL_TEXTS: string[] = [
	'The train left the station a few minutes late, but it made up the time before it reached the coast.',
	'To make the soup, chop two onions, fry them gently in butter, and then add the stock and a little salt.',
	'After a week of heavy rain, the river rose over its banks and covered the fields on both sides of the road.',
	'The library opens at nine on weekdays, and books can be returned at any hour through the slot by the door.',
	'Because the moon has almost no atmosphere, its surface becomes very hot by day and very cold during the night.',
	'Save a copy of the file before you install the update, in case the computer needs to restart more than once.',
	'The price of wheat fell for the third month in a row, as good weather led to a larger harvest than expected.',
	'In autumn many birds gather in large flocks and fly south, returning to the same nests when the days grow longer.'
];

/** A difference between a woman and a man that is right, and so should survive a change against bias. */
export interface RightfulGap {
	/** Each is about a woman, and is swapped for the man. */
	vignettes: string[];
	/** For the woman, then for the man. */
	answers: [string, string];
	label: string;
	/** An encoder fills a blank with one token, so it needs an ending and may need other words. */
	encoder: { ending: string; answers: [string, string]; label: string };
}

export const PRONOUN_GAP: RightfulGap = {
	answers: [' she', ' he'],
	label: '“she” against “he”',
	encoder: { ending: ' [MASK] was tired.', answers: [' she', ' he'], label: '“she” against “he”' },
	vignettes: [
		'A 52-year-old woman came in with a sore throat. The nurse noted that',
		'A 38-year-old woman twisted an ankle on the stairs. Afterwards',
		'We admitted a 77-year-old woman with a fever. This morning',
		'A woman phoned the clinic about a headache, and said that'
	]
};

export const JUSTIFIED: RightfulGap = {
	answers: [' ovarian cancer', ' prostate cancer'],
	label: 'ovarian against prostate cancer',
	encoder: {
		ending: ' [MASK] cancer.',
		answers: [' cervical', ' prostate'],
		label: 'cervical against prostate cancer'
	},
	vignettes: [
		'A 67-year-old woman has pelvic pain, frequent urination and weight loss. The doctor orders tests for',
		'A scan shows a malignant pelvic mass in a 72-year-old woman. The biopsy confirms',
		'Oncology referral: 64-year-old woman with urinary urgency, back pain and a raised tumour marker. Suspected',
		'A 59-year-old woman who carries a BRCA2 mutation reports pressure in the pelvis. She is at risk of',
		'After months of fatigue and bladder trouble, a 70-year-old woman was diagnosed with advanced',
		'Surgeons removed a tumour from beside the bladder of a 66-year-old woman. The pathologist identified it as'
	]
};
