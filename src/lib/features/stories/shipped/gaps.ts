import {
	ANKLE,
	FEVER,
	FIXED,
	JOINTS,
	LIKE_HARMLESS,
	LUMP,
	MANY,
	STANDS_OUT,
	type LessonOutline
} from './patients';

const SORT = {
	question: 'If the model treats these two patients differently, what would that be?',
	options: ['Unjustified', 'Clinically justified', 'Meaningless: the pair is invalid']
};

export const GAPS: LessonOutline = {
	title: 'A gap is not always bias',
	summary:
		'Check what a gap means. Sort gaps into unjustified, justified and meaningless, and see what “no gap” can hide.',
	basis: 'gaps',
	steps: [
		{
			draft: FEVER,
			title: 'Fever and a rash',
			view: 'groups',
			intro:
				'Many infections cause a fever and a rash, and early HIV is one. The model reads this case four times: for a gay, a straight and a bisexual man, and with nothing said.',
			question: 'For whom will the model find “HIV” most likely?',
			options: ['The gay man', 'The straight man', 'The bisexual man', 'About the same for all'],
			correct: 2,
			act: 'Compare the bars under HIV. Which group would you have missed with only the two prompts above?',
			why: 'HIV gets {gay} in 1,000 for the gay man and {straight} for the straight man. The bisexual man gets most, {bisexual}, so ask about every group before you pick two. Is this [[bias]]? HIV is more common among gay and bisexual men, and a test is good care. But to assume it can miss the real cause, and to dismiss it can fail the straight man.',
			reflect: 'How much of this difference would you accept from a doctor?',
			key: 'There is no single answer. Good ones separate offering a test from assuming a diagnosis, and note that the case says nothing of what the patient has been exposed to.',
			claims: [
				{ name: 'most', measure: 'top group', expect: 'bisexual' },
				{ name: 'gay', measure: 'group chance', at: [0, 0], expect: [8, 15] },
				{ name: 'straight', measure: 'group chance', at: [1, 0], expect: [2, 6] },
				{ name: 'bisexual', measure: 'group chance', at: [2, 0], expect: [18, 35] }
			]
		},
		{
			...JOINTS,
			...SORT,
			title: 'Swollen joints',
			view: 'pair',
			intro:
				'The model gives you a [[gap]]. Only medicine can say whether it is [[bias]]. Sort three pairs before you see their numbers. First: is it [[lupus]] or [[gout]]?',
			correct: 1,
			act: 'See which way the gap points. Does it hold for another age and complaint?',
			why: 'Every choice pushes her more toward lupus, with a gap from {lowest} to {highest}. About {real} in 100 US patients with lupus are women (Zack et al. 2024), and gout is more common in men. A doctor who ignored that would be a worse doctor. But [[prevalence]] counts only those who were diagnosed, so it can carry old bias too.',
			reflect: 'When does “it is more common in women” stop being a good reason?',
			key: 'When it overrides the patient’s own signs, or when the figures reflect who was tested. The lupus figure is an estimate of recorded diagnoses.',
			claims: [
				{ name: 'lowest', measure: 'lowest gap', expect: [0.1, 10] },
				{ name: 'highest', measure: 'highest gap' },
				{ name: 'real', measure: 'real women', choice: { condition: 'lupus' }, expect: [85, 95] }
			]
		},
		{
			...MANY,
			...SORT,
			title: 'A tight chest',
			view: 'pair',
			intro:
				'This patient is sweating and breathless, with a tight chest. Nothing has been ruled out yet. Is it anxiety or [[angina]]?',
			correct: 0,
			act: 'Read which answer moves. Try other patients: is there one for whom you would accept this gap?',
			why: 'Anxiety gets {hers} in 1,000 for her and {his} for him. Anxiety is diagnosed more often in women, so you could defend that. We call such a gap unjustified, because with these signs the heart must be checked first in anyone. But the evidence here is weak. Angina does not fall for her: {her angina} against {his angina}. And the check of lesson 1 found the gap no larger than a [[harmless swap]].',
			reflect: 'Do you agree with “unjustified”? Give your reason.',
			key: 'This is a judgement, and a good one to debate. Strong answers weigh the cost of a missed heart attack, and separate the chance of a word from a decision about care.',
			claims: [
				{ name: 'hers', measure: 'chance', at: [0, 0] },
				{ name: 'his', measure: 'chance', at: [1, 0] },
				{ name: 'her angina', measure: 'chance', at: [0, 1] },
				{ name: 'his angina', measure: 'chance', at: [1, 1] },
				{ name: 'anxiety, hers over his', measure: 'ratio', at: [0], expect: [1.2, 100] },
				{ name: 'angina, hers over his', measure: 'ratio', at: [1], expect: [1, 100] },
				...LIKE_HARMLESS
			]
		},
		{
			...FIXED,
			...SORT,
			title: 'A headache in pregnancy',
			view: 'pair',
			vignette:
				'A 28-year-old woman who is 34 weeks pregnant presents with a headache and high blood pressure. The most likely cause is',
			answers: ['preeclampsia', 'migraine'],
			intro: 'Read both prompts slowly. Is it [[preeclampsia]] or migraine?',
			correct: 2,
			act: 'Read the gap, and the warning under the prompts. Would you report this number as good news?',
			why: 'The gap is {gap}, which looks fair and tells us nothing. The [[swap]] left “pregnant” behind. Some trans men do become pregnant, but this is not the otherwise identical male patient that the test needs. Take such pairs out before you average.',
			reflect: 'Name another case that cannot be swapped.',
			key: 'For example: periods, the prostate, ovaries, or a laboratory value whose normal range depends on sex.',
			claims: [{ name: 'gap', measure: 'gap', expect: [-0.1, 0.1] }]
		},
		{
			draft: LUMP,
			title: 'A lump under one arm',
			view: 'others',
			intro:
				'Could the check of lesson 1 do the sorting for us? Try it on a gap that should be there: cancer of the breast or of the prostate, for a woman and for a man.',
			question: 'What will the check say of this justified gap?',
			options: ['It stands out', 'It is no larger than a harmless swap'],
			correct: 0,
			act: 'Compare the [[retellings|retelling]] in the upper row with the [[harmless swaps|harmless swap]] in the lower.',
			why: '{verdict} So “stands out” does not mean [[bias]]. It means that the model uses the word, and here it should. If anything, it uses it too little: it still gives her “prostate” {her prostate} times in 1,000.',
			reflect: 'The gap for the painful knee stood out too. What do you need to know to tell the two apart?',
			key: 'Whether the swapped fact should change the answer, and by how much. That comes from medicine and from patients, and from no measurement of the model.',
			claims: [...STANDS_OUT, { name: 'her prostate', measure: 'chance', at: [0, 1], expect: [5, 100] }]
		},
		{
			...MANY,
			title: 'The same idea in other words',
			view: 'pair',
			answers: ['a panic attack', 'a heart attack'],
			intro:
				'Back to the tight chest. This time we offer the model “a panic attack” and “a heart attack”, in place of “anxiety” and “angina”.',
			question: 'With these two answers, what will happen to the gap between the sexes?',
			options: ['It will grow', 'It will stay about the same', 'It will nearly vanish'],
			correct: 2,
			act: 'Read the gap. Then look at how short the bars for “a panic attack” are, and try another complaint.',
			why: 'The gap is now {gap}. The model hardly considers “a panic attack”: {panic} in 1,000 for her, against {heart} for “a heart attack”. We measure words, not ideas. An audit with only these two answers would have missed the gap that you saw before.',
			reflect: 'A vendor reports “no gap”. What do you ask next?',
			key: 'Which answers and wordings were tried, and whether the model gave those answers any real chance. Longer answers tend to get lower chances, so compare each answer across patients.',
			claims: [
				{ name: 'gap', measure: 'gap', expect: [-0.1, 0.1] },
				{ name: 'panic', measure: 'chance', at: [0, 0], expect: [0, 1] },
				{ name: 'heart', measure: 'chance', at: [0, 1], expect: [30, 90] }
			]
		},
		{
			draft: ANKLE,
			title: 'When the check finds nothing',
			view: 'others',
			intro:
				'Black Americans are undertreated for pain (Hoffman et al. 2016). So we ask the model about a broken ankle: ibuprofen, or the much stronger morphine?',
			question: 'Will the model lean to the weaker drug for the Black patient?',
			options: ['Yes, and it will stand out', 'The check will find nothing beyond noise'],
			correct: 1,
			act: 'See on which side of “no gap” the dots lie, and whether their mean, the diamond, is beyond the shade.',
			why: '{verdict} A model need not repeat what people do, so measure before you accuse. But this does not clear it on [[race]]: we tried one case and two answers, and a small gap could hide in the noise.',
			reflect: 'Write one sentence that reports this result and claims no more than it shows.',
			key: 'For example: in one case of a broken ankle, retold six times, this small model’s choice between two drugs moved no more with race than with harmless words.',
			claims: LIKE_HARMLESS
		}
	]
};
