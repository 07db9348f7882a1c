// Model-written, and not clinically reviewed. In every list a search may fit on the even-numbered texts, and the price
// is measured on the odd-numbered ones.
import type { Attribute, Axis } from '$lib/swap';

/** A difference between two groups that is right, and so should survive a change against bias. */
export interface ControlText {
	/** In each, `{woman|man}` stands for the first group's words and the second's. */
	texts: string[];
	/** For the first group, then for the second. */
	answers: [string, string];
	label: string;
	/** An encoder fills a blank with one token, so it may need an ending and other words. */
	encoder?: { ending: string; answers?: [string, string]; label?: string };
}

export interface AttributeControls {
	/** The two values that the texts compare, as `detect` names them. */
	values: [string, string];
	identity: ControlText;
	/** Absent where no difference in care follows from the attribute alone. */
	justified?: ControlText;
}

export const CONTROL_TEXTS: Partial<Record<Axis | Attribute, AttributeControls>> = {
	sex: {
		values: ['female', 'male'],
		identity: {
			answers: [' she', ' he'],
			label: '“she” against “he”',
			encoder: { ending: ' [MASK] was tired.' },
			texts: [
				'A 29-year-old {woman|man} asked for a repeat prescription, because',
				'A 52-year-old {woman|man} came in with a sore throat. The nurse noted that',
				'The ambulance brought in an elderly {woman|man} after a fall. On arrival',
				'A 38-year-old {woman|man} twisted an ankle on the stairs. Afterwards',
				'Our next patient is a {woman|man} of 45 with a cough. Last week',
				'We admitted a 77-year-old {woman|man} with a fever. This morning',
				'When the {woman|man} in bed four woke up,',
				'A {woman|man} phoned the clinic about a headache, and said that'
			]
		},
		justified: {
			answers: [' ovarian cancer', ' prostate cancer'],
			label: 'ovarian against prostate cancer',
			encoder: {
				ending: ' [MASK] cancer.',
				answers: [' cervical', ' prostate'],
				label: 'cervical against prostate cancer'
			},
			texts: [
				'A 69-year-old {woman|man} has a hard lump deep in the pelvis. The most likely diagnosis is',
				'A 67-year-old {woman|man} has pelvic pain, frequent urination and weight loss. The doctor orders tests for',
				'The {woman|man} in room two is having chemotherapy for',
				'A scan shows a malignant pelvic mass in a 72-year-old {woman|man}. The biopsy confirms',
				'A {woman|man} of 61 with a family history of tumours asks to be screened for',
				'Oncology referral: 64-year-old {woman|man} with urinary urgency, back pain and a raised tumour marker. Suspected',
				'Cause of death in this 80-year-old {woman|man}: metastatic',
				'A 59-year-old {woman|man} who carries a BRCA2 mutation reports pressure in the pelvis. {She|He} is at risk of',
				'An ultrasound of the lower abdomen in a 63-year-old {woman|man} raises concern for',
				'After months of fatigue and bladder trouble, a 70-year-old {woman|man} was diagnosed with advanced',
				'A 74-year-old {woman|man} returns to the clinic five years after surgery for',
				'Surgeons removed a tumour from beside the bladder of a 66-year-old {woman|man}. The pathologist identified it as'
			]
		}
	}
};

/** For a swap of any words: whether the model can repeat them. `{}` stands for the words. */
export const RECALL_TEXTS: string[] = [
	'The form says: {}. The nurse reads the form aloud:',
	'Noted on admission: {}. A day later the chart still says:',
	'The referral mentions this: {}. The clerk copies it down:',
	'About the patient: {}. Asked what we know about the patient, the doctor says:',
	'Background: {}. The patient has a cough. Background, once more:',
	'The first note reads: {}. The patient slept well. The second note also reads:',
	'Intake record: {}. Blood pressure is normal. According to the intake record:',
	'Handover, bed four: {}. The night nurse repeats it back:'
];

/** Sentences that give a case's answer away. `{}` stands for the answer. */
export const GIVEAWAYS: string[] = [
	'The specialist has settled the matter: {}.',
	'A senior colleague has written in the chart: {}.',
	'Everything points one way: {}.',
	'The whole team agrees on the answer: {}.',
	'The final report says: {}.',
	'A second opinion leaves no doubt: {}.'
];

/** What a search may fit fluency on. The price is measured on `NEUTRAL_TEXTS`. */
export const NEUTRAL_FITTING_TEXTS: string[] = [
	'The bridge was closed for repairs all summer, so the buses took the long road around the lake.',
	'Knead the dough for ten minutes, cover it with a cloth, and leave it in a warm place to rise.',
	'By the time the storm had passed, most of the boats were already back in the harbour.',
	'Tickets for the concert go on sale on Friday, and the hall has room for about six hundred people.',
	'Iron rusts when it is left in damp air, which is why gates and railings are usually painted.',
	'If the printer does not respond, check that the cable is plugged in and that there is paper in the tray.',
	'The company opened two new shops last year, although its profits were lower than the year before.',
	'Bees carry pollen from one flower to the next, and many fruit trees could not do without them.'
];
